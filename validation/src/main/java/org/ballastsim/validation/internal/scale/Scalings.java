package org.ballastsim.validation.internal.scale;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.replay.Census;
import org.ballastsim.validation.internal.profile.Profile;
import org.ballastsim.validation.internal.profile.Profiles;

/** Gathers the runs of a scaling study, simulated or measured. */
public final class Scalings {
    private final Map<List<String>, NavigableMap<Double, List<Double>>> figures = new LinkedHashMap<>();
    private final List<Scaling.Point> points = new ArrayList<>();

    private Scalings() {}

    private void add(String path, String metric, double ranks, double value) {
        if (Double.isFinite(value)) {
            figures.computeIfAbsent(List.of(path, metric), key -> new TreeMap<>())
                    .computeIfAbsent(ranks, key -> new ArrayList<>())
                    .add(value);
        }
    }

    /** Repeated runs count by their mean. */
    private Scaling finish(String name, OptionalDouble target) {
        Map<List<String>, NavigableMap<Double, Double>> means = new LinkedHashMap<>();
        figures.forEach((key, byRanks) -> byRanks.forEach((ranks, runs) -> means.computeIfAbsent(
                        key, same -> new TreeMap<>())
                .put(ranks, runs.stream().mapToDouble(run -> run).average().orElseThrow())));
        return Scaling.of(name, points, means, target);
    }

    /** With no counts given, takes six powers of two round the variant's own. A layout is chosen anew for each. */
    public static Scaling simulate(Workbench bench, Variant variant, List<Integer> counts, OptionalDouble target) {
        var study = new Scalings();
        List<Integer> ranks = counts;
        if (counts.isEmpty()) {
            Cut cut = bench.plan().cut(variant);
            int most = Math.min(
                    Integer.highestOneBit(Math.max(16, cut.domain().wetCount() / 4)),
                    Math.max(32, 8 * Integer.highestOneBit(cut.partition().ranks())));
            ranks = IntStream.rangeClosed(0, 5)
                    .mapToObj(halvings -> most >> (5 - halvings))
                    .filter(count -> count > 0)
                    .toList();
        }
        for (int count : ranks.stream().distinct().sorted().toList()) {
            try {
                study.simulate(bench, bench.plan().guarded(() -> bench.plan().prepare(variant.onRanks(count))), count);
            } catch (BadInputException refusal) {
                bench.monitor().warning("no run on " + Wording.count(count, "rank") + ": " + refusal.getMessage());
            }
        }
        return study.finish(bench.plan().name(), target);
    }

    private void simulate(Workbench bench, Setup setup, int asked) {
        int ranks = setup.schedule().ranks();
        if (points.stream().anyMatch(point -> point.ranks() == ranks)) {
            throw new BadInputException("the partitioner makes " + ranks + " again, and not " + asked);
        }
        Workbench.Timed timed =
                bench.time(setup, bench.progress("simulating " + Wording.count(ranks, "rank") + " of", setup));
        double time = timed.time().mean();
        int nodes = setup.machine().placement().nodesFor(ranks);
        points.add(new Scaling.Point(
                ranks,
                time,
                setup.span().steps() * setup.span().stepLength().orElse(Double.NaN) / time / 365,
                nodes * time / 3600));
        timed.timers().forEach((path, seconds) -> add(path, Scaling.TIME, ranks, seconds));
        Map<List<String>, Double> counts = new LinkedHashMap<>();
        Census.take(
                setup.schedule(),
                (step, runs, varies) -> step.sent().forEach(traffic -> {
                    counts.merge(
                            List.of(step.label().path(), "messages"),
                            runs * (double) traffic.totalMessages() / ranks,
                            Double::sum);
                    counts.merge(
                            List.of(step.label().path(), "bytes"), runs * traffic.totalBytes() / ranks, Double::sum);
                }));
        counts.forEach((key, value) -> add(key.get(0), key.get(1), ranks, value));
    }

    /** Profiles at several numbers of ranks, or Extra-P's input. */
    public static Scaling read(List<InputFile> files, OptionalDouble target, Consumer<String> warnings) {
        var study = new Scalings();
        for (InputFile file : files) {
            if (ExtraP.isOne(file)) {
                ExtraP.read(file, study::add);
                continue;
            }
            Profile profile = Profiles.read(file, warnings);
            int ranks = profile.ranks().orElseThrow(() -> file.line(0).error("it does not say how many ranks ran"));
            study.points.add(new Scaling.Point(ranks, profile.total(), Double.NaN, Double.NaN));
            profile.names()
                    .forEach(name -> study.add(
                            name,
                            Scaling.TIME,
                            ranks,
                            profile.find(name).orElseThrow().typical()));
        }
        return study.finish(Wording.list(files.stream().map(InputFile::name).toList()), target);
    }
}
