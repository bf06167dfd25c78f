package org.ballastsim.scenarios.internal.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.scenarios.internal.graph.GraphFiles;
import org.ballastsim.scenarios.internal.mesh.MeshFiles;
import org.ballastsim.scenarios.internal.netcdf.NetCdf;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;

/**
 * A first scenario.
 *
 * @param text its YAML
 * @param companions the files that have to lie beside it, by name
 */
public record Start(String text, Map<String, ByteBuffer> companions) {
    /** A copy of a built-in example, and of its data. */
    public static Start ofExample(String name) {
        String text = new String(Examples.file(name).read(InputStream::readAllBytes), UTF_8);
        Map<String, ByteBuffer> data = new TreeMap<>();
        Pattern.compile("[\\w.-]+\\.gz\\b")
                .matcher(text)
                .results()
                .forEach(file -> data.put(
                        file.group(),
                        ByteBuffer.wrap(InputFile.builtIn(file.group()).readAsStored())));
        return new Start(text, data);
    }

    /** From a CICE namelist, a mesh, a graph or a mask; its content tells which. The last two are for a namelist. */
    public static Start ofFile(Path source, Hints hints, Optional<Path> kmt, Optional<Path> grid) {
        InputFile file = InputFile.of(source);
        boolean isNamelist = !Files.isDirectory(source) && Namelist.isCices(file);
        if (!isNamelist && (kmt.isPresent() || grid.isPresent())) {
            throw file.line(0).error("--kmt and --grid go with CICE's namelist, but this file has no &domain_nml");
        }
        String text = isNamelist ? new CiceStart(source, hints).write(kmt, grid) : ofDomain(source, hints);
        return new Start(text, Map.of());
    }

    private static String ofDomain(Path source, Hints hints) {
        InputFile file = InputFile.of(source);
        if (hints.variable().isPresent() || hints.size().isPresent()) {
            return PlainStart.ofMask(source, hints);
        }
        Supplier<String> mesh = () -> PlainStart.ofGraph(
                source, "mesh", MeshFiles.read(Draft.field(source, Map.of()).require("file"), Optional.empty()), hints);
        Supplier<String> graph = () -> PlainStart.ofGraph(source, "graph", GraphFiles.read(file), hints);
        if (MeshFiles.isSurely(file) || file.extension().equals("mesh")) {
            return mesh.get();
        } else if (List.of("graph", "mgraph", "info", "dot", "gv", "graphml").contains(file.extension())) {
            return graph.get();
        } else if (NetCdf.isOne(file) || file.isBinary()) {
            return PlainStart.ofMask(source, hints);
        }
        // Plain numbers could be any of the three. A graph and a mesh declare their sizes, so a table seldom passes for
        // one.
        List<String> misfits = new ArrayList<>();
        for (Supplier<String> reading :
                List.<Supplier<String>>of(graph, mesh, () -> PlainStart.ofMask(source, hints))) {
            try {
                return reading.get();
            } catch (BadInputException misfit) {
                misfits.add(misfit.getMessage());
            }
        }
        throw new BadInputException(
                "as a graph, " + misfits.get(0) + ". As a mesh, " + misfits.get(1) + ". As a table, " + misfits.get(2));
    }

    /** Refuses a scenario whose first variant cannot run, naming the line as it would be in a file at this place. */
    public void check(Path file, Monitor monitor) {
        if (companions.isEmpty()) {
            var plan = new Plan(Documents.parse(text, InputFile.of(file).source()), null, monitor);
            plan.guarded(() -> plan.prepare(plan.variant(null)));
        }
    }
}
