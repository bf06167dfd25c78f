package org.ballastsim.models.internal.cice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.partitioners.internal.tiling.DroppedCells;
import org.ballastsim.partitioners.internal.tiling.GridOptions;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.partition.Rectangles;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Takes the keys of CICE's {@code domain_nml}, and gives the blocks to the ranks that CICE would. */
final class CicePartitioner extends NamedPlugin implements ModelPartitioner {
    private static final String TYPE = "distribution_type";
    private static final String WEIGHT = "distribution_wght";
    private static final String SHAPE = "processor_shape";
    private static final String STAGGERING = "grid_ice";

    /** The first of each is CICE's default. */
    private static final Map<String, List<String>> CHOICES = Map.of(
            TYPE,
            Distributions.NAMES,
            WEIGHT,
            BlockWork.KINDS,
            SHAPE,
            RankGrid.SHAPES,
            STAGGERING,
            List.of("B", "C", "CD", "C_override_D"));

    CicePartitioner() {
        super(
                "cice",
                "CICE's own blocks, distributions and halo sizes",
                "block",
                TYPE,
                WEIGHT,
                SHAPE,
                STAGGERING,
                "max_blocks",
                "version");
    }

    @Override
    public List<String> fieldNames() {
        return List.of("latitude", "wght");
    }

    @Override
    public void warnOfMismatches(List<Setting> options, Consumer<String> warnings) {
        boolean mixed = options.stream()
                .anyMatch(keys -> !keys.getOr(STAGGERING, "B").text().equals("B"));
        for (Setting keys : options) {
            if (mixed && keys.find(STAGGERING).isEmpty()) {
                warnings.accept(keys.place() + ": this is for a B grid, unlike another variant, and may keep fewer"
                        + " blocks; give it a grid_ice");
            }
        }
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Grid grid = GridOptions.flatGrid(request, name());
        int[] size = GridOptions.pair(request.options().require("block"), request.scope());
        var blocks = new Blocks(grid, size[0], size[1]);
        Map<String, String> choices = new HashMap<>();
        keys().stream().filter(CHOICES::containsKey).forEach(key -> choices.put(key, choice(request, key)));
        int[] work = BlockWork.of(
                blocks,
                request.domain(),
                choice(request, WEIGHT),
                !choice(request, STAGGERING).equals("B"),
                weights(request),
                CiceVersion.of(request.options()));
        var assignment = new BlockAssignment(blocks, work, request.ranks());
        distribute(assignment, request);

        int[] blockOfPatch = assignment.blockOfPatch();
        var rule = new CiceDecomposition(blocks, blockOfPatch, choices);
        var patches = new Rectangles(blocks.cuts(0), blocks.cuts(1), blockOfPatch);
        var partition = new Partition(assignment.ranks, patches, assignment.rankOfPatch(), rule);
        checkMaxBlocks(partition, rule, request);
        checkBlocks(partition, request);
        return partition;
    }

    private static String choice(PartitionRequest request, String key) {
        List<String> choices = Objects.requireNonNull(CHOICES.get(key));
        return request.options().getOr(key, choices.get(0)).oneOf(key, choices).replace("C_override_D", "CD");
    }

    /** The other distributions ask only whether a block has any work, which needs no latitude. */
    private static Optional<Function<int[], double[]>> weights(PartitionRequest request) {
        String kind = choice(request, WEIGHT);
        String type = choice(request, TYPE);
        Setting option = request.options().getOr(WEIGHT, kind);
        boolean weighs = type.equals("rake") || type.equals("wghtfile");
        if (!weighs
                && (kind.equals("file")
                        || (type.equals("spacecurve")
                                && kind.equals("latitude")
                                && request.options().find(WEIGHT).isPresent()))) {
            request.warn(option.place() + ": " + type
                    + " only counts blocks, in CICE too; just rake and wghtfile balance their weights");
        }
        if (kind.startsWith("block") || (kind.equals("latitude") && !weighs)) {
            return Optional.empty();
        }
        String name = kind.equals("file") ? "wght" : "latitude";
        if (!request.scope().defines(name)) {
            throw option.error(kind + " weights need a field named " + name
                    + (kind.equals("file") ? "; add one" : ", in degrees at the U points; add one, or use block"));
        }
        Formula field = request.scope().formula(Setting.ofText(option.place(), name), Quantity.NUMBER);
        if (kind.equals("latitude")
                && Arrays.stream(field.values(0, request.domain().wetCells()))
                        .allMatch(degrees -> Math.abs(degrees) < 1.571)) {
            request.warn(
                    option.place() + ": no latitude is above 1.571; if they are radians, multiply them by 180 / pi");
        }
        return Optional.of(cells -> field.values(request.step(), cells));
    }

