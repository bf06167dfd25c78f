package org.ballastsim.scenarios.internal.run;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.field.FieldFiles;
import org.ballastsim.formats.internal.field.FieldSelection;
import org.ballastsim.formats.internal.field.FieldValues;
import org.ballastsim.scenarios.internal.spec.FieldsSpec;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;

/** A field that follows the time step through a file's records. It keeps those that it has read, as far as they fit. */
final class FieldSeries implements IntFunction<double[]> {
    private static final double HEAP_SHARE = 0.05;

    private final FieldsSpec.InFile field;
    private final Topology topology;
    private final Scope parameters;
    private final Map<FieldSelection, FieldValues> recent = new LinkedHashMap<>(16, 0.75f, true);
    private Predicate<FieldValues> watcher = table -> false;

    FieldSeries(FieldsSpec.InFile field, Topology topology, Scope parameters) {
        this.field = field;
        this.topology = topology;
        this.parameters = parameters;
    }

    @Override
    public synchronized double[] apply(int step) {
        if (recent.size()
                > Math.max(1, HEAP_SHARE * Runtime.getRuntime().maxMemory() / Double.BYTES / topology.cells())) {
            recent.remove(recent.keySet().iterator().next());
        }
        return recent.computeIfAbsent(
                        field.select(parameters, step), pick -> shown(FieldFiles.read(pick, topology, doubt -> {})))
                .values();
    }

    /** Tests the records that have been read, and those that will be, until one matches. */
    public synchronized void watch(Predicate<FieldValues> finds) {
        watcher = finds;
        recent.values().forEach(this::shown);
    }

    private FieldValues shown(FieldValues table) {
        if (watcher.test(table)) {
            watcher = other -> false;
        }
        return table;
    }

    /** Reads the last record that a run needs, so that a file which is too short is refused before the run. */
    public void check(int steps) {
        Formula record = parameters.uniform(field.record().orElseThrow(), Quantity.NUMBER);
        IntStream.range(0, Math.min(steps, 100_000))
                .boxed()
                .max(Comparator.comparingDouble(record::amount))
                .ifPresent(this::apply);
    }
}
