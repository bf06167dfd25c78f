package org.ballastsim.patterns.internal.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.patterns.internal.phase.ComputePhase;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.partition.WorkSegment;

/** Divides a script's work at its communication. */
public final class WorkSegments {
    /**
     * The most segments that are balanced at once. More would be slower and gain little, so the most alike are joined.
     */
    private static final int MOST = 6;

    /** Work that moves is taken in so many spells of the run, each by a few of its steps. */
    private static final int SPELLS = 4;

    private static final int SAMPLES = 12;

    private WorkSegments() {}

    /**
     * Finds each item's work in each segment. If the items are patches, of some {@code shapes}, each also pays the cost
     * per patch.
     */
    public static List<WorkSegment> of(
            Script script, Groups items, Optional<PatchShapes> shapes, int steps, Scope scope) {
        List<WorkSegment> segments = new ArrayList<>();
        for (List<PhaseSite> sites : divide(PhaseSite.allIn(script.phases(), steps, scope))) {
            boolean moves = sites.stream()
                    .anyMatch(site ->
                            cost(site, scope).filter(Formula::variesWithStep).isPresent());
            int spells = moves ? Math.min(SPELLS, steps) : 1;
            for (long spell = 0; spell < spells; spell++) {
                double[] work = new double[items.count()];
                for (PhaseSite site : sites) {
                    add(
                            work,
                            site,
                            items,
                            shapes,
                            new int[] {(int) (spell * steps / spells), (int) ((spell + 1) * steps / spells)},
                            scope);
                }
                segments.add(new WorkSegment(
                        sites.stream().map(site -> site.phase().path()).collect(Collectors.toSet()), work));
                joinAlike(segments);
            }
        }
        return segments;
    }

    private static List<List<PhaseSite>> divide(List<PhaseSite> sites) {
        List<List<PhaseSite>> divided = new ArrayList<>();
        PhaseSite last = null;
        for (PhaseSite site : sites.stream()
                .filter(each -> each.is(phase -> true) && each.frequency().runs() > 0)
                .toList()) {
            if (last == null
                    || (!site.is(Phase.Single::communicates)
                            && (last.is(Phase.Single::communicates)
                                    || !last.frequency().equals(site.frequency())))) {
                divided.add(new ArrayList<>());
            }
            divided.get(divided.size() - 1).add(site);
            last = site;
        }
        return divided;
    }

    private static Optional<Formula> cost(PhaseSite site, Scope scope) {
        return ((Phase.Single) site.phase()).type().cellCost(site.phase().options(), scope);
    }

    /** {@code spell} has the first step, and the one after the last. */
    private static void add(
            double[] work, PhaseSite site, Groups items, Optional<PatchShapes> shapes, int[] spell, Scope scope) {
        cost(site, scope).ifPresent(cost -> {
            int[] steps = IntStream.range(spell[0], spell[1])
                    .filter(site.frequency()::runsIn)
                    .toArray();
            int samples = Math.min(steps.length, cost.variesWithStep() ? SAMPLES : 1);
            for (long sample = 0; sample < samples; sample++) {
                int step = steps[(int) (sample * steps.length / samples)];
                double[] once = cost.sums(step, items);
                double[] perPatch = shapes.map(
                                patches -> ComputePhase.perPatch(site.phase().options(), scope, patches)
                                        .sums(step, patches.occupied()))
                        .orElseGet(() -> new double[work.length]);
                Arrays.setAll(
                        work,
                        item -> work[item]
                                + (once[item] + perPatch[item])
                                        * site.frequency().repeats()
                                        * steps.length
                                        / samples);
            }
        });
    }

    private static void joinAlike(List<WorkSegment> segments) {
        int[] closest = {0, 0};
        double least = Double.POSITIVE_INFINITY;
        for (int b = 1; b < segments.size(); b++) {
            for (int a = 0; a < b; a++) {
                double difference = segments.get(a).differenceFrom(segments.get(b));
                if (difference < least) {
                    least = difference;
                    closest = new int[] {a, b};
                }
            }
        }
        if (segments.size() > MOST
                || least < 1e-9 * Arrays.stream(segments.get(closest[0]).work()).sum()) {
            segments.set(closest[0], segments.get(closest[0]).plus(segments.remove(closest[1])));
        }
    }
}
