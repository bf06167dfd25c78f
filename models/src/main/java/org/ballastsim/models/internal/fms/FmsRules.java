package org.ballastsim.models.internal.fms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.ModelCheck;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The conditions on which FMS stops, from its mpp_define_domains2D, and those that MOM6's MOM_domains adds. */
final class FmsRules implements ModelRules {
    /** The cells round a tile that MOM6's own table wants to be land too. */
    static final int MOM6_MASK_HALO = 2;

    private static final List<String> VERSIONS = List.of("fms", "mom6", "mom5");
    private static final int MOM6_HALO = 4;

    static String version(Setting options) {
        return ModelCheck.version(options, "fms")
                .map(named -> named.oneOf("version", VERSIONS))
                .orElse(VERSIONS.get(0));
    }

    @Override
    public List<String> versions() {
        return VERSIONS;
    }

    @Override
    public String title(String version) {
        return version.toUpperCase(Locale.ROOT);
    }

    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String version) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            return List.of();
        }
        var grid = (Grid) request.domain().topology();
        List<String> reasons = new ArrayList<>();
        if (grid.boundary(1) == Boundary.TRIPOLE_T) {
            reasons.add("it folds a grid only along the top of the last row; write the boundary as tripole");
        }
        fault(grid, tiling.columns(), tiling.rows(), version).ifPresent(reasons::add);
        boolean readsTable =
                !request.options().getOr("mask_table", "auto").text().equals("auto");
        if (version.equals("mom6") && reasons.isEmpty() && (readsTable || partition.ranks() < tiling.count())) {
            int[] plain = FmsLayout.layout(grid.size(0), grid.size(1), partition.ranks());
            fault(grid, plain[0], plain[1], version)
                    .ifPresent(fault -> reasons.add("beside a mask table, recent releases also cut the grid "
                            + plain[0] + " x " + plain[1] + " for their " + Wording.count(partition.ranks(), "rank")
                            + ", and there " + fault));
        }
        return reasons;
    }

    /** What is wrong with a layout. MOM6 cuts a grid of half the cells each way in the same layout, for its output. */
    static Optional<String> fault(Grid grid, int columns, int rows, String version) {
        int nx = grid.size(0);
        int ny = grid.size(1);
        boolean folds = grid.boundary(1).isFold();
        boolean halves = version.equals("mom6");
        if (folds && nx % 2 != 0) {
            return Optional.of("a tripole fold needs an even number of cells along x, and the grid has " + nx);
        } else if (halves && (nx < MOM6_HALO || (folds && nx / columns < MOM6_HALO && nx / 2 <= MOM6_HALO))) {
            return Optional.of("the " + grid + " grid is too narrow for its usual halo of " + MOM6_HALO);
        } else if (halves && (columns > nx / 2 || rows > ny / 2)) {
            return Optional.of(
                    "it needs tiles at least 2 cells across, for its output at half the resolution; use fewer");
        } else if (halves && folds && nx % 4 != 0) {
            return Optional.of("a tripole fold needs a multiple of 4 cells along x, and the grid has " + nx);
        } else if (folds && !(mirrors(nx, columns) && (!halves || mirrors(nx / 2, columns)))) {
            return Optional.of(
                    columns + " columns do not mirror each other at the fold; use an even number, or wider tiles");
        }
        return Optional.empty();
    }

    private static boolean mirrors(int cells, int columns) {
        int[] widths = FmsLayout.split(cells, columns);
        return IntStream.range(0, columns).allMatch(column -> widths[column] == widths[columns - 1 - column]);
    }

    @Override
    public List<String> cautions(Partition partition, PartitionRequest request, String version) {
        List<String> cautions = new ArrayList<>();
        Domain domain = request.domain();
        if (version.equals("mom5") || !(partition.rule() instanceof Tiling tiling)) {
            return cautions;
        }
        var grid = (Grid) domain.topology();
        int[] owners = tiling.owners(partition);
        int top = tiling.count() - tiling.columns();
        if (grid.boundary(1).isFold()
                && IntStream.range(top, tiling.count())
                        .anyMatch(tile -> owners[tile] == Partition.UNOWNED
                                && owners[tiling.count() - 1 - (tile - top)] != Partition.UNOWNED)) {
            cautions.add("a tile on the fold is masked while its mirror image runs, on which MOM6 may divide by zero;"
                    + " mask_table: auto with version: mom6 masks none there");
        }
        if (domain.wetCount() < domain.cells()
                && request.options().find("mask_halo").isEmpty()
                && Arrays.stream(new WetCellTable(domain, grid).wetTiles(tiling, MOM6_MASK_HALO))
                        .anyMatch(tile -> owners[tile] == Partition.UNOWNED)) {
            cautions.add("a tile is masked within 2 cells of the sea, where MOM6's own tables keep a halo of 2;"
                    + " mask_table: auto with version: mom6 does too");
        }
        return cautions;
    }
}
