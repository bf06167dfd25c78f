package org.ballastsim.patterns.internal.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.phase.PhaseTypes;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.plugin.Registry;
import org.ballastsim.simulator.internal.replay.Frequency;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** What a model does in each time step, before it is tied to any partition. */
public record Script(List<Phase> phases) {
    /** Reads a scenario's list of phases. Values are checked later, in each variant's scope. */
    public static Script read(Setting phases, Registry<PhaseType> types) {
        return new Script(readInside("", phases, types));
    }

    /** Reads phases for a place in a script; {@code prefix} is empty, or a region's path and a slash. */
    public static List<Phase> readInside(String prefix, Setting phases, Registry<PhaseType> types) {
        return new ScriptReader(types)
                .read(phases, prefix, (int) prefix.chars().filter(c -> c == '/').count());
    }

    /** The seconds that each group of cells costs in some steps. Stops if so many ranks could not do it in time. */
    public double[] cost(Groups cells, int first, int steps, int ranks, Scope scope, DoubleConsumer progress) {
        List<Charge> charges = new ArrayList<>();
        for (PhaseSite site : PhaseSite.allIn(phases, steps, scope)) {
            if (site.phase() instanceof Phase.Single single) {
                single.type()
                        .cellCost(single.options(), scope)
                        .ifPresent(cost ->
                                charges.add(new Charge(cost, site.frequency().during(first, steps))));
            }
        }
        int last = charges.stream().anyMatch(charge -> charge.cost.variesWithStep()) ? steps : first + 1;
        double[] total = new double[cells.count()];
        for (int step = first; step < last; step++) {
            progress.accept((double) (step - first) / (last - first));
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
                return frequency.runsIn(step) ? frequency.repeats() : 0;
            }
            return step == frequency.first() ? frequency.runs() : 0;
        }
    }

    /** A line for each phase, for people to read, of those entries at the top that another script does not have. */
    public List<String> outlineBeyond(Script other, Scope scope) {
        return phases.stream()
                .filter(phase -> !other.phases.contains(phase))
                .flatMap(phase -> PhaseSite.allIn(List.of(phase), 1, scope).stream())
                .map(site -> "  ".repeat(site.around().size()) + describe(site.phase()))
                .toList();
    }

    private static String describe(Phase phase) {
        String kind = phase instanceof Phase.Single single ? single.type().name() : PhaseTypes.REGION;
        Setting keys = phase.options().without(kind, "phases");
        var line = new StringBuilder(kind + " " + phase.name() + (keys.entries().isEmpty() ? "" : " " + keys));
        if (phase instanceof Phase.Single single) {
            single.joined().forEach(other -> line.append(" + ").append(describe(other)));
            int by = single.modifiers().widening();
            line.append(by > 1 ? ", " + by + " times as wide, once in " + by + " repeats" : "")
                    .append(single.modifiers().overlapped() ? ", awaited after the next interior" : "")
                    .append(single.modifiers().balanced() ? ", in perfect balance" : "");
        }
        return line.toString();
    }
}
