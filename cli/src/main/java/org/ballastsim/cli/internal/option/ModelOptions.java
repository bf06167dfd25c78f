package org.ballastsim.cli.internal.option;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that add to what a model's settings say. */
public final class ModelOptions {
    @Option(
            names = {"--kmt", "--mask"},
            paramLabel = "FILE",
            description = "The land mask, if it is not where the model's settings say.")
    private @Nullable Path mask;

    @Option(names = "--grid", paramLabel = "FILE", description = "The model's grid file, for its latitudes.")
    private @Nullable Path grid;

    @Option(
            names = "--machine",
            paramLabel = "MACHINE",
            description = "A preset or a machine file; infiniband by default.")
    private @Nullable String machine;

    @Option(
            names = "--field",
            paramLabel = "NAME=FILE[:VARIABLE]",
            description = "A field that the model's pack knows, such as ice. May be repeated.")
    private Map<String, String> fields = new LinkedHashMap<>();

    public boolean hasMask() {
        return mask != null;
    }

    public boolean isEmpty() {
        return mask == null && grid == null && machine == null && fields.isEmpty();
    }

    /** These options and some more, for a scenario that will lie in a folder. */
    public InitOptions with(
            Path folder,
            MaskFile.Options reading,
            OptionalInt ranks,
            Optional<InitOptions.Log> log,
            Consumer<String> warnings) {
        return new InitOptions(
                folder,
                Optional.ofNullable(mask),
                Optional.ofNullable(grid),
                reading,
                ranks,
                log,
                Optional.ofNullable(machine),
                fields,
                warnings);
    }
}
