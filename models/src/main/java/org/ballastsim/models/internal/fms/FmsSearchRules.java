package org.ballastsim.models.internal.fms;

import java.util.List;
import java.util.Optional;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Searches FMS's layouts, each with the mask table that leaves out its tiles of land. */
final class FmsSearchRules implements SearchRules {
    private static final String TABLE = "mask_table";
    private static final String AUTO = "auto";

    @Override
    public List<String> usualKeys() {
        return List.of("layout");
    }

    @Override
    public List<String> choices(String key, Setting options) {
        return key.equals(TABLE) ? List.of(AUTO) : List.of();
    }

    /** A table in a file fits only one layout, so each candidate gets its own. */
    @Override
    public Setting forAnyLayout(Setting options, boolean usual) {
        return usual || options.find(TABLE).isPresent() ? options.with(TABLE, AUTO) : options;
    }

    @Override
    public List<List<Integer>> layouts(int fewest, int most, Domain domain, Setting options, Scope scope) {
        if (options.find(TABLE).isEmpty()) {
            return SearchRules.super.layouts(fewest, most, domain, options, scope);
        }
        var grid = (Grid) domain.topology();
        var wetTiles = WetTiles.of(domain, options, scope);
        return wetTiles.cells.layouts(
                fewest, most, (columns, rows) -> wetTiles.of(FmsLayout.tiling(grid, columns, rows)).length);
    }

    @Override
    public boolean fixesRanks(Setting options) {
        return SearchRules.super.fixesRanks(options)
                || !options.getOr(TABLE, AUTO).toString().equals(AUTO);
    }

    /** Models have crashed on tables that mask tiles within a halo's reach of the sea. */
    @Override
    public Optional<String> warning(Setting options, int widestHalo) {
        int masked = FmsRules.version(options).equals("mom6") ? FmsRules.MOM6_MASK_HALO : 1;
        return options.find(TABLE)
                .filter(table -> options.find("mask_halo").isEmpty() && widestHalo > masked)
                .map(table -> "tiles are masked up to " + Wording.count(masked, "cell")
                        + " from the sea, but a halo is " + widestHalo
                        + " wide; if your model needs those cells, give the partitioner mask_halo: " + widestHalo);
    }
}
