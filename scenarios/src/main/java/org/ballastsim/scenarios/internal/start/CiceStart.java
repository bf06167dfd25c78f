package org.ballastsim.scenarios.internal.start;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.netcdf.NetCdf;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;

/** A scenario with the decomposition of a CICE namelist. */
final class CiceStart {
    private static final List<String> CHOICES =
            List.of("distribution_type", "distribution_wght", "processor_shape", "grid_ice");

    private static final int LIKELY_SIDE = 16;
    private static final int LIKELY_BLOCKS_A_RANK = 4;

    private final Namelist namelist;
    private final Hints hints;
    private final Path source;
    private final Draft draft = new Draft();

    CiceStart(Path source, Hints hints) {
        this.source = source;
        this.hints = hints;
        namelist = new Namelist(InputFile.of(source));
    }

    /** Without {@code kmt} and {@code gridFile}, the files that the namelist names are sought. */
    String write(Optional<Path> kmt, Optional<Path> gridFile) {
        Optional<Path> maskPath = kmt.or(() -> named("kmt_file", source));
        Optional<List<Integer>> size = hints.size()
                .or(() -> Optional.of(Stream.of("nx_global", "ny_global")
                                .flatMap(key -> namelist.count(key).stream().boxed())
                                .toList())
                        .filter(both -> both.size() == 2));
        boolean madeUp = namelist.text("grid_type", "").equals("rectangular") && size.isPresent();
        if (maskPath.isEmpty() && !madeUp) {
            throw namelist.file().line(0).error("its kmt_file is not here; name the land mask with --kmt FILE");
        }
        Optional<MaskFile> mask = maskPath.map(path -> MaskFile.open(path, hints, size));
        Grid grid = mask.map(MaskFile::grid).orElseGet(() -> MaskFile.grid(size.orElseThrow(), namelist.file()));
        Path neighbour = maskPath.orElse(source);
        draft.from(source)
                .line("domain:")
                .line("  grid: [" + grid.size(0) + ", " + grid.size(1) + "]")
                .line("  boundary: {x: " + boundary("ew_boundary_type", "cyclic") + ", y: "
                        + boundary("ns_boundary_type", "open") + "}")
                .line("  mask: kmt > 0")
                .line("")
                .line("fields:");
        mask.ifPresentOrElse(
                file -> file.write(draft, "kmt", hints, ""),
                () -> draft.guess("  kmt: 1", "no land; for CICE's own, use --kmt with a history file"));
        latitude(gridFile.or(() -> named("grid_file", neighbour)), grid);
        if (namelist.text("distribution_wght", "").equals("file")) {
            named("distribution_wght_file", neighbour)
                    .ifPresentOrElse(
                            file -> draft.line("  wght: {file: " + hints.name(file) + ", variable: wght}"),
                            () -> draft.guess("  wght: 10 + 90 * ice", "distribution_wght_file was not found"));
        }
        draft.guess("  ice: wet and abs(latitude) > 60", "read aice from a history file");
        new CicePhases(namelist, draft, hints).write();
        OptionalInt ranks = hints.ranks().isPresent() ? hints.ranks() : namelist.count("nprocs");
        int blockCells = Math.max(
                1,
                namelist.count("block_size_x").orElse(LIKELY_SIDE)
                        * namelist.count("block_size_y").orElse(LIKELY_SIDE));
        draft.machine(ranks, grid.cells() / blockCells / LIKELY_BLOCKS_A_RANK, hints);
        variants(ranks.isPresent());
        return draft.toString();
    }

    /** A file that the namelist names: where it says, or beside it or another file. */
    private Optional<Path> named(String key, Path neighbour) {
        String name = namelist.text(key, "");
        return name.isBlank() || name.contains("\0")
                ? Optional.empty()
                : Stream.of(
                                source.resolveSibling(name),
                                source.resolveSibling(name.replaceFirst(".*/", "")),
                                neighbour.resolveSibling(name.replaceFirst(".*/", "")))
                        .filter(Files::isRegularFile)
                        .findFirst();
    }

    private String boundary(String key, String otherwise) {
        String kind = namelist.find(key)
                .map(value -> value.oneOf(
                        "boundary",
                        List.of("cyclic", "open", "closed", "tripole", "tripoleT", "zero_gradient", "linear_extrap")))
                .orElse(otherwise);
        return kind.contains("_") ? "open" : kind;
    }

    /** CICE's grid files hold radians, and a MOM supergrid is not read. */
    private void latitude(Optional<Path> gridFile, Grid grid) {
        Optional<String> keys = gridFile.flatMap(path -> NetCdf.isOne(InputFile.of(path))
                ? NetCdf.read(
                        InputFile.of(path),
                        open -> open.variables().keySet().stream()
                                .filter("ulat"::equalsIgnoreCase)
                                .findFirst()
                                .map(name -> "variable: " + name))
                : Optional.of("type: float64be, record: 0"));
        if (keys.isEmpty()) {
            draft.guess(
                    "  latitude: -78 + 168 * (j + 1) / " + grid.size(1),
                    "no grid file with ulat was found; see --grid");
            return;
        }
        draft.line("  ulat: {file: " + hints.name(gridFile.orElseThrow()) + ", " + keys.get() + "}")
                .line("  latitude: ulat * 180 / pi");
    }

    private void variants(boolean ranksAreKnown) {
        OptionalInt x = namelist.count("block_size_x");
        OptionalInt y = namelist.count("block_size_y");
        String block = "block: [" + x.orElse(LIKELY_SIDE) + ", " + y.orElse(LIKELY_SIDE) + "]";
        draft.line("")
                .line("variants:")
                .line("  today:")
                .measured(hints)
                .line("    partitioner:")
                .line("      type: cice");
        if (x.isPresent() && y.isPresent()) {
            draft.line("      " + block);
        } else {
            draft.guess("      " + block, "the namelist leaves it open; see CICE's log");
        }
        CHOICES.forEach(key -> namelist.find(key).ifPresent(value -> draft.line("      " + key + ": " + value)));
        namelist.count("max_blocks")
                .ifPresent(most -> draft.line(
                        ranksAreKnown
                                ? "      max_blocks: " + most
                                : "      # max_blocks: " + most + ", once ranks is no longer a guess"));
        String other = namelist.text("distribution_type", "").equals("sectrobin") ? "roundrobin" : "sectrobin";
        draft.line("  " + other + ":")
                .line("    partitioner: {type: cice, " + block + ", distribution_type: " + other
                        + namelist.find("grid_ice")
                                .map(value -> ", grid_ice: " + value)
                                .orElse("") + "}");
    }
}
