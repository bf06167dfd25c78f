package org.ballastsim.report.internal.explanation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.run.Component;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.ComponentTimes;
import org.ballastsim.scenarios.internal.simulation.Diagnosis;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Cause;
import org.ballastsim.simulator.internal.analysis.Causes;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;
import org.ballastsim.simulator.internal.schedule.RankSet;

/** What an explanation comes to, in a few sentences. */
public final class Findings {
    private static final int MOST_CAUSES = 3;

    /** A cause below this share of the waiting gets no sentence, unless it is the largest. */
    private static final double WORTH_SAYING = 0.05;

    /** The ranks behind this much of a cause are said to be where it lies. */
    private static final double BULK = 0.8;

    private final Prediction run;
    private final Diagnosis diagnosis;
    private final Analysis analysis;
    private final double traced;

    private Findings(Explanation explanation) {
        run = explanation.prediction();
        diagnosis = explanation.internal();
        analysis = diagnosis.analysis();
        traced = analysis.propagation().total();
    }

    public static List<String> of(Explanation explanation) {
        return new Findings(explanation).sentences();
    }

    /** The phases, those that cause the most waiting first. */
    public static List<PhaseTimer> byCost(Analysis analysis) {
        double[] costs =
                analysis.phases().stream().mapToDouble(analysis.causes()::total).toArray();
        return analysis.phases().stream()
                .sorted(Comparator.comparingDouble(phase -> -costs[phase.index()]))
                .toList();
    }

    private List<String> sentences() {
        List<String> sentences = new ArrayList<>(List.of(overview()));
        if (traced > 0 && !diagnosis.components().isEmpty()) {
            sentences.addAll(holdUps());
        } else if (traced > 0) {
            List<PhaseTimer> largest = byCost(analysis);
            IntStream.range(0, Math.min(MOST_CAUSES, largest.size()))
                    .filter(n -> n == 0 || analysis.causes().total(largest.get(n)) >= WORTH_SAYING * traced)
                    .forEach(n -> sentences.add(cause(largest.get(n), analysis.causes(), traced, "the waiting")));
            sentences.add(symptom());
        }
        travelling().ifPresent(sentences::add);
        if (diagnosis.prepared().seeds() > 1) {
            sentences.add("With noise, this is the run of the first seed.");
        }
        if (!analysis.history().isComplete()) {
            sentences.add(
                    "For lack of memory, " + StudyRunner.coverage(analysis.history(), diagnosis.prepared()) + ".");
        }
        return sentences;
    }

    private String overview() {
        if (run.time() == 0) {
            return "The run takes no time.";
        }
        String waiting = run.waiting().mean() == 0
                ? "No rank waits."
                : "Ranks wait for " + share(run.waiting().mean(), run.time()) + " of the run.";
        return waiting + " Transfer takes " + share(run.transfer().mean(), run.time())
                + " of it, and free communication would shorten it by "
                + share(run.time() - diagnosis.efficiency().freeTime(), run.time()) + ".";
    }

    /** A sentence for each of the components that wait most. Of those on the same ranks, the busiest stands for all. */
    private List<String> holdUps() {
        Set<RankSet> seen = new HashSet<>();
        return diagnosis.components().stream()
                .sorted(Comparator.comparingDouble(times -> -times.busy()))
                .filter(times -> seen.add(times.component().ranks())
                        && !times.heldUpBy().isEmpty()
                        && times.waiting() >= WORTH_SAYING / 5 * run.time())
                .limit(MOST_CAUSES)
                .sorted(Comparator.comparingDouble(
                        times -> -Collections.max(times.heldUpBy().values())))
                .map(times -> {
                    Map.Entry<String, Double> holder =
                            times.heldUpBy().entrySet().iterator().next();
                    String name = Wording.quote(times.component().name());
                    PhaseTimer phase =
                            Collections.max(analysis.phases(), Comparator.comparingDouble(times.causes()::total));
                    String holdUp = (holder.getKey().equals(times.component().name())
                                    ? name + " waits for its own ranks"
                                    : Wording.quote(holder.getKey()) + " holds up " + name)
                            + " for " + Figures.time(holder.getValue()) + ", which is "
                            + share(holder.getValue(), run.time()) + " of the run.";
                    double all = times.heldUpBy().values().stream()
                            .mapToDouble(seconds -> seconds)
                            .sum();
                    return phase.type().equals("run")
                            ? holdUp
                            : holdUp + " " + cause(phase, times.causes(), all, "the waiting of " + name);
                })
                .toList();
    }

