package org.ballastsim.models.internal.nemo;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.GridEdges;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.folder.FolderScenario;
import org.ballastsim.models.internal.pack.folder.Land;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;

/**
 * The grid of a run of NEMO, and its land as far as the folder tells it.
 *
 * @param landIsGuess whether the run dropped subdomains, but no file here says which
 */
record NemoDomain(NemoLayout nemo, Land land, boolean landIsGuess) {
    private static final String REMEDY = "--mask names the domain_cfg file";

    static NemoDomain of(NemoSettings settings, RunFolder today, FolderScenario scenario, InitOptions options) {
        Optional<GridEdges> edges = options.mask()
                .or(settings::domainFile)
                .map(InputFile::of)
                .filter(NetCdf::isOne)
                .flatMap(file -> NetCdf.read(file, new NemoPack()::edges));
        var usual = new MaskFile.Options(
                Optional.of("bottom_level"),
                options.reading().size(),
                Optional.empty(),
                Optional.of(Water.where("> 0", "it counts the wet levels")));
        Optional<Land> mask = Land.ofFile(
                        settings.domainFile(), usual, edges.map(GridEdges::keys).orElse(Map.of()), options)
                .map(scenario::usesMask);
        Optional<NemoSubdomains> listed = settings.beside("layout.dat").map(NemoSubdomains::read);
        Optional<List<Integer>> size = mask.map(
                        land -> List.of(land.grid().size(0), land.grid().size(1)))
                .or(() -> listed.map(NemoSubdomains::size)
                        .map(whole -> whole.stream()
                                .map(cells -> cells - (settings.version().equals("4.0") ? 0 : 2 * settings.halo()))
                                .toList()))
                .or(() -> settings.ownSize().filter(any -> !settings.readsDomain()))
                .or(() -> settings.output().numbers("Ni0glo = #(?s:.{0,200}?)Nj0glo = #"))
                .or(() -> settings.output()
                        .numbers("jpiglo [=:] #(?s:.{0,200}?)jpjglo [=:] #")
                        .filter(any -> settings.version().equals("4.0")));
        if (mask.isPresent() || size.isEmpty()) {
            scenario.uses("--size");
        }
        Grid plain = MaskFile.grid(
                size.or(options.reading()::size)
                        .orElseThrow(() -> InputFile.of(today.folder())
                                .error("nothing here says how large the grid is; " + REMEDY
                                        + ", or --size NX,NY gives the size alone")),
                settings.namelist().file());
        NemoLayout nemo = edges.map(known -> layout(settings, plain, boundary(known.x()), boundary(known.y()), 0))
                .orElseGet(() -> guessEdges(settings, plain, listed, mask.isEmpty()));
        if (edges.isEmpty() && settings.readsDomain()) {
            scenario.assume("The grid is taken to be "
                    + (nemo.grid().boundary(1).isFold() ? "cyclic, with a fold" : "closed on all sides")
                    + ", since no file here says.");
        }
        if (settings.group("nambdy").isOn("ln_bdy", false)
                && settings.group("nambdy").isOn("ln_mask_file", false)) {
            scenario.assume("The mask of the open boundaries is not read, so NEMO may drop"
                    + " more subdomains than are dropped here.");
        }
        return mask.map(land -> new NemoDomain(nemo, land, false))
                .orElseGet(() -> withoutMask(nemo, settings, today, scenario));
    }

