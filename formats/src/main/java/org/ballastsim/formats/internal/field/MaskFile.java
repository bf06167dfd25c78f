package org.ballastsim.formats.internal.field;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlReader;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** A land mask, with the keys that read it as a field. Those keys that had to be guessed are named in words. */
public record MaskFile(Path path, Map<String, String> keys, Grid grid, FieldValues table, List<String> guessed) {
    /** The names that models give their masks and depths, the most telling first. */
    private static final List<String> USUAL = Wording.words("kmt bottom_level mbathy tmask mask mask_rho wet lsmask lsm"
            + " landmask xland depth deptho bathymetry bathy_meter"
            + " rose elevation topo z");

    private static final List<String> RAW_TYPES =
            List.of("int32be", "int32le", "float32be", "float32le", "float64be", "float64le");

    /** What the user has said of the file: its NetCDF variable, the size and type of raw binary, and its water. */
    public record Options(
            Optional<String> variable, Optional<List<Integer>> size, Optional<String> type, Optional<Water> water) {
        public static final Options NONE =
                new Options(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

        /** The options that were given, as they are typed. */
        public List<String> given() {
            return Stream.of(
                            variable.map(any -> "--variable"),
                            size.map(any -> "--size"),
                            type.map(any -> "--type"),
                            water.map(any -> "--water"))
                    .flatMap(Optional::stream)
                    .toList();
        }
    }

    /** {@code known} are keys of the field that the model's own rules give, such as {@code trim}. */
    public static MaskFile open(Path path, Options options, Optional<List<Integer>> size, Map<String, String> known) {
        InputFile file = InputFile.of(path);
        file.read(InputStream::read);
        Map<String, String> keys = new LinkedHashMap<>();
        List<String> guessed = new ArrayList<>();
        if (NetCdf.isOne(file)) {
            NetCdf.read(file, open -> describe(open, options, keys, guessed));
        } else if (options.type().isPresent() || file.isBinary()) {
            Grid grid = grid(
                    size.orElseThrow(() -> file.error(
                            "raw binary does not say how large its grid is; add that, as in --size 320,384")),
                    file);
            return raw(path, grid, options.type());
        }
        keys.putAll(known);
        FieldSelection pick = pick(path, keys);
        Grid grid = grid(
                size.orElseGet(
                        () -> Arrays.stream(FieldFiles.shape(pick)).boxed().toList()),
                file);
        return new MaskFile(path, keys, grid, FieldFiles.read(pick, grid, doubt -> {}), guessed);
    }

    /** Warns of the options that are for another kind of file than this. */
    public void warnOfUnused(Options options, Consumer<String> warnings) {
        boolean netcdf = keys.containsKey("variable");
        if (options.variable().isPresent() && !netcdf) {
            warnings.accept("--variable has no effect, since " + Wording.printable(path.toString()) + " is not NetCDF");
        }
        if (options.type().isPresent() && netcdf) {
            warnings.accept("--type has no effect, since " + Wording.printable(path.toString())
                    + " is NetCDF, and not raw binary");
        }
    }

    /** Which cells are water, by what the file says and holds. It is refused if that leaves it open. */
    public Water water(Consumer<String> warnings) {
        InputFile file = InputFile.of(path);
        return keys.containsKey("variable")
                ? NetCdf.read(
                        file,
                        open -> new WaterRules(file, open.find(name()), open.text("title"), table).decide(warnings))
                : new WaterRules(file, Optional.empty(), "", table).decide(warnings);
    }

    /** The name of its variable, or a word for a file that has none. */
    public String name() {
        return keys.getOrDefault("variable", "the value");
    }

    /** The degrees of longitude that the grid covers, if the file says. */
    public OptionalDouble longitudes() {
        return !keys.containsKey("variable")
                ? OptionalDouble.empty()
                : NetCdf.read(
                        InputFile.of(path),
                        open -> open.find(name()).orElseThrow().dimensions().stream()
                                .flatMapToDouble(axis -> GridSigns.longitudes(open, axis).stream())
                                .findFirst());
    }

    /** Whether the first two columns, with a coast in them, come again as the last two. */
    public boolean repeatsColumns() {
        int nx = grid.size(0);
        double[] values = table.values();
        IntPredicate repeats = row -> values[row] == values[row + nx - 2] && values[row + 1] == values[row + nx - 1];
        return nx > 4
                && IntStream.range(0, grid.size(1)).map(j -> j * nx).allMatch(repeats)
                && IntStream.range(0, grid.size(1)).anyMatch(j -> values[j * nx] != values[j * nx + 1]);
    }

    public static Grid grid(List<Integer> size, InputFile file) {
        if (size.size() != 2 || size.stream().anyMatch(cells -> cells < 1)) {
            throw file.error("this is not a field of two dimensions; give the size of its grid, as in --size 320,384");
        }
        Heap.require(
                24.0 * Limits.cells((double) size.get(0) * size.get(1), file.line(0)), () -> "reading " + file.name());
        return new Grid(new int[] {size.get(0), size.get(1)});
    }

    /** The keys of a field, as a scenario in the working folder would give them. */
    public static Setting field(String file, Map<String, String> keys) {
        Setting field = Setting.ofMap(new Place(new Source("init", Path.of("")), 0, ""), Map.of())
                .with("file", file);
        for (Map.Entry<String, String> key : keys.entrySet()) {
            String value = key.getValue();
            field = field.with(
                    key.getKey(),
                    key.getKey().equals("trim")
                            ? YamlReader.read(value, field.place())
                            : Setting.ofText(field.place(), value));
        }
        return field;
    }

    /** Of several records or levels, the first is taken. */
    private static FieldSelection pick(Path path, Map<String, String> keys) {
        Function<String, OptionalInt> first = key -> keys.containsKey(key) ? OptionalInt.of(0) : OptionalInt.empty();
        return new FieldSelection(field(path.toString(), keys), first.apply("record"), first.apply("level"));
    }

    private static Variable describe(NetCdf open, Options options, Map<String, String> keys, List<String> guessed) {
        Place place = open.file().line(0);
        List<Variable> maps = open.variables().values().stream()
                .filter(variable -> variable.dimensions().stream()
                                        .filter(axis -> axis.length() > 1 && !axis.isTime())
                                        .count()
                                >= 2
                        && !variable.name().matches("(?i).*(lat|lon|bounds|bnds).*"))
                .toList();
        Variable variable = options.variable()
                .map(name -> open.require(name, place))
                .or(() -> USUAL.stream()
                        .flatMap(name -> maps.stream().filter(map -> map.name().equalsIgnoreCase(name)))
                        .findFirst())
                .or(() -> maps.stream().findFirst().filter(only -> maps.size() == 1))
                .or(() -> open.variables().values().stream()
                        .filter(each -> GridSigns.unstructured(open, each).isPresent())
                        .findFirst()
                        .filter(any -> maps.stream()
                                .allMatch(
                                        map -> GridSigns.unstructured(open, map).isPresent())))
                .orElseThrow(() -> new BadInputException(
                        place, "say which variable shows the ocean, with --variable; there are " + open.listing()));
        GridSigns.unstructured(open, variable).ifPresent(sign -> {
            throw open.file().error(sign + "; name the file of the mesh or of its graph, and read this one as a field");
        });
        GridSigns.piece(open, variable).ifPresent(sign -> {
            throw open.file().error(sign + "; combine the pieces with the model's own tool, and name the result");
        });
        keys.put("variable", variable.name());
        if (Arrays.stream(variable.fills()).anyMatch(fill -> fill == 0 || fill == 1)) {
            keys.put("keep_fill", "true");
        }
        List<Variable.Dimension> axes = variable.dimensions().stream()
                .filter(axis -> axis.isX() || axis.isY())
                .toList();
        if (axes.size() == 2
                && axes.get(0).isX()
                && !axes.get(0).isY()
                && !axes.get(1).isX()) {
            keys.put("transpose", "true");
        }
        if (options.variable().isEmpty() && maps.size() > 1) {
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
                InputFile.of(path).error("no type gives likely numbers; name one, as in --type float32be");
        for (String type : given.map(List::of).orElse(RAW_TYPES)) {
            try {
                FieldValues table = FieldFiles.read(pick(path, Map.of("type", type)), grid, doubt -> {});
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

    /** Which of its keys are guesses, in words for a comment. */
    public Optional<String> guesses() {
        return Optional.of(String.join(" and ", guessed)).filter(words -> !words.isEmpty());
    }
}
