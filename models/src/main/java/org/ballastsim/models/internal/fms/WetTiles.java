package org.ballastsim.models.internal.fms;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Tells which tiles an automatic mask table leaves to a rank: those with water in them or in a halo round them. */
final class WetTiles {
    final WetCellTable cells;
    private final int halo;

    /** MOM6 masks nothing on the fold, and to that end takes the top row for water. */
    WetTiles(Domain domain, boolean mom6, int halo) {
        this.halo = halo;
        var grid = (Grid) domain.topology();
        var wet = new BitSet();
        Arrays.stream(domain.wetCells()).forEach(wet::set);
        if (mom6 && grid.boundary(1).isFold()) {
            wet.set(grid.cells() - grid.size(0), grid.cells());
        }
        cells = new WetCellTable(new Domain(grid, wet, List.of()), grid);
    }

    static WetTiles of(Domain domain, Setting options, Scope scope) {
        boolean mom6 = FmsRules.version(options).equals("mom6");
        return new WetTiles(
                domain, mom6, scope.count(options.getOr("mask_halo", mom6 ? "" + FmsRules.MOM6_MASK_HALO : "1"), 0));
    }

    int[] of(Tiling tiling) {
        return cells.wetTiles(tiling, halo);
    }
}
