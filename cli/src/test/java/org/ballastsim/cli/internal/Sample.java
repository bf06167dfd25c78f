package org.ballastsim.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One of the files in {@code samples}, and a command whose result depends on all that is in it.
 *
 * @param name its path there
 * @param kind how freely it may be written
 * @param command words parted by {@code |}; in them, {@code @} is the file and {@code ~} the folder of samples
 */
record Sample(String name, Kind kind, String command) {
    static final Path FOLDER = Path.of("../samples");

    private static final String GRID = "compare|~/scenario.json|--format=json|--per-rank|--set=";
    private static final String CELLS = GRID + "ranks=2|--set=partitioner=bisection|--set=phases.1={stencil: s}|--set=";
    private static final String FIELD = GRID + "phases.0.cost=1us * f * (1 + cell)|--set=fields.f={file: '@'";

    /** How freely a file may be written. */
    enum Kind {
        /** Rows of numbers, as a spreadsheet may save them. */
        TABLE,
        /** Text whose format fixes its separators. */
        TEXT,
        BINARY
    }

    static List<Sample> all() throws IOException {
        List<Sample> all = new ArrayList<>(List.of(
                new Sample("weights.txt", Kind.TABLE, FIELD + "}"),
                new Sample("partition.txt", Kind.TABLE, GRID + "partitioner={type: file, file: '@'}"),
                new Sample(
                        "mask_table.txt",
                        Kind.TABLE,
                        GRID + "ranks=5|--set=partitioner={type: fms, mask_table: '@'}"
                                + "|--set=domain.mask=i > 1 or j < 2"),
                new Sample("links.graph", Kind.TABLE, CELLS + "domain={graph: '@'}"),
                new Sample("links.csv", Kind.TABLE, CELLS + "domain={graph: '@'}"),
                new Sample("triangles.mesh", Kind.TABLE, CELLS + "domain={mesh: '@'}"),
                new Sample("fesom/elem2d.out", Kind.TABLE, CELLS + "domain={mesh: '@'}"),
                new Sample(
                        "fesom/nod2d.out",
                        Kind.TABLE,
                        CELLS + "domain={mesh: '@'}" + "|--set=phases.0.cost=1ms * (latitude + abs(longitude))"),
                new Sample(
                        "fesom/rpart.out",
                        Kind.TABLE,
                        CELLS + "domain={mesh: '~/fesom'}" + "|--set=partitioner={type: file, file: '@'}"),
                new Sample("rank_order.txt", Kind.TEXT, GRID + "machine.ranks_per_node=2|--set=placement='@'"),
                new Sample("links.dot", Kind.TEXT, CELLS + "domain={graph: '@'}"),
                new Sample("links.graphml", Kind.TEXT, CELLS + "domain={graph: '@'}"),
                new Sample("triangles-2.2.msh", Kind.TEXT, CELLS + "domain={mesh: '@'}|--set=phases.0.cost=1ms * y"),
                new Sample("triangles-4.1.msh", Kind.TEXT, CELLS + "domain={mesh: '@'}|--set=phases.0.cost=1ms * y"),
                new Sample("ice_in", Kind.TEXT, "init|--from=@|--kmt=~/weights.txt|--output=~/out"),
                new Sample("machine.yaml", Kind.TEXT, GRID + "machine='@'"),
                new Sample("scenario.yaml", Kind.TEXT, "compare|@|--format=json"),
                new Sample("scenario.json", Kind.TEXT, "compare|@|--format=json"),
                new Sample("fields.nc", Kind.BINARY, FIELD + ", variable: aice, record: 1}"),
                new Sample("fields-4.nc", Kind.BINARY, FIELD + ", variable: aice, record: 1}"),
                new Sample("ugrid.nc", Kind.BINARY, CELLS + "domain={mesh: '@'}"),
                new Sample("mpas.nc", Kind.BINARY, CELLS + "domain={mesh: '@'}")));
        try (Stream<Path> profiles = Files.list(FOLDER.resolve("profiles"))) {
            profiles.map(file -> file.getFileName().toString())
                    .sorted()
                    .map(Sample::ofProfile)
                    .forEach(all::add);
        }
        return all;
    }

    private static Sample ofProfile(String name) {
        return new Sample(
                "profiles/" + name,
                name.endsWith(".cubex") ? Kind.BINARY : name.endsWith(".csv") ? Kind.TABLE : Kind.TEXT,
                switch (name) {
                    case "osu.txt" -> "probe|--from=@|--output=~/out";
                    case "extrap.txt" -> "scale|@|--format=json";
                    default -> "profile|@|--format=json";
                });
    }

    static void copyAllTo(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(FOLDER.relativize(file)));
            }
        }
    }

    byte[] bytes() throws IOException {
        return Files.readAllBytes(FOLDER.resolve(name));
    }

    /** Runs the command in a copy of the samples, with other content in this file. What it writes counts as output. */
    Outputs run(Path copy, byte[] content) throws IOException {
        Path file = Files.write(copy.resolve(name), content);
        Outputs run = Outputs.of(Arrays.stream(command.split("\\|"))
                .map(word -> word.replace("~", copy.toString()).replace("@", file.toString()))
                .toArray());
        Files.write(file, bytes());
        Path out = copy.resolve("out");
        String written = Files.exists(out) ? Files.readString(out) : "";
        Files.deleteIfExists(out);
        return new Outputs(run.status(), run.out() + written, run.err());
    }

    @Override
    public String toString() {
        return name;
    }
}
