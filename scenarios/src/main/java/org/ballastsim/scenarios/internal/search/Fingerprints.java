package org.ballastsim.scenarios.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.UUID;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.partition.PartitionRule;
import org.ballastsim.simulator.internal.partition.Rectangles;

/** Digests that tell runs, and searches, apart. */
final class Fingerprints {
    private Fingerprints() {}

    static String of(String text, int[] numbers) {
        var bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length + 4 * text.length());
        bytes.asIntBuffer().put(numbers);
        return UUID.nameUUIDFromBytes(bytes.position(Integer.BYTES * numbers.length)
                        .put(text.getBytes(UTF_8))
                        .array())
                .toString();
    }

    /** The same for all candidates that give the same run. */
    static String of(PartitionedVariant partitioned) {
        VariantSpec variant = partitioned.variant();
        Setting all = variant.written().all();
        Partition partition = partitioned.partition();
        // A rebalanced run depends on its partitioner beyond the first partition.
        Setting rest = variant.layout().rebalance().isPresent()
                ? variant.layout()
                        .ranks()
                        .map(ranks -> all.with("ranks", ranks))
                        .orElse(all.without("ranks"))
                : all.without("partitioner", "ranks");
        IntStream patches = partition
                .rectangles()
                .map(Rectangles::edges)
                .orElseGet(() -> IntStream.range(0, partition.cells()).map(partition::patchOf));
        int count = partition
                .rectangles()
                .map(Rectangles::count)
                .orElseGet(() -> partition.patchCells().count());
        return of(
                rest + " " + partition.ranks() + (partition.rule() instanceof PartitionRule.WithHalo),
                IntStream.concat(patches, IntStream.range(0, count).map(partition::rankOfPatch))
                        .toArray());
    }
}
