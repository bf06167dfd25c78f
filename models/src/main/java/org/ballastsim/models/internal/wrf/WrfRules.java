package org.ballastsim.models.internal.wrf;

import java.util.List;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.folder.LayoutPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.Wording;

/** The condition on which WRF stops, from its module_check_a_mundo. */
final class WrfRules implements ModelRules {
    private static final List<String> VERSIONS = List.of("4", "3");
    private static final int NARROWEST = 10;

    @Override
    public List<String> versions() {
        return VERSIONS;
    }

    @Override
    public String title(String version) {
        return "WRF " + version;
    }

    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String version) {
        if (!version.matches("[34](\\.\\d+)*")) {
            throw request.options().require("version").error(Wording.unknown("version", version, VERSIONS));
        }
        if (!(partition.rule() instanceof Tiling tiling)) {
            return List.of();
        }
        int least = version.startsWith("3") ? 1 : NARROWEST;
        return LayoutPartitioner.grids(request).stream()
                .filter(size -> size[0] / tiling.columns() < least || size[1] / tiling.rows() < least)
                .map(size -> "a layout of " + tiling + " leaves patches under " + Wording.count(least, "point")
                        + " across on the domain of " + size[0] + " x " + size[1] + "; use at most "
                        + Math.max(1, size[0] / least) + " x " + Math.max(1, size[1] / least))
                .toList();
    }
}
