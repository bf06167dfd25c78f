package org.ballastsim.validation.internal.scale;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.profile.ExtraP;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RunLength;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.jspecify.annotations.Nullable;

/** Gathers the runs of a scaling study, simulated or measured. */
public final class ScalingStudy {
    private final Map<List<String>, NavigableMap<Double, List<Double>>> figures = new LinkedHashMap<>();
    private final List<Scaling.Point> points = new ArrayList<>();

    /** Each run is scaled to the model time of the first, since the steps may depend on the ranks. */
    private @Nullable RunLength span;

    private ScalingStudy() {}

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

    /**
     * With no counts given, takes six counts that double, round the variant's own. A layout is chosen anew for each.
     */
    public static Scaling simulate(
            StudyRunner runner, VariantSpec variant, List<Integer> counts, OptionalDouble target) {
        var study = new ScalingStudy();
        List<Integer> ranks = counts;
        if (counts.isEmpty() && variant.isCoupled()) {
            int job = runner.builder().partition(variant).ranks();
            ranks = IntStream.rangeClosed(0, 5)
                    .mapToObj(doublings -> (int) (((long) job << doublings) / 4))
                    .filter(count -> count > 0)
                    .toList();
        } else if (counts.isEmpty()) {
            PartitionedVariant partitioned = runner.builder().partition(variant);
            int most = Math.min(
                    Integer.highestOneBit(Math.max(16, partitioned.domain().wetCount() / 4)),
                    Math.max(32, 8 * Integer.highestOneBit(partitioned.ranks())));
            ranks = IntStream.rangeClosed(0, 5)
                    .mapToObj(halvings -> most >> (5 - halvings))
                    .filter(count -> count > 0)
                    .toList();
        }
        VariantSpec free = variant.with(
                variant.layout().with(variant.layout().partitioner().without("layout", "max_blocks")));
        for (int count : ranks.stream().distinct().sorted().toList()) {
            try {
                study.simulate(runner, runner.guarded(() -> runner.builder().prepare(free.onRanks(count))), count);
            } catch (BadInputException refusal) {
                runner.log().warning("no run on " + Wording.count(count, "rank") + ": " + refusal.getMessage());
            }
        }
        return study.finish(runner.scenario().name(), target);
    }

    private void simulate(StudyRunner runner, PreparedRun prepared, int asked) {
        int ranks = prepared.schedule().ranks();
        if (points.stream().anyMatch(point -> point.ranks() == ranks)) {
            throw new BadInputException("the partitioner makes " + ranks + " again, and not " + asked);
        }
        StudyRunner.Timed timed =
                runner.time(prepared, runner.progress("simulating " + Wording.count(ranks, "rank") + " of", prepared));
        span = span == null ? prepared.length() : span;
        double scale = span.over(prepared.length());
        double time = scale * timed.time().mean();
        prepared.partitioned()
                .variant()
                .machine()
                .assumedNode(prepared.partitioned().scope())
                .ifPresent(runner.log()::assumption);
        int nodes = prepared.machine().placement().nodesFor(ranks);
        points.add(new Scaling.Point(
                ranks,
                time,
                span.steps() * span.stepLength().orElse(Double.NaN) / time / 365,
                nodes * time / 3600,
                runner.ranges().map(fit -> fit.time(fit.sensitivity(prepared)).times(scale))));
        timed.timers().forEach((path, seconds) -> add(path, Scaling.TIME, ranks, scale * seconds));
        Map<List<String>, Double> counts = new LinkedHashMap<>();
        StepCounts.forEach(
                prepared.schedule(),
                (step, runs, varies) -> step.sent().forEach(traffic -> {
                    counts.merge(
                            List.of(step.label().path(), "messages"),
                            runs * (double) traffic.totalMessages() / ranks,
                            Double::sum);
                    counts.merge(
                            List.of(step.label().path(), "bytes"), runs * traffic.totalBytes() / ranks, Double::sum);
                }));
        counts.forEach((key, value) -> add(key.get(0), key.get(1), ranks, scale * value));
    }

    /** Profiles at several numbers of ranks, or Extra-P's input. */
    public static Scaling read(List<InputFile> files, OptionalDouble target, Consumer<String> warnings) {
        var study = new ScalingStudy();
        for (InputFile file : files) {
            if (ExtraP.isOne(file)) {
                ExtraP.read(file, study::add);
                continue;
            }
            Profile profile = ModelPacks.readProfile(file, warnings);
            int ranks = profile.ranks().orElseThrow(() -> file.error("it does not say how many ranks ran"));
            study.points.add(new Scaling.Point(ranks, profile.total(), Double.NaN, Double.NaN, Optional.empty()));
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
