package org.ballastsim.models.internal.nemo;

import java.util.Optional;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.GridOptions;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** NEMO's {@code jpni} by {@code jpnj} subdomains, less those that are all land. */
final class NemoPartitioner extends NamedPlugin implements ModelPartitioner {
    /** NEMO chooses the layout itself if either number is below 1. */
    static final String AUTOMATIC = "auto|\\[(0|\"-\\d+\"), .*|.*, (0|\"-\\d+\")]";

    NemoPartitioner() {
        super(
                "nemo",
                "NEMO's subdomains, without those on land; chooses the layout if given only ranks",
                "layout",
                "nn_hls",
                "xios",
                "version");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Grid grid = GridOptions.flatGrid(request, name());
        Setting options = request.options();
        NemoLayout nemo = NemoLayout.of(grid, options, request.scope());
        options.find("nn_hls")
                .filter(given -> request.scope().count(given, 1) != nemo.halo())
                .ifPresent(given -> request.warn(given.place() + ": NEMO 5 raises this to " + nemo.halo()));
        options.find("xios")
                .filter(given -> given.isTrue() != nemo.xios())
                .ifPresent(given -> request.warn(given.place() + ": this has no effect in NEMO 4.0"));
        var wetCells = new WetCellTable(request.domain(), grid);
        Optional<Setting> layout =
                options.find("layout").filter(given -> !given.toString().matches(AUTOMATIC));
        Tiling tiling = layout.map(given -> {
                    int[] pieces = GridOptions.pair(given, request.scope());
                    Limits.ranks((double) pieces[0] * pieces[1], given.place());
                    return nemo.tiling(pieces[0], pieces[1]);
                })
                .orElseGet(() -> nemo.choose(request.ranks(), wetCells))
                .orElseThrow(() -> layout.orElse(options)
                        .error("on the " + grid
                                + " grid, some subdomain would be smaller than NEMO allows; use fewer"));
        int[] needed = nemo.needed(tiling, wetCells);
        int stated = request.statedRanks().orElse(needed.length);
        if (stated < needed.length || nemo.dropsWater(tiling, nemo.dealt(tiling, needed, stated), wetCells)) {
            // NEMO would stop. If the ranks cover the subdomains that truly have water, the variant can run all the
            // same.
            int[] wet = nemo.nearWater(tiling, wetCells);
            boolean dropsWater = nemo.dropsWater(tiling, needed, wetCells);
            needed = dropsWater || stated >= wet.length ? wet : needed;
            stated = request.statedRanks().orElse(needed.length);
        }
        int ranks = stated < needed.length || (stated > tiling.count() && layout.isPresent())
                ? needed.length
                : Math.min(stated, tiling.count());
        if (layout.isPresent()) {
            request.fixRanks(ranks, layout.get());
        } else if (ranks < stated) {
            request.warn(options.place() + ": NEMO would choose " + tiling
                    + " subdomains, and stop because it has no use for " + Wording.count(stated, "rank")
                    + "; the variant runs on " + ranks);
        }
        if (ranks > needed.length) {
            request.warn(options.place() + ": only " + needed.length + " of the " + tiling
                    + " subdomains are needed, so NEMO gives land to " + Wording.count(ranks - needed.length, "rank"));
        }
        return tiling.partition(nemo.dealt(tiling, needed, ranks));
    }
}
