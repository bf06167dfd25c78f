package org.ballastsim.partitioners.internal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.cice.CiceScheme;
import org.ballastsim.partitioners.internal.outside.WetGraph;
import org.ballastsim.partitioners.internal.tiling.Fms;
import org.ballastsim.partitioners.internal.tiling.MaskTable;
import org.ballastsim.partitioners.internal.tiling.Nemo;
import org.ballastsim.partitioners.internal.tiling.NemoPartitioner;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/** The forms in which a partition can be written. Each refuses one that its model could not make from it. */
public enum ModelForm {
    /** A rank for each cell: what the {@code file} partitioner and MPAS read. */
    RANKS,
    /** The graph of the wet cells, with the partitioner's weights. */
    METIS,
    /** CICE's {@code &domain_nml}. */
    CICE,
    /** An FMS mask table. */
    MASK_TABLE,
    /** NEMO's {@code &nammpp}. */
    NEMO;

    /**
     * Writes a partition, and gives what else the user has to set. Nothing is written if it is refused.
     *
     * @param request what the partition was made from
     */
    public List<String> write(Partition partition, PartitionRequest request, PrintWriter out) {
        return switch (this) {
            case RANKS -> ranks(partition, request.domain(), out);
            case METIS -> metis(new WetGraph(request), partition, out);
            case CICE -> cice(partition, request, out);
            case MASK_TABLE -> maskTable(partition, request, out);
            case NEMO -> nemo(partition, request, out);
        };
    }

    /** The form in which the model that a partitioner follows reads its answer. */
    public static ModelForm of(String partitioner) {
        return switch (partitioner) {
            case "cice" -> CICE;
            case "fms" -> MASK_TABLE;
            case "nemo" -> NEMO;
            default -> RANKS;
        };
    }

    private static BadInputException refusal(String form, String reason, String partitioner) {
        return new BadInputException(form + " cannot express this partition: " + reason + "; use the partitioner "
                + partitioner + ", or write it --as ranks");
    }

    private static List<String> ranks(Partition partition, Domain domain, PrintWriter out) {
        IntStream.range(0, partition.cells()).forEach(cell -> out.print(partition.rankOf(cell) + "\n"));
        List<String> notes = new ArrayList<>();
        if (partition.rankPatches().size(partition.ranks() - 1) == 0) {
            notes.add("The last rank owns nothing, so to read this back, set ranks: " + partition.ranks());
        }
        if (partition.rankPatches().total() > partition.ranks()) {
            notes.add("The file does not hold the blocks, so read back, each rank is one patch.");
        }
        if (partition.patchCells().total() < domain.cells()) {
            notes.add("Cells that nobody owns are -1. MPAS needs an owner for each, so cut its mesh with no mask.");
        }
        return notes;
    }

    private static List<String> metis(WetGraph graph, Partition partition, PrintWriter out) {
        if (graph.arcs() == 0) {
            throw new BadInputException("METIS takes no graph without links");
        }
        graph.writeMetis(out);
        return List.of("Cut it with: gpmetis FILE " + partition.ranks() + ". The file partitioner reads the result.");
    }

    private static List<String> cice(Partition partition, PartitionRequest request, PrintWriter out) {
        if (!(partition.scheme() instanceof CiceScheme scheme)) {
            throw refusal("CICE's namelist", "it is none of CICE's distributions", "cice");
        }
        var grid = (Grid) request.domain().topology();
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("nprocs", partition.ranks());
        keys.put("nx_global", grid.size(0));
        keys.put("ny_global", grid.size(1));
        keys.put("block_size_x", scheme.blockWidth());
        keys.put("block_size_y", scheme.blockHeight());
        keys.put(
                "max_blocks",
                IntStream.range(0, partition.ranks())
                        .map(partition.rankPatches()::size)
                        .max()
                        .orElseThrow());
        Stream.of("processor_shape", "distribution_type", "distribution_wght")
                .forEach(key -> keys.put(key, scheme.choice(key)));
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
        if (!scheme.choice("grid_ice").equals("B")) {
            out.print("&grid_nml\n    grid_ice          = '" + scheme.choice("grid_ice") + "'\n/\n");
        }
        return scheme.choice("distribution_wght").equals("file")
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

    private static List<String> maskTable(Partition partition, PartitionRequest request, PrintWriter out) {
        if (!(partition.scheme() instanceof Tiling tiling)) {
            throw refusal("a mask table", "it is not a layout of rectangles", "fms");
        }
        int[] owners = tiling.owners(partition);
        if (!tiling.hasCutsOf(Fms.tiling((Grid) request.domain().topology(), tiling.columns(), tiling.rows()))) {
            throw refusal("a mask table", "FMS cuts a layout of " + tiling + " elsewhere", "fms");
        } else if (!Arrays.equals(
                Arrays.stream(owners).filter(rank -> rank != Partition.UNOWNED).toArray(),
                IntStream.range(0, partition.ranks()).toArray())) {
            throw refusal("a mask table", "FMS numbers its ranks in another order", "fms");
        }
        var masked = new BitSet();
        IntStream.range(0, owners.length)
                .filter(tile -> owners[tile] == Partition.UNOWNED)
                .forEach(masked::set);
        out.print(new MaskTable(tiling.columns(), tiling.rows(), masked).text());
        return List.of(
                "LAYOUT = " + tiling.columns() + ", " + tiling.rows(),
                "Run it on " + Wording.count(partition.ranks(), "rank")
                        + ". The usual name of this table is mask_table." + masked.cardinality() + "."
                        + tiling.columns() + "x" + tiling.rows());
    }

    private static List<String> nemo(Partition partition, PartitionRequest request, PrintWriter out) {
        if (!(partition.scheme() instanceof Tiling tiling)) {
            throw refusal("NEMO's namelist", "it is not a layout of rectangles", "nemo");
        }
        Nemo nemo = NemoPartitioner.rules((Grid) request.domain().topology(), request.options(), request.scope());
        if (!nemo.makes(partition, tiling, request.domain())) {
            throw refusal("NEMO's namelist", "NEMO cuts or numbers a layout of " + tiling + " otherwise", "nemo");
        }
        out.print("&nammpp\n   jpni   = " + tiling.columns() + "\n   jpnj   = " + tiling.rows() + "\n   nn_hls = "
                + nemo.halo() + "\n/\n");
        return List.of("Run it on " + Wording.count(partition.ranks(), "rank") + ".");
    }
}
