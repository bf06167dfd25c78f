package org.ballastsim.partitioners.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Optional;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Wording;

/** A partition that another program made, in the form that METIS writes. */
final class FilePartitioner implements Partitioner {
    @Override
    public String name() {
        return "file";
    }

    @Override
    public String description() {
        return "reads one rank for each cell, as METIS writes them; -1 is unowned";
    }

    @Override
    public List<String> keys() {
        return List.of("file");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Setting file = request.options().require("file");
        Domain domain = request.domain();
        var owners = new IntArrayList(domain.cells());
        request.readNumbers(file, rank -> {
            Optional<String> problem = problem(rank, owners.size(), domain);
            owners.add((int) rank);
            return problem;
        });
        if (owners.size() < domain.cells()) {
            throw file.error(file.text() + " has " + Wording.count(owners.size(), "number") + ", but the domain has "
                    + Wording.count(domain.cells(), "cell") + "; give one for each, and -1 for land");
        }
        int used = Math.max(1, owners.intStream().max().orElse(0) + 1);
        int stated = request.statedRanks().orElse(used);
        if (stated < used) {
            request.warn(file.place() + ": " + file.text() + " has " + Wording.count(used, "rank") + ", so ranks: "
                    + stated + " does not apply");
        }
        return Partition.byCell(Math.max(used, stated), owners.toIntArray());
    }

    private static Optional<String> problem(double rank, int cell, Domain domain) {
        if (cell == domain.cells()) {
            return Optional.of("there are more numbers than the domain's " + Wording.count(cell, "cell")
                    + "; is this the partition of another domain?");
        } else if (rank != Math.rint(rank) || rank < Partition.UNOWNED) {
            return Optional.of(Wording.number(rank) + " is not a rank; give a whole number from 0, or -1 for land");
        } else if (rank >= Limits.RANKS) {
            return Optional.of(
                    "rank " + Wording.number(rank) + " is beyond the limit of " + Wording.count(Limits.RANKS, "rank"));
        } else if (rank == Partition.UNOWNED && domain.isWet(cell)) {
            return Optional.of(domain.topology().describe(cell)
                    + " is wet but has no rank; give it one, or leave it out with domain.mask");
        }
        return Optional.empty();
    }
}
