package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Trades compute for messages: a wider halo lasts for several repeats. */
final class Widen extends Change {
    Widen() {
        super(
                "widen",
                "a halo is wider and rarer, and the repeats between compute on ghost cells too",
                "the arrays need room for the wider halo, and all that the compute reads, coefficients too, must be"
                        + " valid there; a halo with no corners may need them once it is widened",
                "by");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.is(phase -> phase.members().allMatch(Phase.Single::isHalo)), "is not a halo")
                .or(() -> unless(site.loop(scope).isPresent(), "is not in a repeated region"))
                .or(() -> unless(site.phase().repeat(scope) == 1, "has a repeat of its own"))
                .or(() -> unless(
                        Stream.concat(
                                        Stream.of(site.phase()),
                                        site.around().stream().takeWhile(region -> region.repeat(scope) == 1))
                                .allMatch(phase -> phase.every(scope) == 1),
                        "does not run in every step in which its region does"))
                .or(() -> unless(site.is(phase -> phase.modifiers().widening() == 1), "is widened already"));
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        Setting option = edit.options().getOr("by", "2");
        int by = edit.scope().count(option, 1);
        for (Setting target : edit.targets()) {
            int repeat = edit.find(target).loop(edit.scope()).orElseThrow().repeat(edit.scope());
            if (by > repeat) {
                throw option.error("the region repeats only " + repeat + " times; widen by at most that");
            }
        }
        return edit.adjust(
                Phase.Single::isHalo,
                halo -> halo.with(new Phase.Modifiers(by, halo.modifiers().overlapped(), false)));
    }
}
