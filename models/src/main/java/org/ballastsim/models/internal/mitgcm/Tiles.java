package org.ballastsim.models.internal.mitgcm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.partition.PartitionRule;

/** MITgcm's equal tiles on their ranks. Each tile that is not blank is a patch, in the order of the tiles' numbers. */
final class Tiles implements PartitionRule.WithHalo {
    /** The names in SIZE.h of a tile's cells, a rank's tiles and the ranks, each along x and y. */
    static final List<String> NAMES = List.of("sNx", "sNy", "nSx", "nSy", "nPx", "nPy");

    private static final int NUMBERS_A_LINE = 12;

    private final Facets facets;
    private final int[] sizes;
    private final Optional<int[]> blank;
    private final List<Facets.Tile> active;
    private final int[] patchOfCell;

    /**
     * The sizes go with {@link #NAMES}. The blank tiles are in order and count from 0; without exch2 there is no such
     * list.
     */
    Tiles(Facets facets, int[] sizes, Optional<int[]> blank, int cells) {
        this.facets = facets;
        this.sizes = sizes;
        this.blank = blank;
        List<Facets.Tile> all = facets.tiles(sizes[0], sizes[1]);
        active = IntStream.range(0, all.size())
                .filter(n ->
                        blank.filter(list -> Arrays.binarySearch(list, n) >= 0).isEmpty())
                .mapToObj(all::get)
                .toList();
        patchOfCell = new int[cells];
        Arrays.fill(patchOfCell, Partition.UNOWNED);
        IntStream.range(0, active.size())
                .forEach(patch ->
                        facets.cells(active.get(patch), sizes[0], sizes[1]).forEach(cell -> patchOfCell[cell] = patch));
    }

    /** The tiles of a partition that MITgcm could make. Any other is refused. */
    static Tiles of(Partition partition) {
        if (partition.rule() instanceof Tiles tiles) {
            return tiles;
        }
        throw PartitionForm.refusal("SIZE.h", "it is not one of equal tiles in MITgcm's order", "mitgcm");
    }

    /** As {@code w2_map_procs}: the tiles fill rows of nSx times nPx, and MPI numbers the ranks with y fastest. */
    Partition partition() {
        int row = sizes[2] * sizes[4];
        int[] owners = IntStream.range(0, active.size())
                .map(n -> n / row / sizes[3] + n % row / sizes[2] * sizes[5])
                .toArray();
        return new Partition(sizes[4] * sizes[5], patchOfCell, owners, this);
    }

    @Override
    public void ghosts(int patch, int width, boolean corners, Ghost ghost) {
        Facets.Tile tile = active.get(patch);
        int reach = Math.min(width, Math.max(facets.size(tile.facet(), 0), facets.size(tile.facet(), 1)));
        for (int j = -reach; j < sizes[1] + reach; j++) {
            boolean beside = j >= 0 && j < sizes[1];
            int margin = beside || corners ? reach : 0;
            for (int i = -margin; i < sizes[0] + margin; i = beside && i == -1 ? sizes[0] : i + 1) {
                int cell = facets.cellAt(tile.facet(), tile.i() + i, tile.j() + j);
                if (cell != Grid.OUTSIDE && patchOfCell[cell] != Partition.UNOWNED && patchOfCell[cell] != patch) {
                    ghost.accept(patchOfCell[cell], cell, false);
                }
            }
        }
    }

    Facets facets() {
        return facets;
    }

    /** The cells of a tile along x or y. */
    int size(int axis) {
        return sizes[axis];
    }

    /** Whether the grid is a slice of one cell along this axis, which needs no halo. */
    boolean isSlice(int axis) {
        return facets.count() == 1 && facets.size(0, axis) == 1;
    }

    boolean usesExch2() {
        return blank.isPresent();
    }

    /** The values of SIZE.h. */
    Map<String, Integer> sizes() {
        Map<String, Integer> named = new LinkedHashMap<>();
        IntStream.range(0, sizes.length).forEach(n -> named.put(NAMES.get(n), sizes[n]));
        return named;
    }

    /** The blank tiles as data.exch2 lists them, if there are any. MITgcm reads only the start of a long line. */
    Optional<String> blankList() {
        return blank.filter(list -> list.length > 0)
                .map(list -> IntStream.range(0, list.length)
                        .mapToObj(n -> (n > 0 && n % NUMBERS_A_LINE == 0 ? "\n    " : "") + (list[n] + 1) + ",")
                        .collect(Collectors.joining()));
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>(List.of("Build it again with this SIZE.h, and run it on "
                + Wording.count((long) sizes[4] * sizes[5], "rank") + "."));
        int all = active.size() + blank.map(list -> list.length).orElse(0);
        if (all > 2 * active.size()) {
            notes.add("Raise W2_maxNbTiles in W2_EXCH2_SIZE.h to " + all + ".");
        }
        return notes;
    }
}
