package org.ballastsim.models.internal.fms;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.folder.Land;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * The decomposition of one run of MOM6.
 *
 * @param table its layout, and the tiles that are masked
 * @param isGuess whether the run masked some tiles, but no file here says which
 */
record Mom6Layout(MaskTable table, Optional<Path> file, boolean isGuess) {
    /** The ranks that the settings call for, or else those of the last run. */
    static OptionalInt ranks(Mom6Settings settings, Path place) {
        int[] layout = settings.layout();
        // The usual name of a table that is not here says how many tiles it masks.
        Matcher name = Pattern.compile(".*mask_table\\.(\\d{1,7})\\.\\d+x\\d+(?:\\D.*)?")
                .matcher(settings.values().text("MASKTABLE", ""));
        return read(settings)
                .map(table -> table.unmasked().length)
                .or(() -> Optional.of(layout)
                        .filter(pair -> pair[0] > 0 && pair[1] > 0)
                        .or(() -> settings.recordedLayout().filter(any -> !settings.masksItself()))
                        .map(pair -> Limits.ranks(
                                        (double) pair[0] * pair[1],
                                        InputFile.of(place).line(0))
                                - (name.matches() ? Integer.parseInt(name.group(1)) : 0)))
                .stream()
                .mapToInt(ranks -> ranks)
                .filter(ranks -> ranks > 0)
                .findFirst();
    }

    private static Optional<MaskTable> read(Mom6Settings settings) {
        return settings.table()
                .flatMap(file ->
                        MaskTable.read(MaskFile.field(file.toString(), Map.of()).require("file")))
                .filter(table -> !table.masked().isEmpty());
    }

    /** As {@code MOM_domains_init} lays out so many ranks. */
    static Mom6Layout of(Mom6Settings settings, int ranks, Path place) {
        Grid grid = settings.grid();
        Optional<MaskTable> table = read(settings);
        int[] layout = table.map(given -> new int[] {given.columns(), given.rows()})
                .or(() -> settings.recordedLayout().filter(any -> settings.masksItself()))
                .orElseGet(settings::layout);
        if (layout[0] == 0 && layout[1] == 0) {
            layout = FmsLayout.layout(grid.size(0), grid.size(1), ranks);
        }
        int columns = layout[0] > 0 ? layout[0] : ranks / layout[1];
        int rows = layout[1] > 0 ? layout[1] : ranks / layout[0];
        int tiles = Limits.ranks(
                Math.max(1.0, (double) columns * rows), InputFile.of(place).line(0));
        int running = table.map(given -> given.unmasked().length).orElse(tiles);
        boolean lacksTable = table.isEmpty()
                && running > ranks
                && (settings.masksItself()
                        || settings.values().find("MASKTABLE").isPresent());
        if (columns < 1
                || rows < 1
                || columns > grid.size(0)
                || rows > grid.size(1)
                || (running != ranks && !lacksTable)) {
            throw InputFile.of(place)
                    .error("its layout of " + columns + " x " + rows
                            + table.map(any -> ", with its mask table,").orElse("") + " does not suit "
                            + Wording.count(ranks, "rank") + " on the " + grid
                            + " grid; are its settings those of its log?");
        }
        var masked = new BitSet();
        masked.set(0, tiles - ranks);
        return new Mom6Layout(
                table.orElse(new MaskTable(columns, rows, masked)),
                settings.table().filter(any -> table.isPresent()),
                lacksTable);
    }

    /** The masked tiles, as land. */
    Stream<BoxField.Box> land(Grid grid) {
        Tiling tiling = FmsLayout.tiling(grid, table.columns(), table.rows());
        return table.masked().stream().mapToObj(tile -> Land.box(tiling, tile, 0, grid));
    }

    /** The partitioner's keys. A table that is missing is made again, with a halo that masks as many tiles. */
    Setting keys(Path settings, Domain domain, InitOptions options) {
        Setting keys = Keys.with(Keys.partitioner("fms", settings), "layout", List.of(table.columns(), table.rows()))
                .with("version", "mom6");
        if (!isGuess) {
            return file.map(path -> keys.with("mask_table", InputFile.relative(path, options.folder())))
                    .orElse(keys);
        }
        Tiling tiling = FmsLayout.tiling((Grid) domain.topology(), table.columns(), table.rows());
        int halo = IntStream.of(2, 1, 0, 3, 4)
                .filter(width -> new WetTiles(domain, true, width).of(tiling).length == table.unmasked().length)
                .findFirst()
                .orElseThrow(() -> InputFile.of(settings)
                        .error("the run's mask table is not here, and none that masks "
                                + Wording.count(table.masked().cardinality(), "tile")
                                + " follows from the land; copy the table into the folder"));
        return keys.with("mask_table", "auto").with("mask_halo", "" + halo);
    }
}
