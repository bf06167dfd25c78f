package org.ballastsim.models.internal.cice;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** CICE's {@code distribution_type}s, but for the two that have classes of their own. */
final class Distributions {
    static final List<String> NAMES = List.of(
            "cartesian", "roundrobin", "spiralcenter", "wghtfile", "sectcart", "sectrobin", "spacecurve", "rake");

    private Distributions() {}

    static void cartesian(BlockAssignment assignment, RankGrid grid) {
        Arrays.stream(assignment.active())
                .forEach(block -> assignment.give(block, grid.rankOf(block, assignment.blocks)));
    }

    static void roundRobin(BlockAssignment assignment, int[] order) {
        IntStream.range(0, order.length).forEach(n -> assignment.give(order[n], n % assignment.ranks));
    }

    /** The blocks along a spiral from the centre. A leg of the spiral stops short where it would leave the grid. */
    static IntStream spiral(Blocks blocks) {
        int[] at = {blocks.columns() / 2 - 1, blocks.rows() / 2 - 1};
        int[] size = {blocks.columns(), blocks.rows()};
        var seen = new IntLinkedOpenHashSet(new int[] {blocks.at(at[0], at[1])});
        for (int leg = 0; seen.size() < blocks.count(); leg++) {
            int axis = leg % 2;
            int sense = leg % 4 < 2 ? 1 : -1;
            for (int step = 0; step <= leg / 2 && at[axis] + sense >= 0 && at[axis] + sense < size[axis]; step++) {
                at[axis] += sense;
                seen.add(blocks.at(at[0], at[1]));
            }
        }
        return Arrays.stream(seen.toIntArray());
    }

    /** CICE's wghtfile: the heaviest blocks are dealt first, back and forth over the ranks. */
    static void byWeight(BlockAssignment assignment) {
        int[] order = assignment.active(assignment.blocks.snake());
        IntArrays.mergeSort(order, (a, b) -> Integer.compare(assignment.work(b), assignment.work(a)));
        for (int n = 0; n < order.length; n++) {
            assignment.give(
                    order[n],
                    n / assignment.ranks % 2 == 0 ? n % assignment.ranks : assignment.ranks - 1 - n % assignment.ranks);
        }
    }

    /** The western half northwards and the eastern southwards, in groups that count eliminated blocks too. */
    static void sectCart(BlockAssignment assignment) {
        Blocks blocks = assignment.blocks;
        int half = blocks.columns() / 2;
        int group = groupSize(blocks.count(), 4.0 * assignment.ranks);
        for (int n = 0; n < blocks.count(); n++) {
            int k = n % (blocks.count() / 2);
            int block =
                    n == k ? blocks.at(k % half, k / half) : blocks.at(half + k % half, blocks.rows() - 1 - k / half);
            if (assignment.work(block) > 0) {
                assignment.give(block, k / group % assignment.ranks);
            }
        }
    }

    /** Each rank gets a group from the south, one from the north, and then what it lacks from the middle. */
    static void sectRobin(BlockAssignment assignment) {
        int[] order = assignment.active(assignment.blocks.snake());
        int ranks = assignment.ranks;
        int group = groupSize(order.length, 6.0 * ranks);
        int most = (order.length + ranks - 1) / ranks;
        int[] held = new int[ranks];
        int front = 0;
        int back = order.length - 1;
        for (; front < group * ranks && front <= back; front++) {
            assignment.give(order[front], front / group);
            held[front / group]++;
        }
        for (int n = 0; n < group * ranks && front <= back; n++) {
            assignment.give(order[back--], ranks - 1 - n / group);
            held[ranks - 1 - n / group]++;
        }
        int chunksLeft = 2 * ranks;
        int room = groupSize(back - front + 1, chunksLeft);
        for (int rank = 0; front <= back; room--) {
            while (held[rank] >= most || room == 0) {
                room = --chunksLeft <= 0 ? 1 : groupSize(back - front + 1, chunksLeft);
                rank = (rank + 1) % ranks;
            }
            assignment.give(order[back--], rank);
            held[rank]++;
        }
    }

    private static int groupSize(int blocks, double groups) {
        return (int) Math.max(1, Math.round(blocks / groups));
    }
}
