package org.ballastsim.models.internal.cice;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** CICE's {@code spacecurve}: a nest of Hilbert, Peano and Cinco curves over square tiles of blocks, cut by count. */
final class SpaceCurve {
    /**
     * How a square is split. The letters are directions as its parent sees them: forwards, left, back and right.
     *
     * @param headings the forward direction of each part, in the order of the curve
     * @param steps from the end of each part to the start of the next
     */
    private record Split(int side, String headings, String steps) {}

    private static final List<Split> LARGEST_FIRST = List.of(
            new Split(5, "FFLLLRBBLLFFRLFFFBRRFBRRF", "FFLLBRBLLLFRFLFFRBRFRBRF"),
            new Split(3, "LLFFFBRRF", "LLFFRBRF"),
            new Split(2, "LFFR", "LFR"));

    /** A unit step. Left of it is the step with the axes exchanged. */
    private record Heading(int x, int y) {
        Heading turned(char letter) {
            int sense = letter == 'F' || letter == 'L' ? 1 : -1;
            return letter == 'F' || letter == 'B'
                    ? new Heading(sense * x, sense * y)
                    : new Heading(sense * y, sense * x);
        }
    }

    private final Blocks blocks;
    private final int tiles;
    private final IntArrayList order = new IntArrayList();
    private int x;
    private int y;

    private SpaceCurve(Blocks blocks) {
        this.blocks = blocks;
        tiles = tilesASide(blocks);
    }

    static int tilesASide(Blocks blocks) {
        return BigInteger.valueOf(blocks.columns())
                .gcd(BigInteger.valueOf(blocks.rows()))
                .intValue();
    }

    /** Whether the numbers of blocks along x and y have no prime factor above 5. */
    static boolean fits(Blocks blocks) {
        return fits(blocks.columns()) && fits(blocks.rows());
    }

    private static boolean fits(int count) {
        return count == 1
                || LARGEST_FIRST.stream()
                        .filter(split -> count % split.side == 0)
                        .limit(1)
                        .anyMatch(split -> fits(count / split.side));
    }

    static void assign(BlockAssignment assignment) {
        var curve = new SpaceCurve(assignment.blocks);
        curve.walk(curve.tiles, new Heading(1, 0));
        int[] active = assignment.active(curve.order.intStream());
        int[] rankOfBlock = new int[assignment.blocks.count()];
        for (int rank = 0, next = 0; rank < assignment.ranks; rank++) {
            for (int n = active.length / assignment.ranks + (rank < active.length % assignment.ranks ? 1 : 0);
                    n > 0;
                    n--) {
                rankOfBlock[active[next++]] = rank;
            }
        }
        Arrays.stream(assignment.active()).forEach(block -> assignment.give(block, rankOfBlock[block]));
    }

    private void walk(int side, Heading heading) {
        if (side == 1) {
            int wide = blocks.columns() / tiles;
            int high = blocks.rows() / tiles;
            IntStream.range(0, wide * high)
                    .forEach(n -> order.add(blocks.at(x * wide + n % wide, y * high + n / wide)));
            return;
        }
        Split split = LARGEST_FIRST.stream()
                .filter(each -> side % each.side == 0)
                .findFirst()
                .orElseThrow();
        for (int part = 0; part < split.headings.length(); part++) {
            if (part > 0) {
                Heading step = heading.turned(split.steps.charAt(part - 1));
                x += step.x;
                y += step.y;
            }
            walk(side / split.side, heading.turned(split.headings.charAt(part)));
        }
    }
}
