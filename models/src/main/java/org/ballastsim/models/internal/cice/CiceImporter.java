package org.ballastsim.models.internal.cice;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.simulator.domain.Grid;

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
                && file.readText(text ->
                        text.lines().limit(20_000).anyMatch(line -> line.strip().matches("(?i)&domain_nml\\b.*")));
    }

    /** A mask or a grid file that the user has not named is sought where the namelist says. */
    @Override
    public String scenario(Path source, InitOptions options) {
        var settings = new CiceSettings(new Namelist(InputFile.of(source)));
        Namelist namelist = settings.namelist();
        Optional<Path> maskPath = options.mask().or(() -> settings.file("kmt_file", source));
        Optional<List<Integer>> size = options.reading().size().or(settings::size);
        if (maskPath.isEmpty() && !(namelist.text("grid_type", "").equals("rectangular") && size.isPresent())) {
            throw namelist.file().error("its kmt_file is not here; name the land mask with --kmt FILE");
        }
        Optional<MaskFile> mask = maskPath.map(path -> MaskFile.open(path, options.reading(), size));
        Grid grid = mask.map(MaskFile::grid).orElseGet(() -> MaskFile.grid(size.orElseThrow(), namelist.file()));
        Path neighbour = maskPath.orElse(source);
        boolean weighs = namelist.text("distribution_wght", "").equals("file");
        Optional<Path> weights =
                settings.file("distribution_wght_file", neighbour).filter(file -> weighs);
        Optional<Object> kmt = mask.map(file -> options.naming(file.path(), file.keys()));
        Optional<Path> gridFile = options.grid().or(() -> settings.file("grid_file", neighbour));
        var template = new ScenarioTemplate(source, options)
                .set("nx", grid.size(0))
                .set("ny", grid.size(1))
                .set("ew_boundary_type", settings.boundary("ew_boundary_type", "cyclic"))
                .set("ns_boundary_type", settings.boundary("ns_boundary_type", "open"))
                .set("kmt", kmt.orElse(1))
                .set("guessed_keys", mask.map(MaskFile::guesses).orElse(Optional.of(NO_LAND)))
                .set("ulat", gridFile.flatMap(file -> latitudeKeys(file).map(keys -> options.naming(file, keys))))
                .set("wght", weights.map(file -> options.naming(file, Map.of("variable", "wght"))))
                .set("wght_is_missing", weighs && weights.isEmpty());
        settings.setPhases(template);
        setDecomposition(
                template, namelist, options.ranks().isPresent() ? options.ranks() : namelist.count("nprocs"), grid);
        template.set("phases", template.fill(CiceImporter.class, "phases.yaml"));
        return YamlWriter.write(template.fill(CiceImporter.class, "scenario.yaml"));
    }

    /** The keys that pick the latitudes, in radians, from a grid file. A MOM supergrid has none that are read. */
    private static Optional<Map<String, String>> latitudeKeys(Path path) {
        InputFile file = InputFile.of(path);
        return NetCdf.isOne(file)
                ? NetCdf.read(
                        file,
                        open -> open.variables().keySet().stream()
                                .filter("ulat"::equalsIgnoreCase)
                                .findFirst()
                                .map(name -> Map.of("variable", name)))
                : Optional.of(new TreeMap<>(Map.of("type", "float64be", "record", "0")).descendingMap());
    }

    private static void setDecomposition(ScenarioTemplate template, Namelist namelist, OptionalInt ranks, Grid grid) {
        OptionalInt x = namelist.count("block_size_x");
        OptionalInt y = namelist.count("block_size_y");
        int blockCells = Math.max(1, x.orElse(LIKELY_SIDE) * y.orElse(LIKELY_SIDE));
        template.setRanks(ranks, grid.cells() / blockCells / LIKELY_BLOCKS_A_RANK)
                .set("block_size_x", x.orElse(LIKELY_SIDE))
                .set("block_size_y", y.orElse(LIKELY_SIDE))
                .set("block_is_known", x.isPresent() && y.isPresent())
                .set("max_blocks", namelist.count("max_blocks").stream().boxed().findFirst())
                .set("other", namelist.text("distribution_type", "").equals("sectrobin") ? "roundrobin" : "sectrobin");
        Stream.of("distribution_type", "distribution_wght", "processor_shape", "grid_ice")
                .forEach(key -> template.set(key, namelist.find(key)));
    }
}
