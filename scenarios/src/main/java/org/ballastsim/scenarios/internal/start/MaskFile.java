package org.ballastsim.scenarios.internal.start;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.ballastsim.scenarios.internal.field.FieldFiles;
import org.ballastsim.scenarios.internal.field.Pick;
import org.ballastsim.scenarios.internal.field.Table;
import org.ballastsim.scenarios.internal.netcdf.NetCdf;
import org.ballastsim.scenarios.internal.netcdf.Variable;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.expression.Namespace;

/**
 * A file with a number for each cell of a grid, and what can be guessed from it.
 *
 * @param path where it is
 * @param keys those of its field, but for the file
 * @param grid its grid
 * @param table its numbers
 * @param guessed which of the keys are guesses, for a comment
 */
record MaskFile(Path path, Map<String, String> keys, Grid grid, Table table, List<String> guessed) {
    /** The names that models give their masks and depths, the most telling first. */
    private static final List<String> USUAL = List.of(
            "kmt",
            "bottom_level",
            "mbathy",
            "tmask",
            "mask",
            "wet",
            "lsmask",
            "depth",
            "bathymetry",
            "bathy_meter",
            "rose",
            "elevation",
            "topo",
            "z");

    private static final List<String> RAW_TYPES =
            List.of("int32be", "int32le", "float32be", "float32le", "float64be", "float64le");

    static MaskFile open(Path path, Hints hints, Optional<List<Integer>> size) {
        InputFile file = InputFile.of(path);
        file.read(InputStream::read);
        Map<String, String> keys = new LinkedHashMap<>();
        List<String> guessed = new ArrayList<>();
        if (NetCdf.isOne(file)) {
            NetCdf.read(file, open -> describe(open, hints, keys, guessed));
        } else if (hints.type().isPresent() || file.isBinary()) {
            Grid grid = grid(
                    size.orElseThrow(() -> file.line(0)
                            .error("raw binary does not say how large its grid is; add that, as in --size 320,384")),
                    file);
            return raw(path, grid, hints.type());
        }
        Pick pick = pick(path, keys);
        Grid grid = grid(
                size.orElseGet(
                        () -> Arrays.stream(FieldFiles.shape(pick)).boxed().toList()),
                file);
        return new MaskFile(path, keys, grid, FieldFiles.read(pick, grid, doubt -> {}), guessed);
    }

    static Grid grid(List<Integer> size, InputFile file) {
        if (size.size() != 2 || size.stream().anyMatch(cells -> cells < 1)) {
            throw file.line(0)
                    .error("this is not a field of two dimensions; give the size of its grid, as in --size 320,384");
        }
        Heap.require(
                24.0 * Limits.cells((double) size.get(0) * size.get(1), file.line(0)), () -> "reading " + file.name());
        return new Grid(new int[] {size.get(0), size.get(1)});
    }

    private static Pick pick(Path path, Map<String, String> keys) {
        return FieldFiles.pick(Draft.field(path, keys), Namespace.ofParameters(Map.of(), OptionalInt.empty()), 0);
    }

    private static Variable describe(NetCdf open, Hints hints, Map<String, String> keys, List<String> guessed) {
        Place place = open.file().line(0);
        List<Variable> maps = open.variables().values().stream()
                .filter(variable -> variable.dimensions().stream()
                                        .filter(axis -> axis.length() > 1 && !axis.isTime())
                                        .count()
                                >= 2
                        && !variable.name().matches("(?i).*(lat|lon|bounds|bnds).*"))
                .toList();
        Variable variable = hints.variable()
                .map(name -> open.require(name, place))
                .or(() -> USUAL.stream()
                        .flatMap(name -> maps.stream().filter(map -> map.name().equalsIgnoreCase(name)))
                        .findFirst())
                .or(() -> maps.stream().findFirst().filter(only -> maps.size() == 1))
                .orElseThrow(() -> place.error(
                        "say which variable shows the ocean, with --variable; there are " + open.listing()));
        keys.put("variable", variable.name());
        if (hints.variable().isEmpty() && maps.size() > 1) {
            guessed.add("the variable");
        }
        if (variable.dimensions().stream().anyMatch(axis -> axis.isTime() && axis.length() > 1)) {
            keys.put("record", "0");
            guessed.add("the record");
        }
        if (variable.dimensions().stream()
                        .filter(axis -> !axis.isTime() && axis.length() > 1)
                        .count()
                > 2) {
            keys.put("level", "0");
            guessed.add("the level");
        }
        return variable;
    }

    /** Takes the first type that fits the size of the file, and gives numbers of a size that a mask or a depth has. */
    private static MaskFile raw(Path path, Grid grid, Optional<String> given) {
        BadInputException refusal =
                InputFile.of(path).line(0).error("no type gives likely numbers; name one, as in --type float32be");
        for (String type : given.map(List::of).orElse(RAW_TYPES)) {
            try {
                Table table = FieldFiles.read(pick(path, Map.of("type", type)), grid, doubt -> {});
                if (given.isPresent()
                        || Arrays.stream(table.values())
                                .map(Math::abs)
                                .allMatch(size -> size == 0 || (size > 1e-6 && size < 2e6))) {
                    return new MaskFile(
                            path,
                            Map.of("type", type),
                            grid,
                            table,
                            given.isPresent() ? List.of() : List.of("the type"));
                }
            } catch (BadInputException misfit) {
                refusal = given.isPresent() || type.equals(RAW_TYPES.get(0)) ? misfit : refusal;
            }
        }
        throw refusal;
    }

    /** Writes it as an entry of {@code fields}. */
    void write(Draft draft, String name, Hints hints, String more) {
        String line = "  " + name + ": {file: " + hints.name(path)
                + keys.entrySet().stream()
                        .map(key -> ", " + key.getKey() + ": " + Draft.quoted(key.getValue()))
                        .collect(Collectors.joining())
                + more + "}";
        if (guessed.isEmpty()) {
            draft.line(line);
        } else {
            draft.guess(line, String.join(" and ", guessed));
        }
    }
}