    private String cause(PhaseTimer phase, Causes all, double waiting, String whose) {
        double cost = all.total(phase);
        List<Cause> bulk = new ArrayList<>();
        double covered = 0;
        for (Iterator<Cause> causes = all.in(phase).iterator(); covered < BULK * cost && causes.hasNext(); ) {
            bulk.add(causes.next());
            covered += bulk.get(bulk.size() - 1).total();
        }
        String ranks = bulk.size() == 1 ? "rank " + bulk.get(0).rank() : Wording.count(bulk.size(), "rank");
        return (phase.communicates() ? "Uneven transfer in " : "Uneven work in ") + Wording.quote(phase.path())
                + " causes " + share(cost, waiting) + " of " + whose + ", "
                + (covered > 0.995 * cost ? "all" : "mostly") + " from " + ranks
                + location(phase, bulk).map(where -> " " + where).orElse("")
                + (bulk.size() > 1 ? "; rank " + bulk.get(0).rank() + " is the worst." : ".");
    }

    /** The ranks of a component lie on the map of its own scenario. */
    private Optional<String> location(PhaseTimer phase, List<Cause> causes) {
        PreparedRun prepared = diagnosis.prepared();
        return ComponentTimes.owner(phase, prepared.calls())
                .flatMap(Component::own)
                .or(() -> Optional.of(prepared.partitioned())
                        .filter(job -> job.hasOwnCells() && phase.ranks().isAll()))
                .flatMap(cells -> new MapLocation(cells.domain(), cells.partition())
                        .of(causes.stream()
                                .map(cause -> new Cause(
                                        cause.path(),
                                        phase.ranks().indexOf(cause.rank()),
                                        cause.shortTerm(),
                                        cause.longTerm()))
                                .toList()));
    }

    private String symptom() {
        PhaseTimer timer = Collections.max(analysis.phases(), Comparator.comparingDouble(PhaseTimer::waiting));
        double indirect =
                Arrays.stream(analysis.propagation().indirect()).average().orElse(0);
        return "A timer on " + Wording.quote(timer.path()) + " would show "
                + Figures.time(timer.time().mean()) + ", but "
                + share(timer.waiting(), timer.time().mean()) + " of that is waiting. "
                + (indirect == 0
                        ? "All waiting is direct."
                        : String.format(
                                Locale.ROOT,
                                "Of all waiting, %s is passed on by ranks that waited themselves; on average a wait has"
                                        + " travelled %.1f ranks.",
                                share(indirect, traced),
                                analysis.propagation().meanHops().orElse(0)));
    }

    private Optional<String> travelling() {
        ToDoubleFunction<PhaseTimer> hidden = phase -> analysis.hotSpots().stepwiseImbalance(phase) - phase.imbalance();
        return analysis.phases().stream()
                .max(Comparator.comparingDouble(hidden))
                .filter(phase -> hidden.applyAsDouble(phase) > WORTH_SAYING * run.time())
                .map(phase -> "The slow spot in " + Wording.quote(phase.path()) + " moves: its imbalance is "
                        + Figures.time(analysis.hotSpots().stepwiseImbalance(phase)) + " step by step, but "
                        + Figures.time(phase.imbalance()) + " in the totals.");
    }

    private static String share(double part, double whole) {
        double percent = 100 * part / whole;
        if (percent > 0 && percent < 0.5) {
            return "under 1%";
        }
        return percent >= 99.5 && percent < 100 - 1e-9 ? "over 99%" : Math.round(percent) + "%";
    }
}
