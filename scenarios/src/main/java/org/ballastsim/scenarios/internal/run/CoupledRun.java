package org.ballastsim.scenarios.internal.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ballastsim.patterns.internal.phase.Coupling;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.spec.ComponentSpec;
import org.ballastsim.scenarios.internal.spec.LayoutSpec;
import org.ballastsim.scenarios.internal.spec.PartitionerSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.schedule.Embedding;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Gives the phases of a coupled run the work of its components. */
final class CoupledRun implements Coupling {
    private static final double SECONDS_A_DAY = 86_400;

    private final PartitionedVariant job;
    private final List<ComponentCall> calls;
    private final Map<String, Schedule> schedules = new HashMap<>();

    /** {@code scheduler} gives the schedule of a component's own scenario. */
    CoupledRun(PartitionedVariant job, Script script, Function<PartitionedVariant, Schedule> scheduler) {
        this.job = job;
        calls = ComponentCall.allIn(script, job.components(), job.length(), job.scope());
        job.components()
                .forEach(component ->
                        job.own(component).ifPresent(own -> schedules.put(component.name(), scheduler.apply(own))));
    }

    /** Partitions the scenarios of the components, each for all the steps of its own that the run covers. */
    static List<Component> partition(
            RunBuilder runs, VariantSpec variant, List<Component> components, RunLength length, Scope scope) {
        List<ComponentCall> calls = components.isEmpty()
                ? List.of()
                : ComponentCall.allIn(runs.changedScript(variant, scope), components, length, scope);
        return components.stream()
                .map(component -> {
                    List<ComponentCall> own = callsOf(component, calls);
                    Setting keys = component.spec().keys();
                    if (own.isEmpty()) {
                        keys.find(ComponentSpec.LAW)
                                .or(() -> keys.find("scenario"))
                                .ifPresent(work -> runs.log()
                                        .warning(work.place() + ": this has no effect, since no phase runs "
                                                + Wording.quote(component.name())));
                    }
                    return own.isEmpty() || component.spec().own().isEmpty()
                            ? component
                            : component.with(partition(runs, variant, own));
                })
                .toList();
    }

    private static List<ComponentCall> callsOf(Component component, List<ComponentCall> calls) {
        return calls.stream()
                .filter(call -> call.component().name().equals(component.name()))
                .toList();
    }

    private static PartitionedVariant partition(RunBuilder runs, VariantSpec coupled, List<ComponentCall> calls) {
        Component component = calls.get(0).component();
        ComponentSpec spec = component.spec();
        calls.stream()
                .filter(call -> call.exactSteps() != call.steps())
                .forEach(call -> runs.log()
                        .warning(call.site().phase().options().place() + ": this covers "
                                + Wording.number(call.exactSteps()) + " of the steps of " + Wording.quote(spec.name())
                                + ", so it works through " + call.steps() + "; make the intervals fit"));
        long steps = calls.stream()
                .mapToLong(call -> call.stepsBefore(call.site().frequency().steps()))
                .sum();
        VariantSpec own = spec.own()
                .orElseThrow()
                .variant()
                .with(spec.parameters(coupled.parameters()))
                .withSteps(Setting.ofText(spec.keys().place(), "" + Math.max(1, steps)));
        // A study that changes the number of ranks leaves it to the partitioner how to use them.
        boolean isScaled =
                !coupled.layout().ranks().equals(coupled.written().all().find("ranks"));
        PartitionerSpec partitioner = own.layout().partitioner();
        LayoutSpec layout = own.layout()
                .with(isScaled ? partitioner.without("layout", "max_blocks") : partitioner)
                .withRanks(
                        Optional.of(Setting.ofText(spec.keys().require("ranks").place(), "" + component.count())));
        own = own.with(spec.keys()
                .find("threads")
                .map(threads -> layout.withThreads(Setting.ofText(threads.place(), "" + component.threads())))
                .orElse(layout));
        PartitionedVariant partitioned = runs.partition(own);
        if (partitioned.ranks() != component.count()) {
            throw spec.keys()
                    .require("ranks")
                    .error("the partitioner of its scenario makes " + Wording.count(partitioned.ranks(), "rank")
                            + "; make the two agree");
        }
        boolean overlaps = runs.changedScript(own, partitioned.scope()).phases().stream()
                .flatMap(Phase::singles)
                .anyMatch(phase -> phase.modifiers().overlapped());
        if (overlaps
                && calls.stream()
                                .mapToDouble(call -> call.site().frequency().repeats())
                                .sum()
                        > 1) {
            throw spec.keys()
                    .error("its scenario overlaps exchanges with the next step's work,"
                            + " so only one phase may run it, with no repeat");
        }
        return partitioned.with(partitioned.builder().sharingGhosts());
    }

    @Override
    public RankSet ranksOf(Setting component) {
        return ComponentCall.named(component, job.components()).ranks();
    }

    @Override
    public List<Part> run(PhaseLabel label, IntToDoubleFunction scale) {
        ComponentCall call = calls.stream()
                .filter(each -> each.path().equals(label.path()))
                .findFirst()
                .orElseThrow();
        Schedule own = schedules.get(call.component().name());
        if (own == null) {
            return byLaw(call, label, scale);
        }
        List<ComponentCall> all = callsOf(call.component(), calls);
        int position = all.indexOf(call);
        // The calls that come earlier in the script have had their turn in this step already.
        return new Embedding(own, label, job.ranks()).parts(call.steps(), step -> (int) Math.min(
                own.steps() - call.steps(),
                IntStream.range(0, all.size())
                        .mapToLong(n -> all.get(n).stepsBefore(n < position ? step + 1 : step))
                        .sum()));
    }

    private List<Part> byLaw(ComponentCall call, PhaseLabel label, IntToDoubleFunction scale) {
        ComponentSpec spec = call.component().spec();
        Map<String, Setting> names = new HashMap<>(job.variant().parameters().values());
        names.put(
                "threads",
                Setting.ofText(spec.threads().place(), "" + call.component().threads()));
        Formula law = Namespace.ofParameters(
                        names, OptionalInt.of(call.component().count()))
                .uniform(
                        spec.keys()
                                .find(ComponentSpec.LAW)
                                .orElseThrow(() ->
                                        spec.keys().error("a phase runs it, so it needs a time_per_day or a scenario")),
                        Quantity.TIME);
        return Part.perStep(law.variesWithStep(), step -> {
            double seconds = law.amount(step) * call.seconds() / SECONDS_A_DAY;
            return List.of(new Step.Work(
                    label,
                    IntStream.range(0, job.ranks())
                            .mapToDouble(rank -> label.ranks().contains(rank) ? seconds * scale.applyAsDouble(rank) : 0)
                            .toArray()));
        });
    }

    /** The schedule, with the calls of the components' own phases among its own. */
    Schedule counted(Schedule schedule) {
        Map<String, Double> counts = new HashMap<>(schedule.calls());
        for (ComponentCall call : calls) {
            Schedule own = schedules.get(call.component().name());
            if (own != null) {
                double share = call.site().frequency().runs() * call.steps() / own.steps();
                own.calls().forEach((path, count) -> counts.put(call.path() + "/" + path, share * count));
            }
        }
        return new Schedule(schedule.ranks(), schedule.steps(), schedule.body(), counts);
    }
}
