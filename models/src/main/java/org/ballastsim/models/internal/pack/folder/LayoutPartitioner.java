package org.ballastsim.models.internal.pack.folder;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.GridOptions;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/**
 * A model that cuts each of its grids into the same columns and rows, one tile for each rank with x fastest, land and
 * all.
 */
public abstract class LayoutPartitioner extends NamedPlugin implements ModelPartitioner {
    protected LayoutPartitioner(String name, String description, String... keys) {
        super(name, description, keys);
    }

    /** The sizes of the pieces of one axis. Some are below 1 if there are too many pieces. */
    protected abstract int[] split(int cells, int pieces);

    /** The columns and rows if the user gives only the ranks. */
    protected abstract int[] layout(Grid grid, int ranks);

    @Override
    public Partition partition(PartitionRequest request) {
        Grid grid = GridOptions.flatGrid(request, name());
        Optional<Setting> layout = request.options().find("layout");
        int[] pieces = layout.map(given -> GridOptions.pair(given, request.scope()))
                .orElseGet(() -> layout(grid, request.ranks()));
        Setting blamed = layout.orElse(request.options());
        request.fixRanks(Limits.ranks((double) pieces[0] * pieces[1], blamed.place()), blamed);
        if (narrowest(grid.size(0), pieces[0]) < 1 || narrowest(grid.size(1), pieces[1]) < 1) {
            throw blamed.error("on the " + grid + " grid, a layout of " + pieces[0] + " x " + pieces[1]
                    + " leaves a tile empty; use fewer");
        }
        Tiling tiling = tiling(grid, pieces[0], pieces[1]);
        return tiling.partition(IntStream.range(0, tiling.count()).toArray());
    }

    private Tiling tiling(Grid grid, int columns, int rows) {
        return new Tiling(split(grid.size(0), columns), split(grid.size(1), rows));
    }

    /** The cells across the smallest piece of an axis. */
    public int narrowest(int cells, int pieces) {
        return pieces > cells ? 0 : Arrays.stream(split(cells, pieces)).min().orElseThrow();
    }

    /** The sizes along x and y of the domain's grid, and then those that the key {@code nests} lists. */
    public static List<int[]> grids(PartitionRequest request) {
        var grid = (Grid) request.domain().topology();
        Stream<int[]> nests = request.options().find("nests").stream()
                .flatMap(list -> list.items().stream())
                .map(nest -> GridOptions.pair(nest, request.scope()));
        return Stream.concat(Stream.of(new int[] {grid.size(0), grid.size(1)}), nests)
                .toList();
    }

    /**
     * The tiling of a partition that this model could make. Any other is refused, as one that {@code form} cannot
     * express.
     */
    public Tiling own(Partition partition, PartitionRequest request, String form) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            throw PartitionForm.refusal(form, "it is not a layout of rectangles", name());
        } else if (!tiling.hasCutsOf(tiling((Grid) request.domain().topology(), tiling.columns(), tiling.rows()))
                || !Arrays.equals(
                        tiling.owners(partition),
                        IntStream.range(0, tiling.count()).toArray())) {
            throw PartitionForm.refusal(form, "the model cuts or numbers a layout of " + tiling + " otherwise", name());
        }
        return tiling;
    }
}
