package org.ballastsim.partitioners.internal.external;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/**
 * A partition that another program made: as METIS writes it, which is also MPAS's form, or FESOM's {@code rpart.out}.
 */
public final class FilePartitioner extends NamedPlugin implements Partitioner {
    public FilePartitioner() {
        super("file", "reads a rank for each cell, as METIS writes them, or FESOM's rpart.out", "file");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Setting file = request.options().require("file");
        Domain domain = request.domain();
        var numbers = new IntArrayList(domain.cells());
        request.readNumbers(file, number -> {
            Optional<String> problem = problem(number, numbers, domain);
            numbers.add((int) number);
            return problem;
        });
        boolean fesom = numbers.size() > domain.cells();
        int[] owners = fesom ? fromFesom(numbers, domain.cells(), file) : byCell(numbers.toIntArray(), domain, file);
        int used = Limits.ranks(
                fesom
                        ? numbers.getInt(0)
                        : Math.max(1, Arrays.stream(owners).max().orElse(0) + 1.0),
                file.place());
        int stated = request.statedRanks().orElse(used);
        if (stated < used) {
            request.warn(file.place() + ": " + file.text() + " has " + Wording.count(used, "rank") + ", so ranks: "
                    + stated + " does not apply");
        }
        return Partition.byCell(Math.max(used, stated), owners);
    }

    private static Optional<String> problem(double rank, IntArrayList before, Domain domain) {
        int cell = before.size();
        if (cell >= domain.cells()
                && (cell == domain.cells()
                        ? !startsAsFesoms(before, cell)
                        : cell > domain.cells() + before.getInt(0))) {
            return Optional.of("there are more numbers than the domain's " + Wording.count(domain.cells(), "cell")
                    + "; is this the partition of another domain?");
        } else if (rank != Math.rint(rank) || rank < Partition.UNOWNED) {
            return Optional.of(Wording.number(rank) + " is not a rank; give a whole number from 0, or -1 for land");
        } else if (rank >= Math.max(Limits.RANKS, domain.cells() + 1)) {
            return Optional.of(
                    "rank " + Wording.number(rank) + " is beyond the limit of " + Wording.count(Limits.RANKS, "rank"));
        } else if (rank == Partition.UNOWNED && (cell >= domain.cells() || domain.isWet(cell))) {
            return Optional.of(domain.topology().describe(Math.min(cell, domain.cells() - 1))
                    + " is wet but has no rank; give it one, or leave it out with domain.mask");
        }
        return Optional.empty();
    }

    /** A partition of the graph that {@code --as metis} writes has numbers only for the wet cells. */
    private static int[] byCell(int[] numbers, Domain domain, Setting file) {
        if (numbers.length == domain.cells()) {
            return numbers;
        }
        if (numbers.length != domain.wetCount() || Arrays.stream(numbers).anyMatch(rank -> rank < 0)) {
            throw file.error(file.text() + " has " + Wording.count(numbers.length, "number") + ", but the domain has "
                    + Wording.count(domain.cells(), "cell") + "; give one for each, and -1 for land"
                    + (domain.topology() instanceof Mesh ? "; in a mesh, domain.cells picks faces or nodes" : ""));
        }
        int[] owners = new int[domain.cells()];
        for (int cell = 0, next = 0; cell < owners.length; cell++) {
            owners[cell] = domain.isWet(cell) ? numbers[next++] : Partition.UNOWNED;
        }
        return owners;
    }

    /** The number of ranks, and then sizes that add up to all cells. */
    private static boolean startsAsFesoms(IntArrayList numbers, int cells) {
        int ranks = numbers.getInt(0);
        return ranks > 0
                && ranks < numbers.size()
                && numbers.intStream().skip(1).limit(ranks).asLongStream().sum() == cells;
    }

    /** After the sizes comes each cell's position, from 1, when the cells are sorted by rank. */
    private static int[] fromFesom(IntArrayList numbers, int cells, Setting file) {
        int ranks = numbers.getInt(0);
        int[] positions = numbers.intStream().skip(1L + ranks).toArray();
        if (!Arrays.equals(
                Arrays.stream(positions).sorted().toArray(),
                IntStream.rangeClosed(1, cells).toArray())) {
            throw file.error(
                    file.text() + " starts as FESOM's rpart.out, but does not then list each position from 1 to "
                            + Wording.number(cells) + " once; is it cut short?");
        }
        int[] rankAt = IntStream.range(0, ranks)
                .flatMap(rank -> IntStream.range(0, numbers.getInt(1 + rank)).map(n -> rank))
                .toArray();
        return Arrays.stream(positions).map(position -> rankAt[position - 1]).toArray();
    }
}
