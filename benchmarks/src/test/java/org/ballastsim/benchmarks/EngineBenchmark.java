package org.ballastsim.benchmarks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Both engines on a torus with uneven work. An operation is a message, so a score is millions of messages a second. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgs = {"-XX:+UseSerialGC", "-Dballast.skip=false"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(EngineBenchmark.MESSAGES)
public class EngineBenchmark {
    static final int MESSAGES = 1 << 23;

    private static final Link LINK = new Link(2_500_000, 1e9, 1_500_000);
    private static final Machine MACHINE = new Machine(1, LINK, LINK, 0, Double.POSITIVE_INFINITY);

    @Param({"32", "128"})
    public int side;

    private Schedule schedule;

    @Setup
    public void build() {
        var torus = new Grid(new int[] {side, side}, Boundary.CYCLIC, Boundary.CYCLIC);
        int ranks = torus.cells();
        var from = new IntArrayList();
        var to = new IntArrayList();
        torus.forEachLink((rank, other, weight) -> {
            from.addElements(from.size(), new int[] {rank, other});
            to.addElements(to.size(), new int[] {other, rank});
        });
        double[] bytes = new double[from.size()];
        Arrays.fill(bytes, 8192);
        List<Part> body = new ArrayList<>();
        body.add(new Step.Work(
                new PhaseLabel("work", "compute"),
                new Random(1).doubles(ranks, 1e-3, 1.2e-3).toArray()));
        body.addAll(new Exchange(ranks, from.toIntArray(), to.toIntArray(), bytes, 1)
                .steps(new PhaseLabel("edges", "halo")));
        schedule = new Schedule(ranks, MESSAGES / from.size(), body);
    }

    @Benchmark
    public TimeSplit sweep() {
        var split = new TimeSplit(schedule.ranks(), MACHINE);
        Simulation.sweep(schedule, MACHINE, split);
        return split;
    }

    @Benchmark
    public TimeSplit events() {
        var split = new TimeSplit(schedule.ranks(), MACHINE);
        Simulation.events(schedule, MACHINE, split);
        return split;
    }
}
