package org.ballastsim.models.internal.nemo;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.ModelCheck;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The conditions on which NEMO stops, from its mppini. */
final class NemoRules implements ModelRules {
    static final List<String> VERSIONS = List.of("4.2", "5.0", "4.0");

    /** NEMO 4.0 has room for so many, as {@code jpmaxngh}. */
    private static final int FOLD_NEIGHBOURS = 3;

    /** The rules that a release follows: 4.2.1 those of 4.2, and 5 those of 5.0. */
    static String family(String release) {
        return release.startsWith("5") ? "5.0" : release.substring(0, 3);
    }

    static String version(Setting options) {
        Optional<Setting> named = ModelCheck.version(options, "nemo");
        if (named.isPresent() && !named.get().text().matches("(4\\.[02]|5)(\\.\\d+)*")) {
            throw named.get().error(Wording.unknown("version", named.get().text(), VERSIONS));
        }
        return named.map(release -> family(release.text())).orElse(VERSIONS.get(0));
    }

    @Override
    public List<String> versions() {
        return VERSIONS;
    }

    @Override
    public String title(String version) {
        return "NEMO " + version;
    }

    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String release) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            return List.of();
        }
        Domain domain = request.domain();
        NemoLayout nemo = NemoLayout.of((Grid) domain.topology(), request.options(), request.scope(), family(release));
        int widest = 1 + List.of("4.0", "5.0", "4.2").indexOf(nemo.version());
        if (nemo.halo() > widest) {
            return List.of("its nn_hls cannot be above " + widest);
        }
        Optional<Tiling> own = nemo.tiling(tiling.columns(), tiling.rows());
        if (own.isEmpty()) {
            return List.of("in a layout of " + tiling + ", some subdomain is too small for its halo of " + nemo.halo()
                    + "; use fewer");
        }
        if (nemo.version().equals("4.0")
                && nemo.grid().boundary(1).isFold()
                && tiling.columns() > FOLD_NEIGHBOURS
                && IntStream.range(0, tiling.columns())
                        .anyMatch(tile -> own.get().end(tile, 0) - own.get().start(tile, 0) <= FOLD_NEIGHBOURS)) {
            return List.of("subdomains under 4 cells wide may have more than " + FOLD_NEIGHBOURS
                    + " neighbours across the fold; use fewer columns");
        }
        var wetCells = new WetCellTable(domain, nemo.grid());
        int[] needed = nemo.needed(own.get(), wetCells);
        if (needed.length > partition.ranks()) {
            return List.of("it keeps " + needed.length + " of the " + tiling + " subdomains, and has "
                    + Wording.count(partition.ranks(), "rank") + " for them; give it " + needed.length);
        }
        return nemo.dropsWater(own.get(), nemo.dealt(own.get(), needed, partition.ranks()), wetCells)
                ? List.of("under a fold it looks for land on other rows than it runs, and drops a subdomain of "
                        + tiling + " that has water; choose another layout")
                : List.of();
    }
}
