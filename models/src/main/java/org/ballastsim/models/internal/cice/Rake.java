package org.ballastsim.models.internal.cice;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** CICE's {@code rake}: from the cartesian distribution, ranks with too much work pass blocks on round a ring. */
final class Rake {
    private static final long HIGHEST_RESET = 1_000_000;

    private final BlockAssignment assignment;
    private final List<IntArrayList> held;
    private final long[] priority;

    private Rake(BlockAssignment assignment) {
        this.assignment = assignment;
        held = Stream.generate(IntArrayList::new).limit(assignment.ranks).toList();
        priority = new long[assignment.blocks.count()];
    }

    static void assign(BlockAssignment assignment, RankGrid grid) {
        var rake = new Rake(assignment);
        Blocks blocks = assignment.blocks;
        int[] active = assignment.active();
        Arrays.stream(active)
                .forEach(block -> rake.held.get(grid.rankOf(block, blocks)).add(block));
        long most = Arrays.stream(active).map(assignment::work).max().orElse(0);
        if (active.length <= 2L * assignment.ranks) {
            Arrays.setAll(rake.priority, block -> most + block + 1 - assignment.work(block));
            rake.ring(IntStream.range(0, assignment.ranks));
        } else {
            Arrays.setAll(
                    rake.priority,
                    block -> (most + 1) * (blocks.columns() + blocks.column(block) + 1) - assignment.work(block));
            IntStream.range(0, grid.y())
                    .forEach(row -> rake.ring(IntStream.range(row * grid.x(), (row + 1) * grid.x())));
            Arrays.setAll(
                    rake.priority,
                    block -> (most + 1) * (blocks.rows() + blocks.row(block) + 1) - assignment.work(block));
            IntStream.range(0, grid.x())
                    .forEach(column -> rake.ring(IntStream.range(0, grid.y()).map(row -> column + row * grid.x())));
        }
        int[] rankOfBlock = new int[blocks.count()];
        IntStream.range(0, assignment.ranks)
                .forEach(rank -> rake.held.get(rank).forEach(block -> rankOfBlock[block] = rank));
        Arrays.stream(active).forEach(block -> assignment.give(block, rankOfBlock[block]));
    }

    private void ring(IntStream ranks) {
        List<IntArrayList> ring = ranks.mapToObj(held::get).toList();
        long[] loads = ring.stream()
                .mapToLong(blocks -> blocks.intStream().map(assignment::work).sum())
                .toArray();
        long largest = Arrays.stream(loads).max().orElseThrow();
        long lowest = ring.stream()
                .flatMapToInt(IntArrayList::intStream)
                .mapToLong(block -> priority[block])
                .reduce(HIGHEST_RESET, Math::min);
        boolean moved = true;
        for (long target = Arrays.stream(loads).sum() / loads.length + 1; moved && target <= largest; target++) {
            moved = false;
            for (int n = 0; n < loads.length; n++) {
                int next = (n + 1) % loads.length;
                while (loads[n] - target > 1) {
                    int block = takeFirst(ring.get(n));
                    ring.get(next).add(block);
                    loads[n] -= assignment.work(block);
                    loads[next] += assignment.work(block);
                    priority[block] = next == 0 ? lowest : priority[block];
                    moved = true;
                }
            }
        }
    }

    /** The block of the highest priority; on a tie, the lowest. */
    private int takeFirst(IntArrayList blocks) {
        int best = 0;
        for (int n = 1; n < blocks.size(); n++) {
            long lead = priority[blocks.getInt(n)] - priority[blocks.getInt(best)];
            best = lead > 0 || (lead == 0 && blocks.getInt(n) < blocks.getInt(best)) ? n : best;
        }
        return blocks.removeInt(best);
    }
}
