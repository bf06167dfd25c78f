package org.ballastsim.simulator.internal.expression;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.internal.partition.Rectangles;

/**
 * The size and shape of each patch, by the names that a cost per patch knows them by. Each is worked out on first use.
 */
public final class PatchShapes {
    public static final String GHOSTS = "patch_ghosts";
    public static final String CELLS = "patch_cells";

    /** The first three are the extents along the axes. */
    public static final List<String> NAMES = List.of("patch_nx", "patch_ny", "patch_nz", CELLS, GHOSTS);

    private final Topology topology;
    private final Optional<Rectangles> rectangles;
    private final Supplier<Groups> cells;
    private final int count;
    private final Map<String, double[]> known = new ConcurrentHashMap<>();

    public PatchShapes(Topology topology, Groups cells) {
        this(topology, Optional.empty(), () -> cells);
    }

    public PatchShapes(Topology topology, Partition partition) {
        this(topology, partition.rectangles(), partition::patchCells);
    }

    private PatchShapes(Topology topology, Optional<Rectangles> rectangles, Supplier<Groups> cells) {
        this.topology = topology;
        this.rectangles = rectangles;
        this.cells = cells;
        count = rectangles.map(Rectangles::count).orElseGet(() -> cells.get().count());
    }

    public int count() {
        return count;
    }

    /** A group for each patch, with its own number as the only member; an empty patch has none. */
    public Groups occupied() {
        return Groups.by(
                IntStream.range(0, count)
                        .map(patch -> size(patch) > 0 ? patch : -1)
                        .toArray(),
                count);
    }

    /** A mesh has no extents. */
    public boolean has(String name) {
        return topology instanceof Grid || name.equals(CELLS) || name.equals(GHOSTS);
    }

    public double[] of(String name) {
        return known.computeIfAbsent(
                name,
                any -> IntStream.range(0, count)
                        .mapToDouble(patch -> switch (name) {
                            case CELLS -> size(patch);
                            case GHOSTS -> size(patch) == 0 ? 0 : ghosts(patch);
                            default -> extent(patch, NAMES.indexOf(name));
                        })
                        .toArray());
    }

    private int size(int patch) {
        return rectangles.isPresent()
                ? rectangles.get().size(patch)
                : cells.get().size(patch);
    }

    private IntStream members(int patch) {
        Groups all = cells.get();
        return IntStream.range(all.start(patch), all.end(patch)).map(all::member);
    }

    /**
     * It counts the columns or rows that the patch has cells in, so one that lies across a wrap is not as wide as the
     * grid.
     */
    private int extent(int patch, int axis) {
        if (rectangles.isPresent()) {
            return axis < 2 ? rectangles.get().length(patch, axis) : 1;
        }
        var used = new BitSet();
        members(patch).forEach(cell -> used.set(((Grid) topology).index(cell, axis)));
        return used.cardinality();
    }

    private int ghosts(int patch) {
        if (rectangles.isPresent() && ((Grid) topology).dimensions() == 2) {
            return 2 * (extent(patch, 0) + extent(patch, 1)) + 4;
        }
        var reached = new LongOpenHashSet();
        members(patch).forEach(cell -> reach(cell, reached));
        return reached.size() - size(patch);
    }

    /** Adds a cell and those round it. A model stores ghost cells beyond the edge of a grid too, so those count. */
    private void reach(int cell, LongOpenHashSet reached) {
        if (topology instanceof Grid grid) {
            long[] strides = {1, grid.size(0) + 2L, (grid.size(0) + 2L) * (grid.size(1) + 2L)};
            for (int way = 0, ways = (int) Math.pow(3, grid.dimensions()); way < ways; way++) {
                long position = 0;
                for (int axis = 0, digits = way; axis < grid.dimensions(); axis++, digits /= 3) {
                    position += strides[axis] * (grid.index(cell, axis) + digits % 3);
                }
                reached.add(position);
            }
        } else if (topology instanceof Mesh mesh) {
            reached.add(cell);
            IntStream.range(0, mesh.degree(cell)).forEach(n -> reached.add(mesh.neighbour(cell, n)));
        }
    }
}
