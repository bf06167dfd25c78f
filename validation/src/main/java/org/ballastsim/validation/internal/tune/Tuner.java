package org.ballastsim.validation.internal.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.init.RunFolders;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.range.Sensitivity;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RunBuilder;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.scenarios.internal.search.Search;
import org.ballastsim.scenarios.internal.simulation.Diagnosis;
import org.ballastsim.scenarios.internal.simulation.RunTotals;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.fit.Calibrator;

/** From a model's run folders to the best setting: it writes their scenario, fits it, and searches it. */
public final class Tuner {
    /** So many of a search's candidates get ranges, and are weighed against one another. */
    private static final int SHORTLIST = 20;

    private static final String SOURCE = "the scenario of the runs";

    private final RunFolders folders;
    private final Calibration calibration;
    private final StudyRunner runner;
    private final Ranges ranges;
    private final RunBuilder builder;
    private final Search search;

    private Tuner(RunFolders folders, StudyRunner unfitted, Map<String, Integer> budget) {
        this.folders = folders;
        calibration = Calibrator.calibrate(unfitted);
        runner = calibration.fitted().of(withSearch(calibration.fitted(), budget));
        ranges = runner.ranges().orElseThrow();
        builder = runner.builder().silent();
        search = new Search(runner, runner.scenario().variant(null));
    }

    /** {@code budget} has {@code nodes} or {@code ranks}, or is empty for today's ranks. */
    public static Tuning tune(
            RunFolders folders, InitOptions options, Map<String, Integer> budget, ObjDoubleConsumer<String> progress) {
        ScenarioDraft draft = folders.scenario(options);
        var log = new StudyLog(warning -> options.warnings().accept(withoutLine(warning)), progress);
        try {
            Setting document = Documents.parse(draft.yaml(), new Source(SOURCE, options.folder()));
            var runner = new StudyRunner(
                    ScenarioSpec.read(document, Optional.empty(), log::warning), Simulation::either, log);
            return runner.guarded(() -> new Tuner(folders, runner, budget).tune(draft.assumptions()));
        } catch (BadInputException refusal) {
            throw new BadInputException(withoutLine(String.valueOf(refusal.getMessage())));
        }
    }

    /** The user has not seen the scenario, so a place in it is cut down to the folder and the key. */
    private static String withoutLine(String message) {
        return message.replaceAll(SOURCE + "(:\\d+)?: (variants\\.)?", "").replaceAll("\\.partitioner(\\.|: )", ": ");
    }

    private Setting withSearch(StudyRunner fitted, Map<String, Integer> budget) {
        VariantSpec variant = fitted.scenario().variant(null);
        PartitionedVariant today = fitted.builder().partition(variant);
        int ranks = Limits.ranks(
                budget.containsKey("nodes")
                        ? (double) budget.get("nodes") * variant.ranksPerNode()
                        : budget.getOrDefault("ranks", today.ranks()),
                variant.written().own().place());
        Setting document = fitted.scenario().document();
        Setting vary = Setting.ofMap(document.place(), Map.of());
        for (Map.Entry<String, List<?>> key : folders.format()
                .choices(today.partition(), today.request(), ranks)
                .entrySet()) {
            String name = List.of(RunFolderFormat.PARTITIONER, "ranks").contains(key.getKey())
                    ? key.getKey()
                    : "partitioner." + key.getKey();
            vary = key.getValue().isEmpty()
                    ? vary.with(name, "auto")
                    : vary.with(name, Keys.of(document.place(), key.getValue()));
        }
        Setting keys = Setting.ofMap(document.place(), Map.of("vary", vary))
                .with("top", "" + SHORTLIST)
                .with("tie", "0");
        return document.with(
                "search",
                budget.containsKey("nodes")
                        ? keys.with("nodes", "" + budget.get("nodes"))
                        : keys.with("ranks", "" + ranks));
    }

