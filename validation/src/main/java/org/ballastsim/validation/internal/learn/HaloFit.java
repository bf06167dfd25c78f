package org.ballastsim.validation.internal.learn;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The halo that best explains a phase's messages under the partitions that ran.
 *
 * @param bytes of one cell, in one turn
 * @param misfit the share of the bytes that it puts between the wrong ranks
 */
record HaloFit(Shape shape, double bytes, double misfit) {
    /** The simplest come first. Along a straight cut, a wider halo cannot be told from more fields. */
    static final List<Shape> SHAPES = IntStream.rangeClosed(1, 4)
            .boxed()
            .flatMap(width -> Stream.of(new Shape(width, false), new Shape(width, true)))
            .toList();

    /** Beyond this misfit, the messages are no halo. */
    private static final double WORST = 0.6;

    /** A later shape has to lower the misfit by this. */
    static final double BETTER = 0.002;

    record Shape(int width, boolean corners) {}

    /** {@code ghosts} gives, for each recording, the cells that each rank sends each other. */
    static HaloFit of(List<MeasuredPhase> recorded, Function<Shape, List<Map<List<Integer>, Double>>> ghosts) {
        return SHAPES.stream()
                .map(shape -> of(shape, recorded, ghosts.apply(shape)))
                .reduce((best, next) -> next.misfit < best.misfit - BETTER ? next : best)
                .orElseThrow();
    }

    private static HaloFit of(Shape shape, List<MeasuredPhase> recorded, List<Map<List<Integer>, Double>> ghosts) {
        double sent = recorded.stream()
                .mapToDouble(phase -> sum(phase.traffic) / phase.turns)
                .sum();
        double bytes =
                sent / Math.max(1, ghosts.stream().mapToDouble(HaloFit::sum).sum());
        double explained = IntStream.range(0, recorded.size())
                .mapToDouble(n -> recorded.get(n).traffic.entrySet().stream()
                        .mapToDouble(pair -> Math.min(
                                pair.getValue() / recorded.get(n).turns,
                                bytes * ghosts.get(n).getOrDefault(pair.getKey(), 0.0)))
                        .sum())
                .sum();
        return new HaloFit(shape, bytes, sent > 0 ? 1 - explained / sent : 1);
    }

    static double sum(Map<List<Integer>, Double> traffic) {
        return traffic.values().stream().mapToDouble(bytes -> bytes).sum();
    }

    boolean isHalo() {
        return misfit < WORST;
    }

    /** Its keys, for a phase that has to send so many times as much in each turn. */
    Map<String, Object> keys(double factor) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("width", shape.width);
        keys.put("corners", shape.corners);
        double fields = factor * bytes / Double.BYTES;
        if (Math.abs(fields / Math.rint(fields) - 1) < 0.05) {
            keys.put("fields", Math.round(fields));
        } else {
            keys.put("bytes", new BigDecimal(factor * bytes, new MathContext(3)).toPlainString());
        }
        return keys;
    }
}
