package org.ballastsim.scenarios.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.field.FieldFiles;
import org.ballastsim.scenarios.internal.field.Table;
import org.ballastsim.scenarios.internal.graph.GraphData;
import org.ballastsim.scenarios.internal.graph.GraphFiles;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code domain} and each variant's fields. Files that variants share are read once. */
final class DomainReader {
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final List<String> BOUNDARIES = List.of("closed", "open", "cyclic", "tripole", "tripoleT");

    /** A cell's patch, its place in that patch, and its mark while a halo is found. */
    private static final int BYTES_A_CELL = 12;

    private static final int MASK_BATCH = 1 << 16;

    /** The same file gives another table on a grid of another shape. */
    private record TableKey(Setting field, String shape) {}

    private final Setting domain;
    private final Map<TableKey, Table> tables = new HashMap<>();
    private @Nullable GraphData graph;

    /** {@code given} is a graph that replaces whatever the scenario names. */
    DomainReader(Setting domain, @Nullable GraphData given) {
        this.domain = domain;
        graph = given;
        domain.allowOnly(List.of("grid", "graph", "boundary", "mask", "coordinates"));
        if (given == null
                && domain.find("grid").isPresent() == domain.find("graph").isPresent()) {
            throw domain.error("give one of grid and graph, as in grid: [320, 384] or graph: mesh.graph");
        }
        if (domain.find("graph").isPresent() && domain.find("boundary").isPresent()) {
            throw domain.require("boundary").error("only a grid has boundaries; a graph's links say it all");
        }
    }

    Cells read(Variant variant, Scope parameters, Consumer<String> warnings) {
        if (graph == null) {
            graph = domain.find("graph")
                    .map(file -> GraphFiles.read(InputFile.namedBy(file)))
                    .orElse(null);
        }
        Topology topology = graph == null ? grid(parameters) : graph.mesh();
        Map<String, Setting> expressions = new LinkedHashMap<>();
        Map<String, TableKey> files = new LinkedHashMap<>();
        variant.section("fields").forEach((name, field) -> {
            if (field.isMap()) {
                files.put(name, new TableKey(field, topology + " " + FieldFiles.record(field, parameters)));
            } else {
                expressions.put(name, field);
            }
        });
        tables.keySet().retainAll(files.values());
        double bytesACell = BYTES_A_CELL + (double) Double.BYTES * (files.size() - tables.size());
        Heap.require(bytesACell * topology.cells(), () -> "a domain of " + Wording.count(topology.cells(), "cell"));

        Map<String, Table> named = new LinkedHashMap<>(graph == null ? Map.of() : graph.fields());
        named.keySet().removeAll(expressions.keySet());
        files.forEach((name, key) -> named.put(
                name, tables.computeIfAbsent(key, k -> FieldFiles.read(k.field(), topology, parameters, warnings))));
        Map<String, double[]> values = new LinkedHashMap<>();
        named.forEach((name, table) -> values.put(name, table.values()));
        return new Cells(
                topology,
                new Definitions(variant.section("parameters"), expressions, values, domain.find("mask")),
                named);
    }

    private Grid grid(Scope parameters) {
        Setting grid = domain.require("grid");
        List<Setting> items = grid.oneOrMore();
        if (items.isEmpty() || items.size() > Grid.AXES) {
            throw grid.error("a grid has 1 to 3 sizes, as in [320, 384], but this has " + items.size());
        }
        double[] sizes =
                items.stream().mapToDouble(size -> parameters.whole(size, 1)).toArray();
        Limits.cells(Arrays.stream(sizes).reduce(1, (a, b) -> a * b), grid.place());
        Setting boundaries = domain.getOr("boundary", "");
        List<String> axes = AXES.subList(0, sizes.length);
        boundaries.allowOnly(axes);
        return new Grid(
                Arrays.stream(sizes).mapToInt(size -> (int) size).toArray(),
                axes.stream()
                        .map(axis -> boundary(boundaries.getOr(axis, "closed"), axis))
                        .toArray(Boundary[]::new));
    }

    private static Boundary boundary(Setting setting, String axis) {
        Boundary boundary = switch (setting.oneOf("boundary", BOUNDARIES)) {
            case "cyclic" -> Boundary.CYCLIC;
            case "tripole" -> Boundary.TRIPOLE;
            case "tripoleT" -> Boundary.TRIPOLE_T;
            default -> Boundary.CLOSED;
        };
        if (boundary.isFold() && !axis.equals("y")) {
            throw setting.error("only the top edge can fold; write {x: cyclic, y: " + setting.text() + "}");
        }
        return boundary;
    }

    /** Evaluates the mask and the coordinates. */
    Domain domain(Topology topology, Scope scope) {
        Setting mask = domain.getOr("mask", "1");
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
        List<Setting> axes = domain.find("coordinates").map(Setting::oneOrMore).orElse(List.of());
        if (axes.size() > Grid.AXES) {
            throw domain.require("coordinates").error("a cell has at most 3 coordinates, but this has " + axes.size());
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
