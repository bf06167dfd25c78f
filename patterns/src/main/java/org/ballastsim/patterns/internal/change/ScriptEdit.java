package org.ballastsim.patterns.internal.change;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.Registry;

/** One change on its way through one script. */
final class ScriptEdit {
    private final Change change;
    private final Setting options;
    private final Script script;
    private final Scope scope;
    private final Registry<PhaseType> types;
    private final List<PhaseSite> sites;

    ScriptEdit(Change change, Setting options, Script script, Scope scope, Registry<PhaseType> types) {
        this.change = change;
        this.options = options;
        this.script = script;
        this.scope = scope;
        this.types = types;
        sites = PhaseSite.allIn(script.phases(), 1, scope);
    }

    Setting options() {
        return options;
    }

    Scope scope() {
        return scope;
    }

    List<Phase> phases() {
        return script.phases();
    }

    List<PhaseSite> sites() {
        return sites;
    }

    PhaseType type(String name) {
        return types.get(name, options.place());
    }

    /** The path, or the paths, that the change's own key names. */
    List<Setting> targets() {
        Setting named = options.require(change.name());
        if (named.oneOrMore().isEmpty()) {
            throw named.error("the list is empty; name the path of a phase");
        }
        return named.oneOrMore();
    }

    /** The phase of a path, if the change can apply to it; else a refusal that lists the paths to which it can. */
    PhaseSite find(Setting path) {
        List<PhaseSite> found = sites.stream()
                .filter(site -> site.phase().path().equals(path.text()))
                .toList();
        Optional<PhaseSite> fitting = found.stream()
                .filter(site -> change.objection(site, scope).isEmpty())
                .findFirst();
        if (fitting.isPresent()) {
            return fitting.get();
        }
        List<String> paths = sites.stream()
                .filter(site -> change.objection(site, scope).isEmpty())
                .map(site -> site.phase().path())
                .distinct()
                .toList();
        String problem = found.isEmpty()
                ? "there is no phase " + Wording.quote(path.text())
                        + Wording.nearest(path.text(), paths)
                                .or(() -> paths.stream()
                                        .filter(whole -> whole.endsWith("/" + path.text()))
                                        .findFirst())
                                .map(near -> " (did you mean " + near + "?)")
                                .orElse("")
                : Wording.quote(path.text()) + " "
                        + change.objection(found.get(0), scope).orElseThrow();
        throw path.error(problem + "; " + change.name()
                + (paths.isEmpty() ? " applies to no phase here" : " applies to " + Wording.list(paths)));
    }

    /** Puts other phases in the place of each that the change's own key names. */
    List<Phase> rewrite(Function<Phase, List<Phase>> replacement) {
        Set<String> named =
                targets().stream().map(path -> find(path).phase().path()).collect(Collectors.toSet());
        Set<Phase> fitting = sites.stream()
                .filter(site -> named.contains(site.phase().path())
                        && change.objection(site, scope).isEmpty())
                .map(PhaseSite::phase)
                .collect(Collectors.toSet());
        return replace(script.phases(), fitting::contains, replacement);
    }

    /**
     * Puts new phases before or after one, which stays if {@code keep} says so. The copies that an aggregate has made
     * of it count as one.
     */
    List<Phase> addBeside(Setting path, Setting list, boolean before, boolean keep) {
        Phase neighbour = find(path).phase();
        List<Phase> added = readBeside(neighbour, list, !keep);
        return inEachRegion(script.phases(), siblings -> {
            List<String> paths = siblings.stream().map(Phase::path).toList();
            if (!paths.contains(neighbour.path())) {
                return siblings;
            }
            int at = before ? paths.indexOf(neighbour.path()) : paths.lastIndexOf(neighbour.path()) + 1;
            Predicate<Phase> stays = phase -> keep || !phase.path().equals(neighbour.path());
            return Stream.of(
                            siblings.stream().limit(at).filter(stays),
                            added.stream(),
                            siblings.stream().skip(at).filter(stays))
                    .flatMap(phases -> phases)
                    .toList();
        });
    }

    private static List<Phase> inEachRegion(List<Phase> phases, UnaryOperator<List<Phase>> edit) {
        return edit.apply(phases.stream()
                .map(phase ->
                        phase instanceof Phase.Region region ? region.with(inEachRegion(region.phases(), edit)) : phase)
                .toList());
    }

    /**
     * As {@link #rewrite}, for a change to single phases, which in a region means all those inside it that pass a test.
     */
    List<Phase> adjust(Predicate<Phase.Single> test, UnaryOperator<Phase.Single> adjustment) {
        return rewrite(target -> replace(
                List.of(target),
                phase -> phase instanceof Phase.Single single && test.test(single),
                phase -> List.of(adjustment.apply((Phase.Single) phase))));
    }

    static List<Phase> replace(
            List<Phase> phases, Predicate<Phase> isTarget, Function<Phase, List<Phase>> replacement) {
        return phases.stream()
                .flatMap(phase -> {
                    if (isTarget.test(phase)) {
                        return replacement.apply(phase).stream();
                    }
                    return Stream.of(
                            phase instanceof Phase.Region region
                                    ? region.with(replace(region.phases(), isTarget, replacement))
                                    : phase);
                })
                .toList();
    }

    /** Reads new phases to stand beside one, or in its place if it is {@code leaving}. */
    private List<Phase> readBeside(Phase neighbour, Setting list, boolean leaving) {
        String prefix = neighbour.path().substring(0, neighbour.path().lastIndexOf('/') + 1);
        List<Phase> added = Script.readInside(prefix, Setting.ofList(list.place(), list.oneOrMore()), types);
        for (Phase phase : added) {
            boolean vacated = leaving && phase.path().equals(neighbour.path());
            if (!vacated && sites.stream().anyMatch(site -> site.phase().path().equals(phase.path()))) {
                throw phase.options()
                        .error("there is already a phase " + Wording.quote(phase.path()) + "; rename this one");
            }
        }
        return added;
    }

    /** A number as an expression that reads back as the same number. */
    static String text(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
