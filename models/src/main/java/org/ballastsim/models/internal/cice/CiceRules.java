package org.ballastsim.models.internal.cice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.Wording;

/** The conditions on which CICE stops, from its ice_init, ice_grid, ice_domain, ice_distribution and ice_boundary. */
final class CiceRules implements ModelRules {
    /** The first release that takes each value which not all of them do. */
    private static final Map<String, String> SINCE = Map.of(
            "spiralcenter",
            "6.0.0",
            "wghtfile",
            "6.0.0",
            "file",
            "6.0.0",
            "blockall",
            "6.4.0",
            "C",
            "6.4.0",
            "CD",
            "6.4.0",
            "blockfull",
            "6.6.1");

    /** CICE 5 is left out, since {@code init} can always tell it from its namelist. */
    @Override
    public List<String> versions() {
        return List.of(CiceVersion.ASSUMED, "6.5.0");
    }

    @Override
    public String title(String version) {
        return "CICE " + CiceVersion.parse(version);
    }

    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String release) {
        if (!(partition.rule() instanceof CiceDecomposition rule)) {
            return List.of();
        }
        CiceVersion version = CiceVersion.parse(release);
        Blocks blocks = rule.blocks();
        List<String> reasons = new ArrayList<>(atTheFold(rule, version));
        for (String key : List.of("distribution_type", "distribution_wght", "grid_ice")) {
            String since = SINCE.getOrDefault(rule.choice(key), "5");
            if (version.isBefore(since)) {
                reasons.add("it has no " + key + " " + rule.choice(key) + ", which came with " + since);
            }
        }
        Grid grid = blocks.grid();
        if (version.isBefore("6.2.0") && (grid.size(0) % blocks.width() == 1 || grid.size(1) % blocks.height() == 1)) {
            reasons.add(
                    "it takes the padding of a last block that is 1 cell across for real cells; choose another size");
        }
        String type = rule.choice("distribution_type");
        if (type.equals("rake") && version.isBefore("6.5.1") && RankCounts.emptyRanks(partition) > 0) {
            reasons.add("its rake cannot leave a rank without a block; use fewer ranks, or smaller blocks");
        }
        if (type.equals("spacecurve")
                && version.isBefore("6.2.0")
                && SpaceCurve.fits(blocks)
                && SpaceCurve.tilesASide(blocks) == 1) {
            reasons.add("its spacecurve needs a common factor, and the grid has " + blocks.columns() + " x "
                    + blocks.rows() + " blocks");
        }
        return reasons;
    }

    private static List<String> atTheFold(CiceDecomposition rule, CiceVersion version) {
        Blocks blocks = rule.blocks();
        Grid grid = blocks.grid();
        List<String> reasons = new ArrayList<>();
        if (!grid.boundary(1).isFold()) {
            return reasons;
        }
        int needed = grid.boundary(1) == Boundary.TRIPOLE_T ? 3 : 2;
        int top = grid.size(1) - (blocks.rows() - 1) * blocks.height();
        boolean anyKept = IntStream.range(0, blocks.columns())
                .anyMatch(column -> rule.patchOf(blocks.at(column, blocks.rows() - 1)) != Partition.UNOWNED);
        if (top < needed && anyKept) {
            reasons.add("the blocks at the tripole fold have " + Wording.count(top, "row") + ", and it needs " + needed
                    + "; choose another height for the blocks");
        }
        if (grid.size(0) % 2 != 0 && !version.isBefore("6.4.2")) {
            reasons.add("a tripole fold needs an even number of cells along x, and the grid has " + grid.size(0));
        }
        return reasons;
    }

    @Override
    public List<String> cautions(Partition partition, PartitionRequest request, String version) {
        return partition.rule() instanceof CiceDecomposition rule
                        && rule.blocks().grid().boundary(1).isFold()
                        && rule.blocks().width() == 1
                ? List.of("with blocks 1 cell wide, CICE may miss cells across the fold; make them wider")
                : List.of();
    }

    /**
     * The least {@code max_blocks} that runs. From 6.2.0 to 6.5.0, a rank's whole rectangle of blocks has to fit, land
     * and all, wherever the cartesian distribution is made. Before, rake needs room for the blocks that it starts with.
     */
    static int maxBlocks(Partition partition, CiceDecomposition rule, CiceVersion version) {
        int most = RankCounts.mostPatches(partition);
        Blocks blocks = rule.blocks();
        String type = rule.choice("distribution_type");
        boolean startsCartesian = type.equals("cartesian")
                || type.equals("rake")
                || (type.equals("spacecurve") && !SpaceCurve.fits(blocks));
        if (!startsCartesian || !version.isBefore("6.5.1")) {
            return most;
        }
        RankGrid ranks = RankGrid.chosen(rule.choice("processor_shape"), partition.ranks(), blocks);
        int[] held = new int[partition.ranks()];
        boolean countsLand = !version.isBefore("6.2.0");
        IntStream.range(0, blocks.count())
                .filter(block -> countsLand || rule.patchOf(block) != Partition.UNOWNED)
                .forEach(block -> held[ranks.rankOf(block, blocks)]++);
        return Arrays.stream(held).reduce(most, Math::max);
    }
}
