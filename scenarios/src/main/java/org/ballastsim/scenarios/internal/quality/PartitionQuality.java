package org.ballastsim.scenarios.internal.quality;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.internal.schedule.Exchange;

/** One variant's partition, with some counts for each rank and each rank's seconds in each compute phase. */
public record PartitionQuality(
        String name,
        PartitionedVariant partitioned,
        Map<Figure, double[]> byRank,
        Map<String, double[]> loads,
        double edgeCut) {
    /** What is counted for each rank. The last two are for one halo update, one cell wide and with corners. */
    public enum Figure {
        CELLS,
        WET_CELLS,
        BLOCKS,
        PIECES,
        NEIGHBOURS,
        HALO_CELLS;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static PartitionQuality of(PartitionedVariant partitioned) {
        VariantSpec variant = partitioned.variant();
        partitioned.warnOfLaterPartitions();
        Partition partition = partitioned.partition();
        Domain domain = partitioned.domain();
        Function<IntToDoubleFunction, double[]> each = figure ->
                IntStream.range(0, partition.ranks()).mapToDouble(figure).toArray();
        double[] wet = new double[partition.ranks()];
        IntStream.of(domain.wetCells())
                .map(partition::rankOf)
                .filter(rank -> rank >= 0)
                .forEach(rank -> wet[rank]++);
        var builder = partitioned
                .builder()
                .with(
                        partitioned.scope(),
                        new RankCores(
                                1, partitioned.scope().count(variant.layout().threads(), 1), DoubleList.of()));
        Exchange halo = builder.plainHalo();
        Map<Figure, double[]> byRank = new EnumMap<>(Map.of(
                Figure.CELLS, RankCounts.cells(partition),
                Figure.WET_CELLS, wet,
                Figure.BLOCKS, each.apply(partition.rankPatches()::size),
                Figure.PIECES, Pieces.byRank(domain.topology(), partition),
                Figure.NEIGHBOURS, each.apply(halo.sources()::size),
                Figure.HALO_CELLS, each.apply(halo::unpackedBytes)));
        return new PartitionQuality(
                variant.name(),
                partitioned,
                byRank,
                builder.loads(variant.script(), partitioned.steps()),
                edgeCut(domain.topology(), partition));
    }

    private static double edgeCut(Topology topology, Partition partition) {
        double[] sum = {0};
        topology.forEachLink((a, b, weight) -> {
            int one = partition.rankOf(a);
            int other = partition.rankOf(b);
            sum[0] += one != other && Math.min(one, other) != Partition.UNOWNED ? weight : 0;
        });
        return sum[0];
    }

    public double[] of(Figure figure) {
        return Objects.requireNonNull(byRank.get(figure));
    }

    public int ranks() {
        return partitioned.ranks();
    }

    public long emptyRanks() {
        return Arrays.stream(of(Figure.CELLS)).filter(cells -> cells == 0).count();
    }

    /** The number of ranks whose cells are not all connected. */
    public long splitRanks() {
        return Arrays.stream(of(Figure.PIECES)).filter(pieces -> pieces > 1).count();
    }

    public int land() {
        return partitioned.domain().cells() - partitioned.domain().wetCount();
    }

    /** The cells that nobody owns. */
    public int droppedLand() {
        return partitioned.domain().cells()
                - partitioned.partition().patchCells().total();
    }

    /** Each rank's seconds in all compute phases. */
    public double[] load() {
        return ScheduleBuilder.sumOfLoads(loads, ranks());
    }
}