    private Tuning tune(List<String> assumptions) {
        search.run(Search.Shard.WHOLE);
        Ranking ranking = search.ranking();
        List<Contender> contenders = new ArrayList<>();
        folders.runs().forEach(folder -> ofFolder(folder).ifPresent(contenders::add));
        ranking.best().stream().limit(SHORTLIST).forEach(entry -> {
            PreparedRun run = search.prepare(entry);
            contenders.add(
                    new Contender(entry, run, ranges.sensitivity(run), folders.today(), false, OptionalDouble.empty()));
        });
        if (contenders.isEmpty()) {
            throw new BadInputException("no setting is legal within the budget: "
                    + ranking.counts().illegal().get(0).example());
        }
        var shortlist = new Shortlist<>(Contender.pooled(contenders), ranges);
        PreparedRun today = builder.prepare(runner.scenario().variant(null));
        Sensitivity now = ranges.sensitivity(today);
        Contender best = shortlist.safest();
        Optional<Map.Entry<Contender, Double>> next = shortlist.mostTelling();
        // Until some run has had as many ranks, any would tell much, so it may as well be the best.
        boolean untested = contenders.stream()
                .noneMatch(one -> one.measured().isPresent()
                        && one.entry().ranks() == best.entry().ranks());
        return new Tuning(
                folders,
                calibration,
                ranking,
                offer(best, today, now),
                shortlist.ties().size() - 1,
                reason(today, best.run()),
                next.map(run -> offer(untested ? best : run.getKey(), today, now)),
                untested
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(next.map(Map.Entry::getValue).orElse(0.0)),
                // What follows the semicolon of a study's assumption is about keys of the scenario.
                Stream.concat(
                                assumptions.stream(),
                                runner.log().assumptions().stream().map(sentence -> sentence.replaceFirst(";.*", ".")))
                        .toList());
    }

    /** The seconds that a folder's run took, for as many steps as today's has. */
    private OptionalDouble measured(RunFolder folder) {
        return Stream.ofNullable(calibration.variants().get(folder.name()))
                .flatMapToDouble(verdict -> verdict.measured().stream())
                .map(seconds -> seconds * folders.today().steps() / folder.steps())
                .findFirst();
    }

    private Optional<Contender> ofFolder(RunFolder folder) {
        if (!calibration.variants().containsKey(folder.name())) {
            return Optional.empty();
        }
        PreparedRun run = builder.prepare(runner.scenario().variant(folder.name()));
        return search.asCandidate(run)
                .map(entry -> new Contender(
                        entry,
                        run,
                        ranges.sensitivity(run).times((double) folders.today().steps() / folder.steps()),
                        folder,
                        true,
                        measured(folder)));
    }

    /** A gain is that of two measurements where both settings have run, and otherwise that of two predictions. */
    private Tuning.Offer offer(Contender contender, PreparedRun todays, Sensitivity now) {
        double speedup = now.seconds() / contender.entry().time();
        FitRange range = ranges.range(contender.sensitivity(), now, OptionalDouble.of(speedup));
        OptionalDouble today = measured(folders.today());
        if (contender.measured().isPresent() && today.isPresent()) {
            double noise = Shortlist.noise(ranges);
            boolean same = contender.origin().equals(folders.today());
            speedup = same ? 1 : today.getAsDouble() / contender.time();
            Interval gain = Interval.around(speedup, same ? 0 : Math.sqrt(2) * noise);
            range = new FitRange(Interval.around(contender.time(), noise), Optional.of(gain), List.of());
        }
        PartitionedVariant variant = contender.run().partitioned();
        List<String> notes = new ArrayList<>();
        variant.check().ifPresent(check -> {
            check.requireLegal();
            check.cautions()
                    .forEach(caution -> notes.add("Note: "
                            + caution.replace(variant.request().options().place() + ": ", "") + "."));
        });
        if (variant.threads() != todays.partitioned().threads()) {
            notes.add("Run it with " + Wording.count(variant.threads(), "thread") + " a rank.");
        }
        NewSettings settings = contender.isFolder() && contender.origin().equals(folders.today())
                ? folders.format().kept(folders.today(), variant.partition(), variant.request())
                : folders.format()
                        .settings(folders.today(), contender.origin(), variant.partition(), variant.request());
        return new Tuning.Offer(contender, speedup, range, settings.noting(notes));
    }

    private Tuning.Reason reason(PreparedRun today, PreparedRun best) {
        Diagnosis diagnosis = runner.diagnose(today);
        Analysis analysis = diagnosis.analysis();
        return new Tuning.Reason(
                split(today, diagnosis.totals()),
                split(best, runner.totals(best)),
                analysis.phases().stream()
                        .filter(phase -> analysis.causes().total(phase) > 0)
                        .max(Comparator.comparingDouble(analysis.causes()::total))
                        .map(PhaseTimer::path));
    }

    private Tuning.Split split(PreparedRun run, RunTotals totals) {
        double scale = (double) folders.today().steps() / run.length().steps();
        return new Tuning.Split(
                scale * Spread.of(totals.compute()).mean(),
                scale * Spread.of(totals.waiting()).mean(),
                scale * Spread.of(totals.transfer()).mean(),
                (double) run.partition().rankPatches().total() / run.partition().ranks());
    }
}
