package org.ballastsim.models.internal.mitgcm;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistArray;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.folder.LogText;
import org.ballastsim.simulator.internal.limit.Limits;

/** What a folder says of a run of MITgcm: {@code data}, {@code data.exch2}, and the sizes that it was built with. */
final class MitgcmSettings {
    private static final String EXCH2 = "w2_exch2_parm01";
    private static final int CUBE = 3;

    private final Path file;
    private final Namelist data;
    private final Optional<Namelist> exch2;
    private final LogText log;

    MitgcmSettings(Path file) {
        this.file = file;
        data = namelist(file, List.of("parm01", "parm02", "parm03", "parm05"));
        exch2 = RunFiles.beside(file, "data.exch2").map(path -> namelist(path, List.of(EXCH2)));
        log = LogText.of(Stream.of("STDOUT.0000", "STDOUT.00000", "output.txt")
                .flatMap(name -> RunFiles.beside(file, name).stream())
                .findFirst());
    }

    private static Namelist namelist(Path path, List<String> groups) {
        return new Namelist(InputFile.of(path), groups::contains, true, warning -> {});
    }

    Namelist data() {
        return data;
    }

    Optional<Namelist> exch2() {
        return exch2;
    }

    LogText log() {
        return log;
    }

    /** The first group of another file of settings, such as eedata. It has no values if there is no such file. */
    NamelistGroup other(String name, String group) {
        return RunFiles.beside(file, name)
                .map(path -> namelist(path, List.of(group)).column(group, 1))
                .orElse(new NamelistGroup(key -> Optional.empty()));
    }

    /** The folder's own SIZE.h, or else one where MITgcm's experiments keep it. */
    Optional<Path> header() {
        return Stream.of("SIZE.h", "code/SIZE.h", "../build/SIZE.h", "../code/SIZE.h")
                .flatMap(name -> RunFiles.beside(file, name).stream())
                .findFirst();
    }

    static String inLog(String name) {
        return "\\b" + name + " = # ;";
    }

    /** A value of SIZE.h. What the log says counts, since a header elsewhere may be that of another build. */
    int size(String name) {
        return log.count(inLog(name)).orElseGet(() -> inHeader(name));
    }

    int inHeader(String name) {
        Path header = header().orElseThrow(() -> InputFile.of(file)
                .error("neither SIZE.h nor STDOUT.0000 is here to give the sizes; copy one into the folder"));
        return LogText.of(header)
                .count("(?i)^(?![C*!])[^!\\n]*?\\b" + name + " = # [,)]")
                .orElseThrow(() -> InputFile.of(header)
                        .error("it does not set " + name + " to a plain number from 1; is it whole?"));
    }

    List<Integer> pair(String x, String y) {
        return List.of(size(x), size(y));
    }

    int ranks() {
        return Limits.ranks(
                (double) size("nPx") * size("nPy"), InputFile.of(file).line(0));
    }

    /** The threads along x or y. */
    int threads(String axis) {
        return log.count(inLog("nT" + axis))
                .orElseGet(() -> other("eedata", "eeparms").count("nt" + axis).orElse(1));
    }

    /** The seconds of a step. It is 0 if none is set. */
    double step() {
        NamelistGroup time = data.column("parm03", 1);
        return Stream.of("deltatclock", "deltat", "deltattracer", "dttracerlev", "deltatmom")
                .mapToDouble(key -> time.number(key, 0))
                .filter(seconds -> seconds > 0)
                .findFirst()
                .orElse(0);
    }

    int steps() {
        NamelistGroup time = data.column("parm03", 1);
        double start = time.number("starttime", time.number("niter0", 0) * step());
        double implied = time.count("nenditer").isPresent()
                ? time.number("nenditer", 0) - time.number("niter0", 0)
                : (time.number("endtime", 0) - start) / step();
        return time.count("ntimesteps").orElse(Double.isFinite(implied) ? (int) Math.max(1, Math.rint(implied)) : 1);
    }