    private static Boundary boundary(String name) {
        return name.equals("tripoleT") ? Boundary.TRIPOLE_T : Boundary.valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** {@code ghosts} is 1 for a size that has the ghost cells of NEMO 4.0's cyclic and folded edges. */
    private static NemoLayout layout(NemoSettings settings, Grid plain, Boundary x, Boundary y, int ghosts) {
        int[] size = {Math.max(1, plain.size(0) - 2 * ghosts), Math.max(1, plain.size(1) - ghosts)};
        return new NemoLayout(new Grid(size, x, y), settings.halo(), false, settings.version());
    }

    /** A fold shows in the heights of the rows that a run has listed. */
    private static NemoLayout guessEdges(
            NemoSettings settings, Grid plain, Optional<NemoSubdomains> listed, boolean isWhole) {
        NemoLayout closed = layout(settings, plain, Boundary.CLOSED, Boundary.CLOSED, 0);
        int ghosts = isWhole && settings.version().equals("4.0") ? 1 : 0;
        return Stream.concat(
                        Stream.of(closed),
                        Stream.of(Boundary.TRIPOLE_T, Boundary.TRIPOLE)
                                .map(fold -> layout(settings, plain, Boundary.CYCLIC, fold, ghosts)))
                .filter(nemo -> listed.flatMap(run -> run.layout(nemo)).isPresent())
                .findFirst()
                .orElse(closed);
    }

    private static NemoDomain withoutMask(
            NemoLayout nemo, NemoSettings settings, RunFolder today, FolderScenario scenario) {
        Grid grid = nemo.grid();
        Land none = Land.ofBoxes(grid, List.of(), "All cells are water.", today.settings());
        if (!settings.readsDomain()) {
            return new NemoDomain(nemo, none, false);
        }
        int ranks = scenario.ranks(today);
        Optional<Tiling> stated = stated(nemo, settings).flatMap(pieces -> nemo.tiling(pieces.get(0), pieces.get(1)));
        Optional<int[]> dropped = stated.flatMap(tiling -> settings.beside("layout.dat")
                .map(NemoSubdomains::read)
                .filter(run -> run.layout(nemo).isPresent())
                .flatMap(run -> run.dropped(nemo, tiling)));
        Optional<Tiling> tiling = stated.or(() -> covering(nemo, ranks, none));
        int[] land = dropped.orElseGet(() ->
                IntStream.range(0, tiling.map(Tiling::count).orElse(0) - ranks).toArray());
        boolean isGuess = dropped.isEmpty() && land.length > 0;
        scenario.assume((land.length == 0
                        ? "No land is assumed"
                        : isGuess
                                ? "The run has dropped land that no file here describes, so the first"
                                        + " subdomains stand for it, and no other layout can be offered"
                                : "The only land that is known is that which layout.dat leaves out")
                + "; " + REMEDY + ".");
        // NEMO drops a subdomain only if the cells round it are land too.
        List<BoxField.Box> boxes = Arrays.stream(land)
                .mapToObj(tile -> Land.box(tiling.orElseThrow(), tile, 1, grid))
                .toList();
        return new NemoDomain(
                nemo,
                land.length == 0
                        ? none
                        : Land.ofBoxes(grid, boxes, "Water is all that the run did not drop.", today.settings()),
                isGuess);
    }

    /** The first layout of at least so many subdomains that NEMO would choose for some number of ranks with no land. */
    private static Optional<Tiling> covering(NemoLayout nemo, int ranks, Land none) {
        var wetCells = new WetCellTable(none.on(nemo.grid()), nemo.grid());
        return IntStream.iterate(ranks, more -> more <= 2 * ranks, more -> more + 1 + ranks / 100)
                .mapToObj(more -> nemo.choose(more, wetCells))
                .flatMap(Optional::stream)
                .filter(tiling -> tiling.count() >= ranks)
                .findFirst();
    }

    /** The columns and rows of a run, if its namelist or what it wrote says. */
    static Optional<List<Integer>> stated(NemoLayout nemo, NemoSettings settings) {
        return settings.layout()
                .or(() -> settings.beside("layout.dat")
                        .map(NemoSubdomains::read)
                        .map(run -> run.layout(nemo)
                                .orElseThrow(() -> run.file()
                                        .error("NEMO " + nemo.version() + " cuts no layout of the " + nemo.grid()
                                                + " grid into these subdomains; is it the file of another run?"))))
                .or(() -> settings.output().numbers("\\bjpni = #\\s+jpnj = #").filter(pieces -> !pieces.contains(0)));
    }

    /** The layout of a run. Empty if NEMO chooses it. */
    Optional<List<Integer>> layout(NemoSettings settings, int ranks, Path place) {
        return stated(nemo, settings)
                .or(() -> landIsGuess
                        ? covering(nemo, ranks, Land.ofBoxes(nemo.grid(), List.of(), "", place))
                                .map(tiling -> List.of(tiling.columns(), tiling.rows()))
                        : Optional.empty());
    }

    static Map<String, List<?>> onlyToday(Partition today, PartitionRequest request, int ranks) {
        return FolderScenario.onlyToday(today, request, ranks, REMEDY);
    }
}
