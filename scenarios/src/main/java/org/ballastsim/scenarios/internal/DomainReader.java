package org.ballastsim.scenarios.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.field.FieldFiles;
import org.ballastsim.scenarios.internal.field.Pick;
import org.ballastsim.scenarios.internal.field.Series;
import org.ballastsim.scenarios.internal.field.Table;
import org.ballastsim.scenarios.internal.graph.GraphData;
import org.ballastsim.scenarios.internal.graph.GraphFiles;
import org.ballastsim.scenarios.internal.mesh.MeshFiles;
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
    private record TableKey(Pick pick, String shape) {}

    private final Setting domain;
    private final Map<TableKey, Table> tables = new HashMap<>();
    private @Nullable GraphData graph;

    /** {@code given} is a graph that replaces whatever the scenario names. */
    DomainReader(Setting domain, @Nullable GraphData given) {
        this.domain = domain;
        graph = given;
        domain.allowOnly(List.of("grid", "graph", "mesh", "cells", "boundary", "mask", "coordinates"));
        if (Stream.of("grid", "graph", "mesh")
                                .filter(key -> domain.find(key).isPresent())
                                .count()
                        > 1
                && given == null) {
            throw domain.error("give one of grid, graph and mesh, as in grid: [320, 384] or graph: mesh.graph");
        }
        if ((domain.find("graph").isPresent() || domain.find("mesh").isPresent())
                && domain.find("boundary").isPresent()) {
            throw domain.require("boundary").error("only a grid has boundaries; a graph's links say it all");
        }
        if (domain.find("cells").isPresent() && domain.find("mesh").isEmpty()) {
            throw domain.require("cells").error("only a mesh has faces and nodes to choose between");
        }
    }

    synchronized Cells read(Variant variant, Scope parameters, Consumer<String> warnings) {
        if (graph == null) {
            graph = domain.find("graph")
                    .map(file -> GraphFiles.read(InputFile.namedBy(file)))
                    .or(() -> domain.find("mesh").map(file -> MeshFiles.read(file, domain.find("cells"))))
                    .orElse(null);
        }
        Topology topology = graph == null ? grid(variant, parameters) : graph.mesh();
        Map<String, Setting> expressions = new LinkedHashMap<>();
        Map<String, TableKey> files = new LinkedHashMap<>();
        variant.section("fields").forEach((name, field) -> {
            if (field.isMap()) {
                files.put(name, new TableKey(FieldFiles.pick(field, parameters, 0), topology.toString()));
            } else {
                expressions.put(name, field);
            }
        });
        tables.keySet().retainAll(files.values());
        double bytesACell = BYTES_A_CELL + (double) Double.BYTES * (files.size() - tables.size());
        Heap.require(bytesACell * topology.cells(), () -> "a domain of " + Wording.count(topology.cells(), "cell"));

        Map<String, Table> named = new LinkedHashMap<>(graph == null ? Map.of() : graph.fields());
        named.keySet().removeAll(expressions.keySet());
        files.forEach((name, key) ->
                named.put(name, tables.computeIfAbsent(key, k -> FieldFiles.read(k.pick(), topology, warnings))));
        Map<String, double[]> values = new LinkedHashMap<>();
        named.forEach((name, table) -> values.put(name, table.values()));
        Map<String, Series> series = new LinkedHashMap<>();
        files.forEach((name, key) -> {
            if (FieldFiles.followsStep(key.pick().field(), parameters)) {
                series.put(name, new Series(key.pick().field(), topology, parameters));
            }
        });
        values.keySet().removeAll(series.keySet());
        return new Cells(
                topology,
                new Definitions(
                        variant.section("parameters"),
                        expressions,
                        values,
                        new LinkedHashMap<>(series),
                        domain.find("mask")),
                named,
                series);
    }

    /** The first file that says, among those that the mask names and then the others. */
    private static int[] sizeFromFiles(Setting grid, Set<String> inMask, Variant variant, Scope parameters) {
        return variant.section("fields").entrySet().stream()
                .filter(field -> field.getValue().isMap())
                .sorted(Comparator.comparing(field -> !inMask.contains(field.getKey())))
                .map(field -> FieldFiles.shape(FieldFiles.pick(field.getValue(), parameters, 0)))
                .filter(shape -> shape.length > 0)
                .findFirst()
                .orElseThrow(
                        () -> grid.error("no field's file says how large the grid is; give one of grid, graph and mesh,"
                                + " as in grid: [320, 384]"));
    }

    private Grid grid(Variant variant, Scope parameters) {
        Setting grid = domain.getOr("grid", "auto");
        double[] sizes = grid.isText() && grid.text().equals("auto")
                ? Arrays.stream(sizeFromFiles(grid, Documents.words(domain.getOr("mask", "")), variant, parameters))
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
        if (graph != null && domain.find("coordinates").isEmpty()) {
            return graph.coordinates();
        }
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