    private static void distribute(BlockAssignment assignment, PartitionRequest request) {
        Blocks blocks = assignment.blocks;
        Setting type = request.options().getOr(TYPE, choice(request, TYPE));
        String tiling = "the grid has " + blocks.columns() + " x " + blocks.rows() + " blocks";
        switch (type.text()) {
            case "roundrobin" -> Distributions.roundRobin(assignment, assignment.active());
            case "wghtfile" -> Distributions.byWeight(assignment);
            case "sectrobin" -> Distributions.sectRobin(assignment);
            case "rake" -> Rake.assign(assignment, rankGrid(assignment, request));
            case "spiralcenter" -> {
                if (Math.min(blocks.columns(), blocks.rows()) < 2) {
                    throw type.error(
                            "spiralcenter needs at least 2 blocks each way, but " + tiling + "; use smaller ones");
                }
                Distributions.roundRobin(assignment, assignment.active(Distributions.spiral(blocks)));
            }
            case "sectcart" -> {
                if (blocks.columns() % 2 != 0) {
                    throw type.error("CICE stops unless sectcart has an even number of blocks along x, but " + tiling);
                }
                Distributions.sectCart(assignment);
            }
            case "spacecurve" -> {
                if (!SpaceCurve.fits(blocks)) {
                    request.warn(type.place() + ": " + tiling
                            + ", with a prime factor above 5, so CICE silently uses cartesian");
                    Distributions.cartesian(assignment, rankGrid(assignment, request));
                    return;
                } else if (SpaceCurve.tilesASide(blocks) == 1) {
                    request.warn(type.place() + ": " + tiling
                            + ", with no common factor, so CICE's curve is just row after row");
                }
                SpaceCurve.assign(assignment);
            }
            default -> Distributions.cartesian(assignment, rankGrid(assignment, request));
        }
    }

    private static RankGrid rankGrid(BlockAssignment assignment, PartitionRequest request) {
        String shape = choice(request, SHAPE);
        RankGrid grid = RankGrid.chosen(shape, assignment.ranks, assignment.blocks);
        RankGrid asked = RankGrid.asked(shape, assignment.ranks);
        if (!grid.equals(asked)) {
            request.warn(request.options().getOr(SHAPE, shape).place() + ": " + shape + " asks for " + asked
                    + " ranks, but CICE silently takes " + grid + ", which divides its blocks evenly");
        }
        return grid;
    }

    private static void checkMaxBlocks(Partition partition, CiceDecomposition rule, PartitionRequest request) {
        CiceVersion version = CiceVersion.of(request.options());
        int held = RankCounts.mostPatches(partition);
        int needed = CiceRules.maxBlocks(partition, rule, version);
        Setting option = request.options().getOr("max_blocks", "-1");
        int slots =
                option.text().strip().equals("-1") ? needed : request.scope().count(option, 1);
        if (slots < held) {
            throw option.error("CICE stops, because a rank gets " + Wording.count(held, "block")
                    + "; raise max_blocks to " + needed + ", or make it -1");
        } else if (slots < needed) {
            request.warn(option.place() + ": CICE " + version
                    + " would stop, because it counts the blocks that it starts with; raise max_blocks to " + needed);
        } else if (slots > needed
                && (request.options().find("version").isPresent()
                        || slots > CiceRules.maxBlocks(partition, rule, CiceVersion.parse("6.5.0")))) {
            request.warn(option.place() + ": no rank gets more than " + Wording.count(held, "block")
                    + "; the rest only takes memory, and does not change the distribution");
        }
    }

    private static void checkBlocks(Partition partition, PartitionRequest request) {
        long idle = RankCounts.emptyRanks(partition);
        if (idle > 0) {
            request.warn(request.options().place() + ": CICE gives no block to " + idle + " of the "
                    + Wording.count(partition.ranks(), "rank"));
        }
        int dropped = DroppedCells.count(partition, request.domain());
        if (dropped > 0) {
            request.dropWetCells(request.options().place() + ": CICE silently drops "
                    + Wording.count(dropped, "wet cell") + ", in blocks whose weights all round to 0; scale wght up");
        }
    }
}
