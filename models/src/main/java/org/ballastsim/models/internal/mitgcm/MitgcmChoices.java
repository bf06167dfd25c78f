package org.ballastsim.models.internal.mitgcm;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.input.Setting;

/** Lists the sizes of tile and the numbers of ranks that come near a budget. */
final class MitgcmChoices {
    /** Smaller tiles leave out more land, but each has its halo to work through. */
    private static final int MOST_TILES_A_RANK = 16;

    /** So many are tried, those with the least work for a rank first. */
    private static final int MOST = 60;

    private record Choice(Setting keys, double work) {}

    private final Facets facets;
    private final PartitionRequest request;
    private final int halo;
    private final int[] threads;

    private MitgcmChoices(Tiles today, PartitionRequest request) {
        facets = today.facets();
        this.request = request;
        halo = request.scope().count(request.options().require("halo"), 1);
        threads = Stream.of("threads_x", "threads_y")
                .mapToInt(name -> request.scope().defines(name)
                        ? request.scope().count(Keys.of(request.options().place(), name), 1)
                        : 1)
                .toArray();
    }

    static List<Setting> within(int ranks, Tiles today, PartitionRequest request) {
        var choices = new MitgcmChoices(today, request);
        return choices.sides(0)
                .boxed()
                .flatMap(nx -> choices.sides(1)
                        .boxed()
                        .flatMap(ny -> (today.usesExch2()
                                        ? choices.listed(nx, ny, ranks)
                                        : choices.laidOut(nx, ny, ranks))
                                .stream()))
                .sorted(Comparator.comparingDouble(Choice::work))
                .limit(MOST)
                .map(Choice::keys)
                .toList();
    }

    private IntStream sides(int axis) {
        int largest = facets.commonSize(axis);
        return IntStream.rangeClosed(Math.min(halo, largest), largest).filter(side -> largest % side == 0);
    }

    private Choice choice(Setting keys, int nx, int ny, int columns, int rows, int each) {
        return new Choice(
                Keys.with(Keys.with(keys, "layout", List.of(columns, rows)), "tile", List.of(nx, ny)),
                (double) each * (nx + 2 * halo) * (ny + 2 * halo));
    }

    /** Without exch2, each thread gets one tile. */
    private Optional<Choice> laidOut(int nx, int ny, int ranks) {
        int columns = facets.size(0, 0) / nx;
        int rows = facets.size(0, 1) / ny;
        return columns % threads[0] == 0
                        && rows % threads[1] == 0
                        && (long) columns * rows <= (long) ranks * threads[0] * threads[1]
                ? Optional.of(choice(request.options(), nx, ny, columns / threads[0], rows / threads[1], 1))
                : Optional.empty();
    }

    /** With exch2, each thread gets the fewest tiles that cover the water, on the fewest ranks that this needs. */
    private Optional<Choice> listed(int nx, int ny, int ranks) {
        int all = facets.tiles(nx, ny).size();
        int team = threads[0] * threads[1];
        int most = Math.max(MOST_TILES_A_RANK, 2 * facets.count());
        if (all > 4L * most * team * ranks) {
            return Optional.empty();
        }
        int wet = all - facets.dryTiles(nx, ny, request.domain()).length;
        return IntStream.rangeClosed(1, most)
                .map(each -> each * team)
                .filter(each -> (long) each * ranks >= wet && ((wet - 1) / each + 1) * each <= all)
                .mapToObj(each -> choice(
                        request.options().with("blank", "auto").with("nSy", "" + threads[1]),
                        nx,
                        ny,
                        (wet - 1) / each + 1,
                        1,
                        each))
                .findFirst();
    }
}
