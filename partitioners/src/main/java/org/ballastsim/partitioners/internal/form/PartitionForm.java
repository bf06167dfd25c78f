package org.ballastsim.partitioners.internal.form;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.partitioners.internal.external.WetGraph;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/**
 * A form in which a partition can be written.
 *
 * @param names the word that picks it, and then others that users have for it
 * @param content what such a file is called, for messages
 * @param isShort whether it is a few lines to paste, which can be printed with a report
 */
public record PartitionForm(List<String> names, String content, boolean isShort, Writer writer) {
    /** A rank for each cell, which the {@code file} partitioner and MPAS read. */
    public static final PartitionForm RANKS =
            new PartitionForm(List.of("ranks", "mpas"), "partition", false, PartitionForm::ranks);

    /** The graph of the wet cells, with the partitioner's weights. */
    public static final PartitionForm METIS =
            new PartitionForm(List.of("metis", "graph"), "graph", false, PartitionForm::metis);

    /** Writes a partition, or refuses one that the form cannot express before anything is written. */
    @FunctionalInterface
    public interface Writer {
        /** Returns notes on what else the user has to set. The request is what the partition was made from. */
        List<String> write(Partition partition, PartitionRequest request, PrintWriter out);
    }

    public String name() {
        return names.get(0);
    }

    /** Says that a model's form cannot express a partition, and which partitioner makes those that it can. */
    public static BadInputException refusal(String form, String reason, String partitioner) {
        return new BadInputException(form + " cannot express this partition: " + reason + "; use the partitioner "
                + partitioner + ", or write it --as ranks");
    }

    private static List<String> ranks(Partition partition, PartitionRequest request, PrintWriter out) {
        IntStream.range(0, partition.cells()).forEach(cell -> out.print(partition.rankOf(cell) + "\n"));
        long empty = RankCounts.emptyRanks(partition);
        if (empty > 0) {
            request.warn(request.options().place() + ": " + Wording.count(empty, "rank") + " of " + partition.ranks()
                    + " would get no cell, and models such as MPAS stop on an empty"
                    + " rank; use fewer ranks, or another partitioner");
        }
        List<String> notes = new ArrayList<>();
        if (partition.rankPatches().size(partition.ranks() - 1) == 0) {
            notes.add("The last rank owns nothing, so to read this back, set ranks: " + partition.ranks());
        }
        if (partition.rankPatches().total() > partition.ranks()) {
            notes.add("The file does not hold the blocks, so read back, each rank is one patch.");
        }
        if (partition.patchCells().total() < partition.cells()) {
            notes.add("Cells that nobody owns are -1. MPAS needs an owner for each, so cut its mesh with no mask.");
        }
        return notes;
    }

    private static List<String> metis(Partition partition, PartitionRequest request, PrintWriter out) {
        var graph = new WetGraph(request);
        if (graph.arcs() == 0) {
            throw new BadInputException("METIS takes no graph without links");
        }
        graph.writeMetis(out);
        return List.of("Cut it with: gpmetis FILE " + partition.ranks() + ". The file partitioner reads the result.");
    }
}
