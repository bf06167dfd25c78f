package org.ballastsim.scenarios.internal.run;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.field.FieldFiles;
import org.ballastsim.formats.internal.field.FieldSelection;
import org.ballastsim.formats.internal.field.FieldValues;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.spec.DomainSpec;
import org.ballastsim.scenarios.internal.spec.FieldsSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;
import org.jspecify.annotations.Nullable;

/** Loads a domain and each variant's fields on it. Files that variants share are read once. */
final class DomainLoader {
    /** The memory that a cell takes: its patch, its place in that patch, and its mark while a halo is found. */
    private static final int BYTES_A_CELL = 12;

    private static final int MASK_BATCH = 1 << 16;

    /** The same file gives another table on a grid of another shape. */
    private record TableKey(FieldSelection pick, String shape) {}

    private final DomainSpec domain;
    private final Map<TableKey, FieldValues> tables = new HashMap<>();
    private @Nullable GraphData graph;

    DomainLoader(DomainSpec domain) {
        this.domain = domain;
    }

    /** This loader if it is the one for a domain, and otherwise a new one. */
    DomainLoader of(DomainSpec other) {
        return other.equals(domain) ? this : new DomainLoader(other);
    }

    synchronized LoadedDomain read(VariantSpec variant, Scope parameters, Consumer<String> warnings) {
        if (graph == null) {
            graph = domain.graph().map(Supplier::get).orElse(null);
        }
        FieldsSpec fields = variant.workload().fields();
        Topology topology = graph == null ? grid(fields, parameters) : graph.mesh();
        Map<String, TableKey> files = new LinkedHashMap<>();
        fields.files()
                .forEach((name, field) ->
                        files.put(name, new TableKey(field.select(parameters, 0), topology.toString())));
        tables.keySet().retainAll(files.values());
        double bytesACell = BYTES_A_CELL + (double) Double.BYTES * (files.size() - tables.size());
        Heap.require(bytesACell * topology.cells(), () -> "a domain of " + Wording.count(topology.cells(), "cell"));
        Map<String, FieldValues> named = new LinkedHashMap<>(graph == null ? Map.of() : graph.fields());
        named.keySet().removeAll(fields.expressions().keySet());
        files.forEach((name, key) ->
                named.put(name, tables.computeIfAbsent(key, k -> FieldFiles.read(k.pick(), topology, warnings))));
        Map<String, double[]> values = new LinkedHashMap<>();
        named.forEach((name, table) -> values.put(name, table.values()));
        Map<String, FieldSeries> series = new LinkedHashMap<>();
        fields.files().forEach((name, field) -> {
            if (field.followsStep(parameters)) {
                series.put(name, new FieldSeries(field, topology, parameters));
            }
        });
        values.keySet().removeAll(series.keySet());
        var definitions = new Definitions(
                variant.parameters().values(),
                fields.expressions(),
                values,
                new LinkedHashMap<>(series),
                domain.mask());
        return new LoadedDomain(topology, definitions, named, series, Optional.empty());
    }

    /** Takes the size from the first file that states one. The files that the mask names come first. */
    private int[] sizeFromFiles(Setting grid, FieldsSpec fields, Scope parameters) {
        Set<String> inMask = domain.mask().map(Documents::words).orElse(Set.of());
        return fields.files().entrySet().stream()
                .sorted(Comparator.comparing(field -> !inMask.contains(field.getKey())))
                .map(field -> FieldFiles.shape(field.getValue().select(parameters, 0)))
                .filter(shape -> shape.length > 0)
                .findFirst()
                .orElseThrow(
                        () -> grid.error("no field's file says how large the grid is; give one of grid, graph and mesh,"
                                + " as in grid: [320, 384]"));
    }

    private Grid grid(FieldsSpec fields, Scope parameters) {
        Setting grid = domain.grid();
        double[] sizes = grid.isText() && grid.text().equals("auto")
                ? Arrays.stream(sizeFromFiles(grid, fields, parameters))
                        .asDoubleStream()
                        .toArray()
                : grid.oneOrMore().stream()
                        .mapToDouble(size -> parameters.whole(size, 1))
                        .toArray();
        if (sizes.length == 0
                || sizes.length > Grid.AXES
                || Arrays.stream(sizes).anyMatch(size -> size == 0)) {
            throw grid.error("a grid has 1 to 3 sizes, as in [320, 384], but this has " + sizes.length
                    + (grid.isText() ? "; pick a record and a level of the field" : ""));
        }
        Limits.cells(Arrays.stream(sizes).reduce(1, (a, b) -> a * b), grid.place());
        return new Grid(Arrays.stream(sizes).mapToInt(size -> (int) size).toArray(), domain.boundaries(sizes.length));
    }

    /** Evaluates the mask and the coordinates. */
    Domain domain(Topology topology, Scope scope) {
        Setting mask = domain.mask().orElse(Setting.ofText(domain.grid().place(), "1"));
        Formula isWet = constantInTime(mask, Quantity.NUMBER, scope);
        var wet = new BitSet(topology.cells());
        for (int from = 0; from < topology.cells(); from += MASK_BATCH) {
            int[] cells = IntStream.range(from, Math.min(topology.cells(), from + MASK_BATCH))
                    .toArray();
            double[] values = isWet.values(0, cells);
            for (int n = 0; n < cells.length; n++) {
                wet.set(cells[n], values[n] != 0);
            }
        }
        if (wet.isEmpty()) {
            throw mask.error("no cell is wet; the mask has to be true, not 0, where the model works");
        }
        return new Domain(topology, wet, coordinates(topology, scope));
    }

    private List<double[]> coordinates(Topology topology, Scope scope) {
        List<Setting> axes = domain.coordinates().map(Setting::oneOrMore).orElse(List.of());
        if (graph != null && domain.coordinates().isEmpty()) {
            return graph.coordinates();
        }
        if (axes.size() > Grid.AXES) {
            throw domain.coordinates()
                    .orElseThrow()
                    .error("a cell has at most 3 coordinates, but this has " + axes.size());
        }
        return axes.stream()
                .map(axis -> constantInTime(axis, Quantity.ANY, scope)
                        .values(0, IntStream.range(0, topology.cells()).toArray()))
                .toList();
    }

    private static Formula constantInTime(Setting expression, Quantity quantity, Scope scope) {
        Formula formula = scope.formula(expression, quantity);
        if (formula.variesWithStep()) {
            throw expression.error("the domain cannot change with step; put what moves in a field");
        }
        return formula;
    }
}
