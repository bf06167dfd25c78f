package org.ballastsim.partitioners.internal.tuned;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.balance.Weights;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.internal.analysis.Analyser;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Cause;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.partition.WorkSegment;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Improves another partitioner's answer for the simulated run itself. */
public final class TunedPartitioner extends NamedPlugin implements Partitioner {
    private static final int BYTES_A_CELL = 500;

    /** The memory for the timeline of a trial run. It is fixed, so that the answer does not depend on the heap. */
    private static final double HISTORY_BYTES = 64e6;

    private static final int ROUNDS = 16;

    /** How many moves are tried on each level, and for each of the items if those are few. */
    private static final double MOVES = 5e6;

    private static final double MOVES_AN_ITEM = 600;

    /** The share of the waiting that is laid on those who cause it, in each round. */
    private static final double BLAME = 0.2;

    public TunedPartitioner() {
        super(
                "tuned",
                "balances all phases at once, and moves cells or blocks to shorten the simulated run",
                "from",
                "effort");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        var simulating = (SimulatingRequest) request;
        Domain domain = request.domain();
        Partition start = simulating.partitionBy(request.options().getOr("from", "bisection"));
        double effort = request.scope().amount(request.options().getOr("effort", "1"), Quantity.NUMBER);
        Weights.requireRoom(domain, BYTES_A_CELL);
        MovableItems items = MovableItems.of(domain, start);
        List<WorkSegment> segments = simulating.segments(items.cells(), items.areBlocks());
        if (start.ranks() == 1 || segments.isEmpty() || effort == 0) {
            return start;
        }
        ClusterGraph level = ClusterGraph.of(domain.topology(), items.itemOfCell(), segments);
        SimulatingRequest.Run first = simulating.run(start, false);
        var annealer = new Annealer(CommunicationCosts.of(first, segments, level, items.owners()), start.ranks());
        double moves = effort * Math.min(MOVES, MOVES_AN_ITEM * level.items());
        int[] annealed = annealer.reshape(level, items.owners(), moves, done -> request.progress(0.7 * done));
        int[] rankOf = annealed.clone();
        int[] best = annealed;
        double least = Double.POSITIVE_INFINITY;
        double[] handicaps = new double[start.ranks() * segments.size()];
        for (int round = 0; round < ROUNDS; round++) {
            request.progress(0.7 + 0.3 * round / ROUNDS);
            SimulatingRequest.Run run = simulating.run(items.partition(rankOf), true);
            Analysis analysis = analyse(run);
            double time = Spread.of(analysis.split().finish()).max();
            if (time < least) {
                least = time;
                best = rankOf.clone();
            }
            blame(
                    analysis,
                    segments,
                    handicaps,
                    (double) first.schedule().steps() / run.schedule().steps());
            annealer.anneal(level, rankOf, handicaps, moves / 24, Annealer.Heat.MILD);
        }
        // The estimate knows nothing of the ghost cells that a change may compute on, and can be misled by them.
        return Stream.concat(
                        Stream.of(start, items.partition(annealed), items.partition(best)),
                        simulating.beforeChanges().stream())
                .map(partition -> Map.entry(partition, simulating.time(partition)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private static Analysis analyse(SimulatingRequest.Run run) {
        return Analyser.analyse(
                run.schedule(),
                run.machine(),
                HISTORY_BYTES,
                timeline -> Simulation.either(run.schedule(), run.machine(), timeline),
                done -> {});
    }

    /** Adds to the estimated load of each rank that made others wait, since it was slower than the estimate had it. */
    private static void blame(Analysis analysis, List<WorkSegment> segments, double[] handicaps, double scale) {

        double[] caused = new double[handicaps.length];
        for (Cause cause : analysis.causes().all()) {
            IntStream.range(0, segments.size())
                    .filter(s -> segments.get(s).paths().contains(cause.path()))
                    .forEach(s -> caused[cause.rank() * segments.size() + s] += cause.total());
        }
        double waiting = Arrays.stream(caused).sum();
        // The root keeps the one slowest rank from taking all the blame, when others are close behind it.
        Arrays.setAll(handicaps, n -> handicaps[n] + BLAME * scale * Math.sqrt(caused[n] * waiting));
    }
}
