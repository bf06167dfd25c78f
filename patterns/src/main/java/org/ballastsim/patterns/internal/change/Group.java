package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.patterns.internal.Site;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.Wording;

/** Sends the data of several phases in the messages of the last. */
final class Group implements Change {
    @Override
    public String name() {
        return "group";
    }

    @Override
    public String description() {
        return "several exchanges, or collectives of one type, become one at the place of the last";
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public String requires() {
        return "nothing before the last of them may use what the earlier ones bring, or overwrite what they send";
    }

    @Override
    public Optional<String> objection(Site site, Scope scope) {
        return Change.unless(site.is(Phase.Single::communicates), "is not an exchange or a collective")
                .or(() -> Change.unless(site.is(phase -> phase.twist().widening() == 1), "is widened (group first)"));
    }

    /** Phases with equal keys can be grouped. */
    static List<Object> likeness(Site site) {
        var phase = (Phase.Single) site.phase();
        return List.of(phase.isExchange() ? "exchange" : phase.type().name(), site.frequency());
    }

    @Override
    public List<Phase> apply(Edit edit) {
        List<Site> sites = edit.targets().stream().map(edit::find).distinct().toList();
        if (sites.size() < 2) {
            throw edit.options().error("a group needs at least two phases, as in group: [tracers/T, tracers/S]");
        }
        for (Site site : sites) {
            if (!likeness(site).equals(likeness(sites.get(0)))) {
                boolean sameKind =
                        likeness(site).get(0).equals(likeness(sites.get(0)).get(0));
                List<String> fitting = Site.allIn(edit.phases(), 1, edit.scope()).stream()
                        .filter(other -> objection(other, edit.scope()).isEmpty()
                                && likeness(other).equals(likeness(sites.get(0))))
                        .map(other -> other.phase().path())
                        .filter(path -> !path.equals(sites.get(0).phase().path()))
                        .distinct()
                        .toList();
                throw edit.options()
                        .error(Wording.quote(site.phase().path()) + " and "
                                + Wording.quote(sites.get(0).phase().path())
                                + (sameKind ? " do not run equally often" : " are not of one kind")
                                + "; the latter can be grouped with "
                                + (fitting.isEmpty() ? "no other phase" : Wording.list(fitting)));
            }
        }
        return group(
                edit.phases(),
                sites.stream().map(site -> site.phase().path()).collect(Collectors.toSet()),
                edit.scope());
    }

    /** Goes to the innermost region that has them all, of which an earlier change may have made several copies. */
    private static List<Phase> group(List<Phase> phases, Set<String> paths, Scope scope) {
        Predicate<Phase> hasAll = phase ->
                phase.singles().map(Phase::path).collect(Collectors.toSet()).containsAll(paths);
        if (phases.stream().anyMatch(hasAll)) {
            return Edit.replace(phases, hasAll, phase -> {
                var region = (Phase.Region) phase;
                return List.of(region.with(group(region.phases(), paths, scope)));
            });
        }
        List<Phase.Single> members = phases.stream()
                .flatMap(Phase::singles)
                .filter(phase -> paths.contains(phase.path()))
                .toList();
        Phase last = members.get(members.size() - 1);
        return Edit.replace(
                phases,
                phase -> paths.contains(phase.path()),
                phase -> phase.equals(last) ? List.of(merge(members, scope)) : List.of());
    }

    private static Phase merge(List<Phase.Single> members, Scope scope) {
        Phase.Single last = members.get(members.size() - 1);
        if (last.isExchange()) {
            List<Phase.Single> all = members.stream()
                    .flatMap(Phase.Single::members)
                    .map(member ->
                            new Phase.Single(member.path(), member.options().without("repeat", "every"), member.type()))
                    .toList();
            return new Phase.Single(
                    last.path(), last.options(), last.type(), all.subList(0, all.size() - 1), last.twist());
        }
        if (!last.isGlobalField()) {
            return last.withOptions(last.options()
                    .with(
                            "bytes",
                            Edit.text(members.stream()
                                    .mapToDouble(member -> member.bytes(scope))
                                    .sum())));
        }
        String bytesACell = members.stream()
                .map(field -> Edit.text(field.bytes(scope)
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
