package org.ballastsim.patterns.internal.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;

/** Joins n exchanges into one with n times the data, so that their latency and overheads are paid once. */
final class Aggregate extends Change {
    Aggregate() {
        super(
                "aggregate",
                "a repeated region does all its compute, then each exchange once with all the data",
                "no repeat may use what the exchanges of an earlier one in its batch bring, and a whole batch's data"
                        + " has to be kept in memory",
                "by");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        List<Phase.Single> inside = site.phase().singles().toList();
        return unless(site.phase().repeat(scope) > 1, "does not repeat")
                .or(() -> unless(inside.stream().anyMatch(Phase.Single::communicates), "has no communication"))
                .or(() -> unless(
                        inside.stream().allMatch(phase -> phase.computes() || phase.communicates()),
                        "has a plug-in's phase"))
                .or(() -> unless(
                        inside.stream().allMatch(phase -> phase.modifiers().widening() == 1), "has a widened halo"))
                .or(() -> unless(
                        PhaseSite.allIn(List.of(site.phase()), 1, scope).stream()
                                .noneMatch(part -> isSequential(part.phase())),
                        "is marked as sequential, or has a region that is"));
    }

    private static boolean isSequential(Phase phase) {
        return phase.options().getOr("sequential", "false").isTrue();
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        return edit.rewrite(target -> {
            int repeat = target.repeat(edit.scope());
            int by = Math.min(repeat, edit.scope().count(edit.options().getOr("by", "" + repeat), 1));
            List<Phase> batches =
                    new ArrayList<>(List.of(batch(target, by, edit.scope()).repeated(repeat / by)));
            if (repeat % by > 0) {
                batches.add(batch(target, repeat % by, edit.scope()).repeated(1));
            }
            return batches;
        });
    }

    private static Phase batch(Phase target, int size, Scope scope) {
        if (size == 1) {
            return target;
        }
        if (!(target instanceof Phase.Region region)) {
            return carrying((Phase.Single) target, size, scope);
        }
        Stream<Phase> compute = only(Phase.Single::computes, region.phases())
                .map(phase -> phase.repeated((long) size * phase.repeat(scope)));
        Stream<Phase> exchanges = once(only(Phase.Single::communicates, region.phases()), size, scope);
        return region.with(Stream.concat(compute, exchanges).toList());
    }

    private static Stream<Phase> only(Predicate<Phase.Single> test, List<Phase> phases) {
        return phases.stream()
                .filter(phase -> phase.singles().anyMatch(test))
                .map(phase -> phase instanceof Phase.Region region
                        ? region.with(only(test, region.phases()).toList())
                        : phase);
    }

    /** Each phase once, with the data of all its runs. */
    private static Stream<Phase> once(Stream<Phase> phases, double times, Scope scope) {
        return phases.filter(phase -> phase.repeat(scope) > 0).map(phase -> {
            double runs = times * phase.repeat(scope);
            return (phase instanceof Phase.Region region
                            ? region.with(
                                    once(region.phases().stream(), runs, scope).toList())
                            : carrying((Phase.Single) phase, runs, scope))
                    .repeated(1);
        });
    }

    private static Phase carrying(Phase.Single phase, double times, Scope scope) {
        return phase.mapMembers(member -> member.options().with("bytes", ScriptEdit.text(times * member.bytes(scope))));
    }
}
