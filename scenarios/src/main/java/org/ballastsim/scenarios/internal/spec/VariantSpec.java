package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.change.ChangeSpec;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.document.OptionalSection;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/**
 * One way of running a scenario. Its structure is typed. Each single value is still an expression, with its place for
 * messages, since it can be evaluated only once the parameters and the number of ranks are known.
 */
public record VariantSpec(
        String name,
        Workload workload,
        ParameterSpec parameters,
        LayoutSpec layout,
        MachineSpec machine,
        List<ChangeSpec> changes,
        OptionalSection<MeasuredSpec> measured,
        Written written) {
    /**
     * The cells, their fields, the phases of a time step, and the number and the length of those steps. A coupled run
     * has components too.
     */
    public record Workload(
            DomainSpec domain,
            FieldsSpec fields,
            Optional<Script> script,
            Setting steps,
            Optional<Setting> stepLength,
            List<ComponentSpec> components) {}

    /** The keys as written: the variant's own, and those over the scenario's. A derived variant has the same. */
    public record Written(Setting own, Setting all) {}

    /** The phases before any changes. There may be none. */
    public Script script() {
        return workload.script().orElse(new Script(List.of()));
    }

    public VariantSpec named(String other) {
        return new VariantSpec(other, workload, parameters, layout, machine, changes, measured, written);
    }

    public VariantSpec with(LayoutSpec other) {
        return new VariantSpec(name, workload, parameters, other, machine, changes, measured, written);
    }

    /** With other values for the scenario's parameters. Those that the variant sets itself stay. */
    public VariantSpec withParameters(Map<String, String> values) {
        return new VariantSpec(name, workload, parameters.with(values), layout, machine, changes, measured, written);
    }

    /** With another script, and other changes to make to it. */
    public VariantSpec withScript(Script script, List<ChangeSpec> others) {
        var rewritten = new Workload(
                workload.domain,
                workload.fields,
                Optional.of(script),
                workload.steps,
                workload.stepLength,
                workload.components);
        return new VariantSpec(name, rewritten, parameters, layout, machine, others, measured, written);
    }

    public boolean isCoupled() {
        return !workload.components.isEmpty();
    }

    /** With other parameters altogether. */
    public VariantSpec with(ParameterSpec others) {
        return new VariantSpec(name, workload, others, layout, machine, changes, measured, written);
    }

    /** For another number of steps. */
    public VariantSpec withSteps(Setting steps) {
        var longer = new Workload(
                workload.domain, workload.fields, workload.script, steps, workload.stepLength, workload.components);
        return new VariantSpec(name, longer, parameters, layout, machine, changes, measured, written);
    }

    /** On a stated number of ranks, whatever it had. */
    public VariantSpec onRanks(int ranks) {
        return with(layout.withRanks(
                Optional.of(Setting.ofText(written.all.getOr("ranks", "").place(), "" + ranks))));
    }

    /** The most ranks that one of its nodes holds. */
    public int ranksPerNode() {
        return ranksPerNode(parameters.scope(OptionalInt.empty()));
    }

    public int ranksPerNode(Scope scope) {
        return machine.ranksPerNode(
                scope,
                () -> Stream.concat(
                                Stream.of(layout.threads()),
                                workload.components.stream().map(ComponentSpec::threads))
                        .mapToInt(threads -> scope.count(threads, 1))
                        .max()
                        .orElseThrow());
    }
}
