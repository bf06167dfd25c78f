package org.ballastsim.cli.internal.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.scenarios.internal.spec.MachineSpec;
import org.ballastsim.validation.internal.layout.LayoutTuner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that add to what a model's settings say. */
public final class ModelOptions {
    @Option(
            names = {"--kmt", "--mask"},
            paramLabel = "FILE",
            description = "The land mask, if it is not where the model's settings say.")
    private @Nullable Path mask;

    @Option(names = "--variable", paramLabel = "NAME", description = "The mask's variable in a NetCDF file.")
    private @Nullable String variable;

    @Option(
            names = "--size",
            paramLabel = "NX,NY",
            split = "[,x]",
            splitSynopsisLabel = ",",
            description = "The size of the grid, where no file gives it.")
    private List<Integer> size = new ArrayList<>();

    @Option(names = "--type", paramLabel = "TYPE", description = "The type of a raw binary mask, such as int32be.")
    private @Nullable String type;

    @Option(
            names = "--water",
            paramLabel = "TEST",
            description = "Which values of the mask are water: a test such as '> 0', or present or missing.")
    private @Nullable String water;

    @Option(
            names = {"--grid", "--mesh"},
            paramLabel = "FILE",
            description = "The model's grid file, for its latitudes, or its mesh.")
    private @Nullable Path grid;

    @Option(
            names = "--machine",
            paramLabel = "MACHINE",
            description = "A preset or a machine file; infiniband by default.")
    private @Nullable String machine;

    @Option(
            names = "--field",
            paramLabel = "NAME=FILE[:VARIABLE]",
            description =
                    "A field that the model's pack knows, such as ice, or any for a recording." + " May be repeated.")
    private Map<String, String> fields = new LinkedHashMap<>();

    @Option(
            names = "--partition",
            paramLabel = "FILE",
            description = "The rank of each cell in a recorded run. Give it once for each recording.")
    private List<Path> partitions = new ArrayList<>();

    public List<Path> partitions() {
        return partitions;
    }

    /** The options that a recording has no use for. */
    public List<String> unusedByRecordings() {
        return aboutCells().stream()
                .filter(option -> partitions.isEmpty()
                        || !List.of("--size", "--grid", "--field").contains(option))
                .toList();
    }

    public boolean hasMask() {
        return mask != null;
    }

    public boolean isEmpty() {
        return mask == null
                && grid == null
                && machine == null
                && fields.isEmpty()
                && reading().given().isEmpty();
    }

    /** The options that say something of a grid, which the layout of a coupled model does not need. */
    public List<String> aboutCells() {
        return Stream.of(
                        Stream.ofNullable(mask).map(any -> "--mask"),
                        Stream.ofNullable(grid).map(any -> "--grid"),
                        fields.keySet().stream().limit(1).map(any -> "--field"),
                        reading().given().stream())
                .flatMap(names -> names)
                .toList();
    }

    public LayoutTuner.NodeSize node() {
        return new LayoutTuner.NodeSize(
                MachineSpec.ranksPerNode(Objects.requireNonNullElse(machine, "infiniband")), machine != null);
    }

    private MaskFile.Options reading() {
        return new MaskFile.Options(
                Optional.ofNullable(variable),
                Optional.of(size).filter(given -> !given.isEmpty()),
                Optional.ofNullable(type),
                Optional.ofNullable(water).map(Water::parse));
    }

    /** These options and some more, for a scenario that will lie in a folder. */
    public InitOptions with(Path folder, OptionalInt ranks, Optional<InitOptions.Log> log, Consumer<String> warnings) {
        return new InitOptions(
                folder,
                Optional.ofNullable(mask),
                Optional.ofNullable(grid),
                reading(),
                ranks,
                log,
                Optional.ofNullable(machine),
                fields,
                warnings);
    }
}
