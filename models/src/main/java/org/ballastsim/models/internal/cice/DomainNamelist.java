package org.ballastsim.models.internal.cice;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;

/** Writes a decomposition as CICE's {@code &domain_nml}. */
final class DomainNamelist {
    static final PartitionForm FORM =
            new PartitionForm(List.of("cice", "domain_nml"), "namelist", true, DomainNamelist::write);

    private DomainNamelist() {}

    private static List<String> write(Partition partition, PartitionRequest request, PrintWriter out) {
        if (!(partition.rule() instanceof CiceDecomposition rule)) {
            throw PartitionForm.refusal("CICE's namelist", "it is none of CICE's distributions", "cice");
        }
        Blocks blocks = rule.blocks();
        Grid grid = blocks.grid();
        CiceVersion version = CiceVersion.of(request.options());
        int slots = CiceRules.maxBlocks(partition, rule, version);
        int older = CiceRules.maxBlocks(partition, rule, CiceVersion.parse("6.5.0"));
        boolean mayBeOlder = request.options().find("version").isEmpty() && older > slots;
        List<String> notes = new ArrayList<>();
        out.print("&domain_nml\n" + line("nprocs", partition.ranks()));
        build(partition, request).ifPresent(notes::add);
        if (version.major() > 5) {
            out.print(line("nx_global", grid.size(0)) + line("ny_global", grid.size(1)));
            out.print(line("block_size_x", blocks.width()) + line("block_size_y", blocks.height()));
            out.print(line("max_blocks", slots + (mayBeOlder ? "  ! CICE 6.2.0 to 6.5.0 needs " + older : "")));
        }
        Stream.of("processor_shape", "distribution_type", "distribution_wght")
                .forEach(key -> out.print(line(key, "'" + rule.choice(key) + "'")));
        out.print(line("ew_boundary_type", boundary(grid.boundary(0))));
        out.print(line("ns_boundary_type", boundary(grid.boundary(1))) + "/\n");
        if (!rule.choice("grid_ice").equals("B")) {
            // CICE stops on 'CD', which it does not support yet, and runs that grid under another name.
            out.print("&grid_nml\n" + line("grid_ice", rule.choice("grid_ice").equals("C") ? "'C'" : "'C_override_D'")
                    + "/\n");
        }
        if (rule.choice("distribution_wght").equals("file")) {
            notes.add("Also set distribution_wght_file to a NetCDF file that holds wght.");
        }
        return notes;
    }

    /** Says how to build a release whose sizes are not in its namelist. */
    static Optional<String> build(Partition partition, PartitionRequest request) {
        var rule = (CiceDecomposition) partition.rule();
        Blocks blocks = rule.blocks();
        return Optional.of(CiceVersion.of(request.options()))
                .filter(version -> version.major() == 5)
                .map(version -> "CICE 5 has its sizes compiled in, so build it with NXGLOB="
                        + blocks.grid().size(0) + " NYGLOB="
                        + blocks.grid().size(1) + " BLCKX=" + blocks.width() + " BLCKY=" + blocks.height() + " MXBLCKS="
                        + CiceRules.maxBlocks(partition, rule, version) + ".");
    }

    /** The keys of {@code &domain_nml} that make a decomposition, with its values as Fortran writes them. */
    static Map<String, String> values(Partition partition, PartitionRequest request) {
        var rule = (CiceDecomposition) partition.rule();
        CiceVersion version = CiceVersion.of(request.options());
        Map<String, String> values = new LinkedHashMap<>(Map.of("nprocs", "" + partition.ranks()));
        if (version.major() > 5) {
            values.put("block_size_x", "" + rule.blocks().width());
            values.put("block_size_y", "" + rule.blocks().height());
            values.put("max_blocks", "" + CiceRules.maxBlocks(partition, rule, version));
        }
        Stream.of("processor_shape", "distribution_type", "distribution_wght")
                .forEach(key -> values.put(key, "'" + rule.choice(key) + "'"));
        return values;
    }

    private static String line(String key, Object value) {
        return String.format(Locale.ROOT, "    %-17s = %s\n", key, value);
    }

    /**
     * A scenario does not tell 'open' from 'closed', which send the same messages. Most releases stop on the latter.
     */
    private static String boundary(Boundary boundary) {
        return switch (boundary) {
            case CLOSED -> "'open'  ! if yours is 'closed', keep that";
            case CYCLIC -> "'cyclic'";
            case TRIPOLE -> "'tripole'";
            case TRIPOLE_T -> "'tripoleT'";
        };
    }
}
