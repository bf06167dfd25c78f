package org.ballastsim.models.internal.cice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.cice.log.CiceLog;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.yaml.snakeyaml.nodes.Node;

/** Writes a scenario with the grid, the decomposition and the phases of a CICE namelist. */
final class CiceImporter implements ScenarioImporter {
    private static final String NO_LAND = "no land; for CICE's own, use --kmt with a history file";
    private static final int LIKELY_SIDE = 16;
    private static final int LIKELY_BLOCKS_A_RANK = 4;

    @Override
    public String fileName() {
        return "ice_in";
    }

    @Override
    public String description() {
        return "CICE's namelist, which has &domain_nml";
    }

    @Override
    public boolean recognises(InputFile file) {
        return !file.isBinary()
                && !NetCdf.isOne(file)
                && file.readText(text -> text.lines()
                        .limit(20_000)
                        .anyMatch(line -> line.strip().matches("(?i)(?:[^!]*/\\s*)?[&$]domain_nml\\b.*")));
    }

    /** A mask or a grid file that the user has not named is sought where the namelist says. */
    @Override
    public ScenarioDraft scenario(Path source, InitOptions options) {
        return scenario(source, List.of(), options);
    }

    /** With run folders, {@code source} is the namelist that says what they share, and each becomes a variant. */
    ScenarioDraft scenario(Path source, List<RunFolder> runs, InitOptions options) {
        var settings = CiceSettings.read(source, options.warnings());
        var files = new CiceGridFiles(settings, options);
        settings.warnOfStops();
        Optional<List<Integer>> size =
                options.reading().size().or(settings::size).or(CiceLog.of(options)::size);
        Optional<MaskFile> mask = files.mask(size);
        InputFile file = settings.namelist().file();
        Grid grid = mask.map(MaskFile::grid)
                .orElseGet(() -> MaskFile.grid(
                        size.orElseThrow(() ->
                                file.error("it does not say how large the grid is; add that, as in --size 320,384")),
                        file));
        Optional<Setting> weights = files.weights();
        Optional<Setting> ice = options.field("ice", "aice")
                .or(() -> runs.stream()
                        .flatMap(run -> new CiceGridFiles(CiceSettings.read(run.settings(), warning -> {}), options)
                                .history(grid).stream())
                        .findFirst());
        Optional<Setting> latitudes = files.latitudes();
        var template = new ScenarioTemplate(source, options)
                .set("nx", grid.size(0))
                .set("ny", grid.size(1))
                .set("ew_boundary_type", settings.boundary("ew_boundary_type", "cyclic"))
                .set("ns_boundary_type", settings.boundary("ns_boundary_type", "open"))
                .set("ulat", latitudes.filter(any -> !files.isSupergrid()))
                .set("supergrid", latitudes.filter(any -> files.isSupergrid()))
                .set("one_latitude", files.hasOneLatitude())
                .set("no_latitudes", latitudes.isEmpty() && !files.hasOneLatitude())
                .set("wght", weights)
                .set("wght_is_missing", settings.weighsByFile() && weights.isEmpty())
                .set("aice", ice)
                .set("folders", !runs.isEmpty());
        String water = mask.map(kmt -> setMask(template, kmt, files.water(kmt), options))
                .orElseGet(() -> setNoLand(template, files.landless().orElseThrow(), options));
        settings.phases(template::set);
        setMasks(template, settings, !runs.isEmpty());
        setDecomposition(template, settings, options, grid);
        if (!runs.isEmpty() || options.log().isPresent()) {
            int ranks = options.ranks().orElse(settings.domain().count("nprocs").orElse(1));
            template.set("fits", true)
                    .setMachine("{call: library, copy: packing, network: {overhead: message},"
                            + " compute_scale: core * crowding ^ (log(ranks / "
                            + ranks + ") / log(2))}");
        }
        Map<String, Node> variants = new LinkedHashMap<>();
        runs.forEach(run -> variants.put(run.name(), variant(run, options.withLog(run.log()), grid)));
        template.set("variants", variants).set("phases", template.fill(CiceImporter.class, "phases.yaml"));
        return new ScenarioDraft(
                YamlWriter.write(template.fill(CiceImporter.class, "scenario.yaml")),
                water,
                assumptions(ice, options, latitudes.isEmpty() && !files.hasOneLatitude()));
    }

    private static List<String> assumptions(Optional<Setting> ice, InitOptions options, boolean noLatitudes) {
        List<String> sentences = new ArrayList<>();
        if (ice.isEmpty()) {
            sentences.add("Ice is assumed beyond 60 degrees of latitude, since no history file has"
                    + " aice; --field ice=FILE:aice gives the real cover.");
        } else if (!options.fields().containsKey("ice")) {
            sentences.add("The ice is that of "
                    + Wording.printable(ice.get().require("file").text()) + "; --field ice=FILE:aice changes that.");
        }
        if (noLatitudes) {
            sentences.add(
                    "The latitudes are guessed from the rows, since the grid_file was not found; --grid names it.");
        }
        return sentences;
    }

