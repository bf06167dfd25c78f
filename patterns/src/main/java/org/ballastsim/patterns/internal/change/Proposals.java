package org.ballastsim.patterns.internal.change;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;

/** Lists what might be tried on a script. Each proposal is a list of alternatives, as entries of {@code changes}. */
public final class Proposals {
    private static final Place PLACE = new Place(new Source("advise", null), 0, "");

    private final Scope scope;
    private final List<PhaseSite> sites;

    public Proposals(Script script, Scope scope) {
        this.scope = scope;
        sites = PhaseSite.allIn(script.phases(), 1, scope).stream()
                .filter(site -> site.frequency().runs() > 0)
                .toList();
    }

    /** Changes that could be made. {@code masks} gives the conditions worth trying on a halo. */
    public List<List<ChangeSpec>> changes(Function<PhaseSite, List<String>> masks) {
        return Stream.of(
                        each(new Aggregate(), this::batches),
                        groups(),
                        each(new Widen(), this::widenings),
                        // The work after a collective usually needs its result.
                        each(
                                new Overlap(),
                                (entry, site) -> Stream.of(entry).filter(any -> site.is(Phase.Single::isExchange))),
                        each(
                                new Mask(),
                                (entry, site) -> masks.apply(site).stream().map(where -> entry.with("where", where))),
                        each(new Scan(), (entry, site) -> Stream.of("x", "y").map(axis -> entry.with("along", axis))),
                        each(new Algorithm(), Proposals::algorithms))
                .flatMap(proposals -> proposals)
                .filter(alternatives -> !alternatives.isEmpty())
                .map(alternatives -> alternatives.stream().map(Changes::read).toList())
                .toList();
    }

    /** What cannot simply be done, but shows what there is to gain in each phase. */
    public List<ChangeSpec> bounds() {
        Function<Predicate<Phase.Single>, Stream<String>> paths = test -> sites.stream()
                .filter(site -> site.is(test))
                .map(site -> site.phase().path())
                .distinct();
        return Stream.of(
                        paths.apply(Phase.Single::computes).map(path -> entry(new Balance(), path)),
                        paths.apply(Phase.Single::computes)
                                .map(path -> entry(new SpeedUp(), path).with("by", "2")),
                        paths.apply(Phase.Single::communicates).map(path -> entry(new Remove(), path)))
                .flatMap(entries -> entries)
                .map(Changes::read)
                .toList();
    }

    private static Setting entry(Change change, String path) {
        return Setting.ofMap(PLACE, Map.of()).with(change.name(), path);
    }

    private Stream<List<Setting>> each(Change change, BiFunction<Setting, PhaseSite, Stream<Setting>> alternatives) {
        Set<String> seen = new HashSet<>();
        return sites.stream()
                .filter(site -> change.objection(site, scope).isEmpty()
                        && seen.add(site.phase().path()))
                .map(site -> alternatives
                        .apply(entry(change, site.phase().path()), site)
                        .toList());
    }

    /** The ways to aggregate a region: all its repeats at once, and then in 2, 4, 8 and more batches. */
    private Stream<Setting> batches(Setting entry, PhaseSite site) {
        int repeat = site.phase().repeat(scope);
        return Stream.concat(
                Stream.of(entry),
                IntStream.iterate((repeat + 1) / 2, by -> by > 1, by -> (by + 1) / 2)
                        .mapToObj(by -> entry.with("by", "" + by)));
    }

    /** For each number of exchanges, the least width that does with so few; the narrowest first. */
    private Stream<Setting> widenings(Setting entry, PhaseSite site) {
        int repeat = site.loop(scope).orElseThrow().repeat(scope);
        return IntStream.rangeClosed(2, Math.min(repeat, Phase.Modifiers.WIDEST))
                .filter(by -> (repeat - 1) / by < (repeat - 1) / (by - 1))
                .mapToObj(by -> entry.with("by", "" + by));
    }

    private static Stream<Setting> algorithms(Setting entry, PhaseSite site) {
        List<String> offered = ((Phase.Single) site.phase()).algorithms();
        String current =
                site.phase().options().getOr("algorithm", offered.get(0)).text();
        return offered.stream()
                .filter(name -> !name.equals(current) && !name.equals("auto"))
                .map(name -> entry.with("use", name));
    }

    /** Proposes to group, in each region, the phases that are of one kind and run equally often. */
    private Stream<List<Setting>> groups() {
        var group = new Group();
        Map<List<Object>, Set<String>> alike = new LinkedHashMap<>();
        sites.stream()
                .filter(site -> group.objection(site, scope).isEmpty())
                .forEach(site -> alike.computeIfAbsent(
                                List.of(site.around().stream().map(Phase::path).toList(), Group.likeness(site)),
                                key -> new LinkedHashSet<>())
                        .add(site.phase().path()));
        return alike.values().stream()
                .filter(paths -> paths.size() > 1)
                .map(paths ->
                        paths.stream().map(path -> Setting.ofText(PLACE, path)).toList())
                .map(paths -> List.of(Setting.ofMap(PLACE, Map.of(group.name(), Setting.ofList(PLACE, paths)))));
    }
}