    private boolean isCube() {
        return other("eedata", "eeparms")
                .isOn("usecubedsphereexchange", log.has("(?i)> useCubedSphereExchange = \\.TRUE"));
    }

    boolean usesExch2() {
        return exch2.isPresent() || isCube();
    }

    /** A key of data.exch2 that holds one number. */
    int option(String key, int otherwise) {
        return (int) exch2.map(namelist -> namelist.group(EXCH2).number(key, otherwise))
                .orElse((double) otherwise)
                .doubleValue();
    }

    private int topology() {
        return option("predeftopol", isCube() ? CUBE : 1);
    }

    private List<Integer> numbers(String key) {
        return exch2.stream()
                .flatMap(namelist -> namelist.array(EXCH2, key).values().stream())
                .map(NamelistGroup::whole)
                .filter(number -> number > 0)
                .toList();
    }

    /** The blank tiles, which count from 1. */
    List<Integer> blank() {
        return numbers("blanklist");
    }

    /** The size of each facet. Without exch2, it is that of the grid. */
    List<List<Integer>> facets() {
        List<Integer> given = numbers("dimsfacets");
        double nx = (double) size("sNx") * size("nSx") * size("nPx");
        double ny = (double) size("sNy") * size("nSy") * size("nPy");
        Limits.cells(nx * ny, InputFile.of(file).line(0));
        if (topology() == CUBE) {
            int red = given.isEmpty()
                    ? (int) Math.rint(Math.sqrt((nx * ny + (double) blank().size() * size("sNx") * size("sNy")) / 6))
                    : given.get(0);
            int green = given.size() < 3 ? red : given.get(1);
            int blue = given.size() < 3 ? red : given.get(2);
            return List.of(
                    List.of(red, green),
                    List.of(blue, green),
                    List.of(blue, red),
                    List.of(green, red),
                    List.of(green, blue),
                    List.of(red, blue));
        }
        return given.size() < 2
                ? List.of(List.of((int) nx, (int) ny))
                : IntStream.range(0, given.size() / 2)
                        .mapToObj(n -> given.subList(2 * n, 2 * n + 2))
                        .toList();
    }

    /** The links of each facet's edges, as {@link Facets} takes them. */
    List<List<Integer>> links() {
        return switch (topology()) {
            case 1 -> Facets.PERIODIC;
            case CUBE -> Facets.CUBE;
            case 0 ->
                IntStream.range(0, facets().size())
                        .mapToObj(facet -> IntStream.rangeClosed(1, 4)
                                .mapToObj(edge -> {
                                    NamelistArray links = exch2.orElseThrow().array(EXCH2, "facetedgelink");
                                    return links.get(edge, facet + 1)
                                            .or(() -> links.get(4 * facet + edge, 1))
                                            .map(MitgcmPartitioner::link)
                                            .orElse(0);
                                })
                                .toList())
                        .toList();
            default ->
                throw exch2.orElseThrow()
                        .file()
                        .error("with this preDefTopol, the facets are in the model's code;"
                                + " give them here, with preDefTopol = 0");
        };
    }

    /**
     * The text of data.exch2 for other tiles. It gives the sizes of the facets, which MITgcm cannot tell from fewer
     * tiles.
     */
    String exch2With(Tiles tiles) {
        Map<String, String> values =
                new TreeMap<>(Map.of("blankList", tiles.blankList().orElse("")));
        if (numbers("dimsfacets").isEmpty() && tiles.blankList().isPresent()) {
            values.put(
                    "dimsFacets",
                    facets().get(0).get(0)
                            + (topology() == CUBE ? "," : ", " + facets().get(0).get(1) + ","));
        }
        return exch2.map(namelist -> namelist.with(EXCH2, values))
                .orElseGet(() -> values.entrySet().stream()
                        .filter(value -> !value.getValue().isEmpty())
                        .map(value -> "  " + value.getKey() + " = " + value.getValue() + "\n")
                        .collect(Collectors.joining("", " &W2_EXCH2_PARM01\n", " /\n")));
    }
}
