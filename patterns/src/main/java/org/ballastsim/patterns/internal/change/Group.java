package org.ballastsim.patterns.internal.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/** Sends the data of several phases in the messages of the last. */
final class Group extends Change {
    Group() {
        super(
                "group",
                "several exchanges, or collectives of one type, become one at the place of the last",
                "nothing before the last of them may use what the earlier ones bring, or overwrite what they send");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.is(Phase.Single::communicates), "is not an exchange or a collective")
                .or(() -> unless(site.is(phase -> phase.modifiers().widening() == 1), "is widened (group first)"));
    }

    /** Phases with equal keys can be grouped. */
    static List<Object> likeness(PhaseSite site) {
        var phase = (Phase.Single) site.phase();
        return List.of(phase.isExchange() ? "exchange" : phase.type().name(), site.frequency());
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        List<PhaseSite> sites =
                edit.targets().stream().map(edit::find).distinct().toList();
        if (sites.size() < 2) {
            throw edit.options().error("a group needs at least two phases, as in group: [tracers/T, tracers/S]");
        }
        PhaseSite first = sites.get(0);
        for (PhaseSite site : sites) {
            if (!copies(site, edit).equals(copies(first, edit))) {
                throw mismatch(site, first, edit);
            }
        }
        return group(
                edit.phases(),
                sites.stream().map(site -> site.phase().path()).collect(Collectors.toSet()),
                edit.scope());
    }

    /** An aggregate with a smaller last batch leaves two copies of a phase, and each has to find its like. */
    private static List<List<Object>> copies(PhaseSite site, ScriptEdit edit) {
        return edit.sites().stream()
                .filter(other -> other.phase().path().equals(site.phase().path()))
                .map(Group::likeness)
                .toList();
    }

    private BadInputException mismatch(PhaseSite site, PhaseSite first, ScriptEdit edit) {
        List<String> fitting = edit.sites().stream()
                .filter(other -> objection(other, edit.scope()).isEmpty()
                        && copies(other, edit).equals(copies(first, edit)))
                .map(other -> other.phase().path())
                .filter(path -> !path.equals(first.phase().path()))
                .distinct()
                .toList();
        return edit.options()
                .error(Wording.quote(site.phase().path()) + " and "
                        + Wording.quote(first.phase().path())
                        + (likeness(site).get(0).equals(likeness(first).get(0))
                                ? " do not run equally often"
                                : " are not of one kind")
                        + "; the latter can be grouped with "
                        + (fitting.isEmpty() ? "no other phase" : Wording.list(fitting)));
    }

    /** Goes to the innermost region that has them all, of which an earlier change may have made several copies. */
    private static List<Phase> group(List<Phase> phases, Set<String> paths, Scope scope) {
        Predicate<Phase> hasAll = phase ->
                phase.singles().map(Phase::path).collect(Collectors.toSet()).containsAll(paths);
        if (phases.stream().anyMatch(hasAll)) {
            return ScriptEdit.replace(phases, hasAll, phase -> {
                var region = (Phase.Region) phase;
                return List.of(region.with(group(region.phases(), paths, scope)));
            });
        }
        // The n-th copies of the paths make the n-th group.
        Map<String, Integer> seen = new HashMap<>();
        Map<Integer, List<Phase.Single>> groups = new HashMap<>();
        return ScriptEdit.replace(phases, phase -> paths.contains(phase.path()), phase -> {
            List<Phase.Single> members =
                    groups.computeIfAbsent(seen.merge(phase.path(), 1, Integer::sum), copy -> new ArrayList<>());
            members.add((Phase.Single) phase);
            return members.size() == paths.size() ? List.of(merge(members, scope)) : List.of();
        });
    }

    private static Phase merge(List<Phase.Single> members, Scope scope) {
        Phase.Single last = members.get(members.size() - 1);
        if (last.isExchange()) {
            List<Phase.Single> all = members.stream()
                    .flatMap(Phase.Single::members)
                    .map(member -> new Phase.Single(
                            member.path(), member.options().without("repeat", "every", "at"), member.type()))
                    .toList();
            return new Phase.Single(
                    last.path(), last.options(), last.type(), all.subList(0, all.size() - 1), last.modifiers());
        }
        if (!last.isGlobalField()) {
            return last.withOptions(last.options()
                    .with(
                            "bytes",
                            ScriptEdit.text(members.stream()
                                    .mapToDouble(member -> member.bytes(scope))
                                    .sum())));
        }
        String bytesACell = members.stream()
                .map(field -> ScriptEdit.text(field.bytes(scope)
                                * scope.amount(field.options().getOr("fields", "1"), Quantity.NUMBER))
                        + field.options()
                                .find("levels")
                                .map(levels -> " * (" + levels.text() + ")")
                                .orElse(""))
                .collect(Collectors.joining(" + "));
        return last.withOptions(
                last.options().without("fields").with("bytes", "1").with("levels", bytesACell));
    }
}
