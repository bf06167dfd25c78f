package org.ballastsim.models.internal.mitgcm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.DroppedCells;
import org.ballastsim.partitioners.internal.tiling.GridOptions;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** MITgcm's equal tiles, with the facets and the blank tiles of its package exch2. */
final class MitgcmPartitioner extends NamedPlugin implements ModelPartitioner {
    MitgcmPartitioner() {
        super(
                "mitgcm",
                "MITgcm's equal tiles, with the facets and blank tiles of exch2",
                "layout",
                "tile",
                "nSy",
                "facets",
                "links",
                "blank",
                "halo");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Grid grid = GridOptions.flatGrid(request, name());
        Setting options = request.options();
        boolean exch2 = Stream.of("facets", "links", "blank")
                .anyMatch(key -> options.find(key).isPresent());
        Facets facets = facets(request, grid);
        int[] layout = options.find("layout")
                .map(given -> GridOptions.pair(given, request.scope()))
                .orElseGet(() -> exch2 ? new int[] {request.ranks(), 1} : choose(grid, request));
        Setting blamed = options.find("layout").orElse(options);
        int ranks = Limits.ranks((double) layout[0] * layout[1], blamed.place());
        request.fixRanks(ranks, blamed);
        int[] tile = exch2 || options.find("tile").isPresent()
                ? GridOptions.pair(options.require("tile"), request.scope())
                : new int[] {Math.max(1, grid.size(0) / layout[0]), Math.max(1, grid.size(1) / layout[1])};
        if (IntStream.range(0, 2)
                .anyMatch(axis -> facets.commonSize(axis) % ((long) tile[axis] * (exch2 ? 1 : layout[axis])) != 0)) {
            throw options.find("tile")
                    .orElse(blamed)
                    .error("tiles of " + tile[0] + " x " + tile[1]
                            + (exch2
                                    ? " do not divide every facet"
                                    : " in a layout of " + layout[0] + " x " + layout[1] + " do not divide the " + grid
                                            + " grid")
                            + ", and MITgcm has only equal ones");
        }
        int rows = exch2 ? request.scope().count(options.getOr("nSy", "1"), 1) : grid.size(1) / tile[1] / layout[1];
        options.find("nSy").filter(any -> !exch2).ifPresent(given -> {
            throw given.error("this goes only with facets or blank; otherwise it follows from tile and layout");
        });
        int all = facets.tiles(tile[0], tile[1]).size();
        Optional<int[]> blank =
                exch2 ? Optional.of(blank(request, facets, tile, (long) ranks * rows)) : Optional.empty();
        int active = all - blank.map(list -> list.length).orElse(0);
        if (active == 0 || active % ((long) ranks * rows) != 0) {
            throw blamed.error("the " + active + " tiles that are not blank cannot be shared evenly by "
                    + Wording.count(ranks, "rank") + (rows > 1 ? " in " + rows + " rows each" : ""));
        }
        Partition partition = new Tiles(
                        facets,
                        new int[] {tile[0], tile[1], active / ranks / rows, rows, layout[0], layout[1]},
                        blank,
                        grid.cells())
                .partition();
        int dropped = DroppedCells.count(partition, request.domain());
        if (dropped > 0) {
            request.dropWetCells(options.place() + ": " + Wording.count(dropped, "wet cell")
                    + " would be in blank tiles or in no facet, and MITgcm takes those for land");
        }
        return partition;
    }

    private static Facets facets(PartitionRequest request, Grid grid) {
        Setting options = request.options();
        List<List<Integer>> sizes = options.find("facets")
                .map(list -> list.items().stream()
                        .map(size -> Arrays.stream(GridOptions.pair(size, request.scope()))
                                .boxed()
                                .toList())
                        .toList())
                .orElse(List.of(List.of(grid.size(0), grid.size(1))));
        List<List<Integer>> links = options.find("links")
                .map(list -> list.items().stream()
                        .map(edges -> edges.items().stream()
                                .map(MitgcmPartitioner::link)
                                .toList())
                        .toList())
                .orElse(sizes.size() == 1 ? Facets.PERIODIC : Facets.CUBE);
        return new Facets(sizes, links, grid, options.find("facets").orElse(options));
    }

    /** A link such as 3.4, as a whole number. */
    static int link(Setting written) {
        return (int) Math.round(10 * NamelistGroup.number(written));
    }

    /** With auto, as many tiles of land are blank as leaves a multiple of {@code shares}. */
    private static int[] blank(PartitionRequest request, Facets facets, int[] tile, long shares) {
        Optional<Setting> given = request.options().find("blank");
        int all = facets.tiles(tile[0], tile[1]).size();
        if (given.filter(value -> value.toString().equals("auto")).isPresent()) {
            int[] dry = facets.dryTiles(tile[0], tile[1], request.domain());
            return Arrays.copyOf(dry, (int) Math.max(0, dry.length - Math.floorMod(dry.length - all, shares)));
        }
        return given.stream()
                .flatMap(list -> list.oneOrMore().stream())
                .mapToInt(number -> {
                    int count = request.scope().count(number, 1);
                    if (count > all) {
                        throw number.error("there are only " + Wording.count(all, "tile"));
                    }
                    return count - 1;
                })
                .sorted()
                .distinct()
                .toArray();
    }

    /** MITgcm has no rule for this. Of the layouts that divide the grid, this has the shortest cuts. */
    private static int[] choose(Grid grid, PartitionRequest request) {
        int ranks = request.ranks();
        return IntStream.rangeClosed(1, ranks)
                .filter(columns ->
                        ranks % columns == 0 && grid.size(0) % columns == 0 && grid.size(1) % (ranks / columns) == 0)
                .mapToObj(columns -> new int[] {columns, ranks / columns})
                .min(Comparator.comparingInt(pair -> grid.size(0) / pair[0] + grid.size(1) / pair[1]))
                .orElseThrow(() -> request.options()
                        .error("no layout of " + Wording.count(ranks, "rank") + " divides the " + grid
                                + " grid, and MITgcm has only equal tiles"));
    }
}
