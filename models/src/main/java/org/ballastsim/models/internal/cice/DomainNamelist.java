package org.ballastsim.models.internal.cice;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.RankCounts;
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
        var grid = (Grid) request.domain().topology();
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("nprocs", partition.ranks());
        keys.put("nx_global", grid.size(0));
        keys.put("ny_global", grid.size(1));
        keys.put("block_size_x", rule.blockWidth());
        keys.put("block_size_y", rule.blockHeight());
        keys.put("max_blocks", RankCounts.mostPatches(partition));
        Stream.of("processor_shape", "distribution_type", "distribution_wght")
                .forEach(key -> keys.put(key, rule.choice(key)));
        keys.put("ew_boundary_type", boundary(grid.boundary(0)));
        keys.put("ns_boundary_type", boundary(grid.boundary(1)));
        out.print("&domain_nml\n");
        keys.forEach((key, value) -> out.printf(
                Locale.ROOT,
                "    %-17s = %s%s%n",
                key,
                value instanceof String ? "'" + value + "'" : value,
                value.equals("open") ? "  ! or 'closed': keep yours" : ""));
        out.print("/\n");
        if (!rule.choice("grid_ice").equals("B")) {
            out.print("&grid_nml\n    grid_ice          = '" + rule.choice("grid_ice") + "'\n/\n");
        }
        return rule.choice("distribution_wght").equals("file")
                ? List.of("Also set distribution_wght_file to a NetCDF file that holds wght.")
                : List.of();
    }

    private static String boundary(Boundary boundary) {
        return switch (boundary) {
            case CLOSED -> "open";
            case CYCLIC -> "cyclic";
            case TRIPOLE -> "tripole";
            case TRIPOLE_T -> "tripoleT";
        };
    }
}
