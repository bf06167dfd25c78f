package org.ballastsim.scenarios.internal.field;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;

/** A field that follows the time step through a file's records. It keeps those that it has read, as far as they fit. */
public final class Series implements IntFunction<double[]> {
    private static final double HEAP_SHARE = 0.05;

    private final Setting field;
    private final Topology topology;
    private final Scope parameters;
    private final Map<Pick, Table> recent = new LinkedHashMap<>(16, 0.75f, true);
    private Predicate<Table> watcher = table -> false;

    public Series(Setting field, Topology topology, Scope parameters) {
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
                        FieldFiles.pick(field, parameters, step),
                        pick -> shown(FieldFiles.read(pick, topology, doubt -> {})))
                .values();
    }

    /** Shows every record that is read to {@code finds}, until that gives true. */
    public synchronized void watch(Predicate<Table> finds) {
        watcher = finds;
        recent.values().forEach(this::shown);
    }

    private Table shown(Table table) {
        if (watcher.test(table)) {
            watcher = other -> false;
        }
        return table;
    }

    /** Reads the last record that a run needs, so that a file which is too short is refused before the run. */
    public void check(int steps) {
        Formula record = parameters.uniform(field.require("record"), Quantity.NUMBER);
        IntStream.range(0, Math.min(steps, 100_000))
                .boxed()
                .max(Comparator.comparingDouble(record::amount))
                .ifPresent(this::apply);
    }
}
