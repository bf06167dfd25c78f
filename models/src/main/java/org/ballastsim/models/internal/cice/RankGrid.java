package org.ballastsim.models.internal.cice;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The number of ranks along x and along y. They are numbered with x fastest. */
record RankGrid(int x, int y) {
    static final List<String> SHAPES = List.of("slenderX2", "slenderX1", "square-ice", "square-pop");

    /** What a {@code processor_shape} asks for, as nearly as the number of ranks allows. */
    static RankGrid asked(String shape, int ranks) {
        return candidates(shape, ranks).get(0);
    }

    /** What CICE takes: the first candidate that divides the blocks evenly, either way round. */
    static RankGrid chosen(String shape, int ranks, Blocks blocks) {
        return candidates(shape, ranks).stream()
                .flatMap(grid -> Stream.of(grid, new RankGrid(grid.y, grid.x)))
                .filter(grid -> blocks.columns() % grid.x == 0 && blocks.rows() % grid.y == 0)
                .findFirst()
                .orElseGet(() -> asked(shape, ranks));
    }

    private static List<RankGrid> candidates(String shape, int ranks) {
        int start = switch (shape) {
            case "slenderX1" -> 1;
            case "slenderX2" -> Math.min(2, ranks);
            default -> (int) Math.round(Math.sqrt(ranks));
        };
        return IntStream.iterate(start, factor -> factor >= 1, factor -> factor - 1)
                .filter(factor -> ranks % factor == 0)
                .mapToObj(factor -> shape.equals("square-pop")
                        ? new RankGrid(factor, ranks / factor)
                        : new RankGrid(ranks / factor, factor))
                .toList();
    }

    /** Each rank has a rectangle of equally many blocks, clipped at the edge. */
    int rankOf(int block, Blocks blocks) {
        return blocks.column(block) / ((blocks.columns() - 1) / x + 1)
                + x * (blocks.row(block) / ((blocks.rows() - 1) / y + 1));
    }

    @Override
    public String toString() {
        return x + " x " + y;
    }
}
