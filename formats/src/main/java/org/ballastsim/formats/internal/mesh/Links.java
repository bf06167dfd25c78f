package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Mesh;

/** Links of weight 1, each of which may be given many times and from either end. */
final class Links {
    private final LongArrayList pairs = new LongArrayList();

    void add(int a, int b) {
        if (a != b) {
            pairs.add((long) Math.min(a, b) << Integer.SIZE | Math.max(a, b));
        }
    }

    Mesh mesh(int cells) {
        long[] all = pairs.elements();
        Arrays.sort(all, 0, pairs.size());
        long[] once = IntStream.range(0, pairs.size())
                .filter(n -> n == 0 || all[n] != all[n - 1])
                .mapToLong(n -> all[n])
                .toArray();
        return new Mesh(
                cells,
                Arrays.stream(once)
                        .mapToInt(pair -> (int) (pair >> Integer.SIZE))
                        .toArray(),
                Arrays.stream(once).mapToInt(pair -> (int) pair).toArray(),
                Arrays.stream(once).mapToDouble(pair -> 1).toArray());
    }
}
