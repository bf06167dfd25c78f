package org.ballastsim.patterns.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.Registry;
import org.ballastsim.simulator.internal.replay.Frequency;
import org.ballastsim.simulator.schedule.Label;
import org.ballastsim.simulator.schedule.Part;
import org.ballastsim.simulator.schedule.Schedule;

/** What a model does in each time step, before it is tied to any partition. */
public record Script(List<Phase> phases) {
    /** Reads a scenario's list of phases. Values are checked later, in each variant's scope. */
    public static Script read(Setting phases, Registry<PhaseType> types) {
        return new Script(new ScriptReader(types).read(phases, "", 0));
    }

    public Schedule schedule(int steps, Domain domain, Partition partition, Scope scope) {
        Function<Phase.Single, List<Part>> expansion = phase -> phase.type()
                .expand(new Request(
                        new Label(phase.path(), phase.type().name()), phase.options(), scope, domain, partition));
        return new Schedule(partition.ranks(), steps, parts(phases, scope, expansion));
    }

    private static List<Part> parts(List<Phase> phases, Scope scope, Function<Phase.Single, List<Part>> expansion) {
        List<Part> parts = new ArrayList<>();
        for (Phase phase : phases) {
            int repeat = repeat(phase, scope);
            int every = every(phase, scope);
            // A phase that never runs is expanded all the same, so that its mistakes are found.
            List<Part> body = phase instanceof Phase.Region region
                    ? parts(region.phases(), scope, expansion)
                    : expansion.apply((Phase.Single) phase);
            if (repeat == 1 && every == 1) {
                parts.addAll(body);
            } else if (repeat > 0 && !body.isEmpty()) {
                parts.add(new Part.Loop(phase.path(), repeat, every, body));
            }
        }
        return parts;
    }

    /** The seconds that each group of cells costs over a run. Stops if so many ranks could not do it in time. */
    public double[] cost(Groups cells, int steps, int ranks, Scope scope, DoubleConsumer progress) {
        List<Charge> charges = new ArrayList<>();
        collect(phases, new Frequency(steps), scope, charges);
        int last = charges.stream().anyMatch(charge -> charge.cost.variesWithStep()) ? steps : 1;
        double[] total = new double[cells.count()];
        for (int step = 0; step < last; step++) {
            progress.accept((double) step / last);
            for (Charge charge : charges) {
                double times = charge.timesIn(step);
                if (times > 0) {
                    double[] once = charge.cost.sums(step, cells);
                    Arrays.setAll(total, group -> total[group] + times * once[group]);
                }
            }
            if (step % 64 == 0 && Arrays.stream(total).sum() / ranks > Picoseconds.toSeconds(Picoseconds.LIMIT)) {
                throw Picoseconds.tooLong();
            }
        }
        return total;
    }

    /** A phase's cost for each cell, and how often it is paid. */
    private record Charge(Formula cost, Frequency frequency) {
        /** A cost that never changes is counted all at once. */
        double timesIn(int step) {
            if (cost.variesWithStep()) {
                return step % frequency.every() == 0 ? frequency.repeats() : 0;
            }
            return step == 0 ? frequency.runs() : 0;
        }
    }

    private static void collect(List<Phase> phases, Frequency outer, Scope scope, List<Charge> charges) {
        for (Phase phase : phases) {
            Frequency frequency = outer.inside(repeat(phase, scope), every(phase, scope));
            if (phase instanceof Phase.Region region) {
                collect(region.phases(), frequency, scope, charges);
            } else if (phase instanceof Phase.Single single) {
                single.type()
                        .cellCost(phase.options(), scope)
                        .ifPresent(cost -> charges.add(new Charge(cost, frequency)));
            }
        }
    }

    private static int repeat(Phase phase, Scope scope) {
        return scope.count(phase.options().getOr("repeat", "1"), 0);
    }

    private static int every(Phase phase, Scope scope) {
        return scope.count(phase.options().getOr("every", "1"), 1);
    }

    private record Request(Label label, Setting options, Scope scope, Domain domain, Partition partition)
            implements PhaseRequest {}
}
