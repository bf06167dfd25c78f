package org.ballastsim.models.internal.fms;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.GridOptions;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The layouts and mask tables of FMS. */
final class FmsPartitioner extends NamedPlugin implements ModelPartitioner {
    /** A layout that is chosen for its mask has tiles no longer than this many times their width. */
    private static final double MOST_OBLONG = 4;

    FmsPartitioner() {
        super(
                "fms",
                "the layouts and mask tables of MOM5, MOM6 and SIS2",
                "layout",
                "mask_table",
                "mask_halo",
                "version");
    }

    @Override
    public List<String> fileKeys() {
        return List.of("mask_table");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Grid grid = GridOptions.flatGrid(request, name());
        Setting options = request.options();
        FmsRules.version(options);
        Optional<Setting> table = options.find("mask_table");
        boolean automatic = table.filter(name -> name.text().equals("auto")).isPresent();
        if (!automatic && options.find("mask_halo").isPresent()) {
            throw options.require("mask_halo").error("this goes only with mask_table: auto");
        }
        Optional<MaskTable> read = table.filter(name -> !automatic)
                .flatMap(MaskTable::read)
                // FMS reads no further in a table that masks nothing.
                .filter(given ->
                        !given.masked().isEmpty() || options.find("layout").isEmpty());
        if (read.isPresent()) {
            return fromTable(read.get(), table.orElseThrow(), grid, request);
        }
        Optional<Setting> layout = options.find("layout");

        if (automatic && layout.isEmpty()) {
            return search(grid, request);
        }
        int[] pieces = layout.map(given -> GridOptions.pair(given, request.scope()))
                .orElseGet(() -> FmsLayout.layout(grid.size(0), grid.size(1), request.ranks()));
        Tiling tiling = tiling(grid, pieces[0], pieces[1], layout.orElse(options));
        int[] tiles = automatic
                ? WetTiles.of(request.domain(), options, request.scope()).of(tiling)
                : IntStream.range(0, tiling.count()).toArray();
        request.fixRanks(tiles.length, layout.orElse(options));
        return tiling.partition(tiles);
    }

    private static Tiling tiling(Grid grid, int columns, int rows, Setting blamed) {
        Limits.ranks((double) columns * rows, blamed.place());
        if (columns > grid.size(0) || rows > grid.size(1)) {
            throw blamed.error("the " + grid + " grid is too small for a layout of " + columns + " x " + rows);
        }
        return FmsLayout.tiling(grid, columns, rows);
    }

    private static Partition fromTable(MaskTable table, Setting file, Grid grid, PartitionRequest request) {
        Tiling tiling = tiling(grid, table.columns(), table.rows(), file);
        request.options().find("layout").ifPresent(layout -> {
            if (!Arrays.equals(GridOptions.pair(layout, request.scope()), new int[] {table.columns(), table.rows()})) {
                throw layout.error(
                        file.text() + " is for a layout of " + tiling + "; make them agree, or leave this out");
            }
        });
        if (table.unmasked().length == 0) {
            throw file.error(file.text() + " masks every tile");
        }
        Domain domain = request.domain();
        int[] wet = Arrays.stream(new WetCellTable(domain, grid).wetTiles(tiling, 0))
                .filter(table.masked()::get)
                .toArray();
        if (wet.length > 0 && domain.wetCount() < domain.cells()) {
            throw file.error(file.text() + " masks " + Wording.count(wet.length, "tile") + " with water, starting with "
                    + (wet[0] % table.columns() + 1) + "," + (wet[0] / table.columns() + 1)
                    + "; is it the table of another grid or mask?");
        } else if (wet.length > 0) {
            request.dropWetCells(file.place() + ": the domain has no land, so the tiles that " + file.text()
                    + " masks are taken for it");
        }
        request.fixRanks(table.unmasked().length, file);
        return tiling.partition(table.unmasked());
    }

    /** The layout of the most tiles whose wet ones the ranks can cover. Ranks to spare get the last of the land. */
    private static Partition search(Grid grid, PartitionRequest request) {
        int ranks = request.ranks();
        var wetTiles = WetTiles.of(request.domain(), request.options(), request.scope());
        for (int count = Math.max(ranks, wetTiles.cells.mostTiles(ranks)); ; count--) {
            int[] pieces = FmsLayout.layout(grid.size(0), grid.size(1), count);
            double shape = (double) grid.size(0) * pieces[1] / grid.size(1) / pieces[0];
            if (count > ranks
                    && (Math.max(shape, 1 / shape) > MOST_OBLONG
                            || pieces[0] > grid.size(0)
                            || pieces[1] > grid.size(1))) {
                continue;
            }
            Tiling tiling = tiling(grid, pieces[0], pieces[1], request.options());
            var used = new BitSet();
            Arrays.stream(wetTiles.of(tiling)).forEach(used::set);
            for (int spare = ranks - used.cardinality(), tile = count; spare > 0; spare--) {
                tile = used.previousClearBit(tile - 1);
                used.set(tile);
            }
            if (used.cardinality() == ranks) {
                return tiling.partition(used.stream().toArray());
            }
        }
    }
}
