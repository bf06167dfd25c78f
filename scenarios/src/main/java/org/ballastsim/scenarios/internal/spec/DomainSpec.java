package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.graph.GraphFiles;
import org.ballastsim.formats.internal.mesh.MeshFiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.input.Setting;

/** A scenario's cells. They are a grid, whose sizes may be {@code auto}, unless there is a graph to be read. */
public record DomainSpec(
        Optional<Supplier<GraphData>> graph,
        Setting grid,
        Setting boundary,
        Optional<Setting> mask,
        Optional<Setting> coordinates) {
    private static final List<String> BOUNDARIES = List.of("closed", "open", "cyclic", "tripole", "tripoleT");

    /** {@code given} is a graph that replaces whatever the scenario names. */
    static DomainSpec read(Setting domain, Optional<GraphData> given) {
        domain.allowOnly(List.of("grid", "graph", "mesh", "cells", "boundary", "mask", "coordinates"));
        if (Stream.of("grid", "graph", "mesh")
                                .filter(key -> domain.find(key).isPresent())
                                .count()
                        > 1
                && given.isEmpty()) {
            throw domain.error("give one of grid, graph and mesh, as in grid: [320, 384] or graph: mesh.graph");
        }
        if ((domain.find("graph").isPresent() || domain.find("mesh").isPresent())
                && domain.find("boundary").isPresent()) {
            throw domain.require("boundary").error("only a grid has boundaries; a graph's links say it all");
        }
        if (domain.find("cells").isPresent() && domain.find("mesh").isEmpty()) {
            throw domain.require("cells").error("only a mesh has faces and nodes to choose between");
        }

        Optional<Supplier<GraphData>> graph = given.<Supplier<GraphData>>map(data -> () -> data)
                .or(() -> domain.find("graph").map(file -> () -> GraphFiles.read(InputFile.namedBy(file))))
                .or(() -> domain.find("mesh").map(file -> () -> MeshFiles.read(file, domain.find("cells"))));
        return new DomainSpec(
                graph,
                domain.getOr("grid", "auto"),
                domain.getOr("boundary", ""),
                domain.find("mask"),
                domain.find("coordinates"));
    }

    /** The boundaries of a grid of so many dimensions. */
    public Boundary[] boundaries(int dimensions) {
        List<String> axes = List.of("x", "y", "z").subList(0, dimensions);
        boundary.allowOnly(axes);
        return axes.stream()
                .map(axis -> boundary(boundary.getOr(axis, "closed"), axis))
                .toArray(Boundary[]::new);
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
}
