package org.ballastsim.simulator.internal.engine;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.FinishTimes;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Replays a schedule on a modelled machine, with either engine. Both give the same times to the picosecond. */
public final class Simulation {
    /** One of the engines. */
    @FunctionalInterface
    public interface Replay {
        void run(Schedule schedule, Machine machine, Timeline timeline);

        /** The seconds that a run takes. */
        default double time(Schedule schedule, Machine machine) {
            var finish = new FinishTimes();
            run(schedule, machine, finish);
            return finish.seconds();
        }
    }

    private Simulation() {}

    /** Simulates with the sweep, which is the faster engine, unless ranks share a link. */
    public static void either(Schedule schedule, Machine machine, Timeline timeline) {
        if (machine.sharesLinks()) {
            events(schedule, machine, timeline);
        } else {
            sweep(schedule, machine, timeline);
        }
    }

    /** Advances all ranks one step at a time, with no queue. */
    public static void sweep(Schedule schedule, Machine machine, Timeline timeline) {
        if (machine.sharesLinks()) {
            throw new BadInputException("the sweep engine cannot queue for machine.injection; use --engine events");
        }
        run(schedule, machine, () -> new SweepEngine(schedule, machine, timeline).run());
    }

    /** Advances whichever rank is earliest, from a queue of events. */
    public static void events(Schedule schedule, Machine machine, Timeline timeline) {
        run(schedule, machine, () -> new EventEngine(schedule, machine, timeline).run());
    }

    private static void run(Schedule schedule, Machine machine, Supplier<long[]> engine) {
        if (Math.max(leastTime(schedule, machine), leastLatency(schedule, machine)) > Picoseconds.LIMIT) {
            throw Picoseconds.tooLong();
        }
        long[] finish;
        try {
            finish = engine.get();
        } catch (ArithmeticException overflow) {
            throw Picoseconds.tooLong();
        }
        if (Arrays.stream(finish).anyMatch(time -> time > Picoseconds.LIMIT)) {
            throw Picoseconds.tooLong();
        }
    }

    /** The busiest rank's own work and overheads, so that an endless run is refused now and not hours from now. */
    private static double leastTime(Schedule schedule, Machine machine) {
        double[] busy = new double[schedule.ranks()];
        long overhead = machine.least(Link::overhead);
        StepCounts.forEach(schedule, (step, runs, varies) -> {
            for (int rank = 0; rank < busy.length && !varies; rank++) {
                if (!step.label().ranks().contains(rank)) {
                    continue;
                }
                if (step instanceof Step.Work work) {
                    busy[rank] += runs * (double) work.picoseconds(rank);
                } else if (step instanceof Step.Post post) {
                    busy[rank] += runs
                            * (machine.call()
                                    + (double) overhead * post.exchange().sends(rank));
                } else if (step instanceof Step.Collective) {
                    busy[rank] += runs * (double) machine.call();
                }
            }
        });
        return Arrays.stream(busy).max().orElse(0);
    }

    /** Where two ranks need each other's data, every run of that step takes at least the latency. */
    private static double leastLatency(Schedule schedule, Machine machine) {
        double[] mostRuns = new double[1];
        StepCounts.forEach(schedule, (step, runs, varies) -> {
            boolean mutual = step instanceof Step.Post post
                    ? isMutual(post.exchange())
                    : step instanceof Step.Collective all
                            && all.dependence().equals(Dependence.EVERYONE)
                            && schedule.ranks() > 1;
            mostRuns[0] = Math.max(mostRuns[0], mutual && !varies ? runs : 0);
        });
        return mostRuns[0] * (double) machine.least(Link::latency);
    }

    private static boolean isMutual(Exchange exchange) {
        return IntStream.range(0, exchange.ranks())
                .anyMatch(rank ->
                        exchange.sends(rank) > 0 && exchange.sources().contains(rank, exchange.destination(rank, 0)));
    }
}