    /** Run folders may differ in their masked halos, so with those the script allows for every mask. */
    private static void setMasks(ScenarioTemplate template, CiceSettings settings, boolean all) {
        settings.masks()
                .forEach((key, on) -> template.set(key.replace("maskhalo", "masks"), on || all)
                        .set(key, Optional.of(on ? 1 : 0).filter(any -> on || all)));
    }

    private static Node variant(RunFolder run, InitOptions options, Grid grid) {
        var settings = CiceSettings.read(run.settings(), options.warnings());
        InputFile file = settings.namelist().file();
        Optional<Setting> weights = new CiceGridFiles(settings, options).weights();
        if (options.ranks().isEmpty() && settings.domain().count("nprocs").isEmpty()) {
            throw file.error("neither nprocs nor a log says how many ranks this run has; set nprocs");
        } else if (side(settings, options, "x").isEmpty()
                || side(settings, options, "y").isEmpty()) {
            throw file.error("neither it nor a log says how large the blocks are; set block_size_x and block_size_y");
        } else if (settings.weighsByFile() && weights.isEmpty()) {
            throw file.error("its distribution_wght_file is not here; name it with --field wght=FILE");
        }
        var template = new ScenarioTemplate(run.settings(), options)
                .set("steps", run.steps())
                .set("threads", Optional.of(CiceLog.of(options).threads()).filter(threads -> threads > 1))
                .set("wght", weights)
                .set("measured", run.log().map(log -> options.naming(log.file(), Map.of())));
        setMasks(template, settings, true);
        setDecomposition(template, settings, options, grid);
        return template.fill(CiceImporter.class, "run.yaml");
    }

    private static String setMask(ScenarioTemplate template, MaskFile kmt, Water water, InitOptions options) {
        kmt.warnOfUnused(options.reading(), options.warnings());
        template.setMask("kmt", kmt, water);
        return water.sentence(kmt.keys().getOrDefault("variable", "kmt"));
    }

    private static String setNoLand(ScenarioTemplate template, String setting, InitOptions options) {
        options.reading().given().stream()
                .filter(option -> !option.equals("--size"))
                .forEach(option -> options.warnings()
                        .accept(option + " has no effect, since with " + Wording.printable(setting)
                                + " no mask is read; name one with --kmt"));
        template.set("mask", "kmt > 0").set("kmt", 1).set("known", false).set("guessed_keys", Optional.of(NO_LAND));
        return "All cells are water, because with " + Wording.printable(setting)
                + " CICE deals out its blocks without a mask.";
    }

    private static OptionalInt side(CiceSettings settings, InitOptions options, String axis) {
        OptionalInt given = settings.domain().count("block_size_" + axis);
        return given.isPresent() ? given : CiceLog.of(options).block(axis);
    }

    private static void setDecomposition(
            ScenarioTemplate template, CiceSettings settings, InitOptions options, Grid grid) {
        NamelistGroup namelist = settings.domain();
        OptionalInt ranks = options.ranks().isPresent() ? options.ranks() : namelist.count("nprocs");
        // A max_blocks that suits the namelist's own ranks need not suit others.
        boolean sameRanks =
                namelist.count("nprocs").isEmpty() || namelist.count("nprocs").equals(ranks);
        OptionalInt x = side(settings, options, "x");
        OptionalInt y = side(settings, options, "y");
        int blockCells = Math.max(1, x.orElse(LIKELY_SIDE) * y.orElse(LIKELY_SIDE));
        template.setRanks(ranks, grid.cells() / blockCells / LIKELY_BLOCKS_A_RANK)
                .set("block_size_x", x.orElse(LIKELY_SIDE))
                .set("block_size_y", y.orElse(LIKELY_SIDE))
                .set("block_is_known", x.isPresent() && y.isPresent())
                .set(
                        "max_blocks",
                        namelist.count("max_blocks").stream()
                                .boxed()
                                .findFirst()
                                .filter(any -> sameRanks))
                .set("version", settings.version())
                .set("grid_ice", settings.staggering())
                .set("other", namelist.text("distribution_type", "").equals("sectrobin") ? "roundrobin" : "sectrobin");
        Stream.of("distribution_type", "distribution_wght", "processor_shape")
                .forEach(key -> template.set(key, namelist.find(key)));
        template.set("partitioner", template.fill(CiceImporter.class, "partitioner.yaml"));
    }
}
