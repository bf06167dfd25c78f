package org.ballastsim.patterns.internal.halo;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** How far an exchange reaches from a patch. */
public record HaloShape(int width, boolean corners) {

    public static HaloShape ofHalo(Setting options, Scope scope) {
        return new HaloShape(
                scope.count(options.getOr("width", "1"), 0),
                options.getOr("corners", "true").isTrue());
    }

    public HaloShape times(int factor) {
        return new HaloShape((int) Math.min(Integer.MAX_VALUE, (long) width * factor), corners);
    }

    GhostFinder finder(Domain domain, Partition partition) {
        return new GhostFinder(
                partition,
                domain.topology() instanceof Grid grid
                        ? partition
                                .rectangles()
                                .<Reach>map(patches -> new RectangleReach(grid, patches, width, corners))
                                .orElseGet(() -> new GridReach(grid, partition, width, corners))
                        : new MeshReach((Mesh) domain.topology(), partition, width));
    }

    /** For each patch, the cells that any of some footprints makes its ghosts. */
    public static Groups ghosts(Set<HaloShape> shapes, Domain domain, Partition partition) {
        List<GhostFinder> finders =
                shapes.stream().map(shape -> shape.finder(domain, partition)).toList();
        var members = new IntArrayList();
        int[] starts = new int[partition.patchCells().count() + 1];
        for (int patch = 0; patch + 1 < starts.length; patch++) {
            var found = new IntArrayList();
            for (GhostFinder finder : finders) {
                finder.find(patch, found::add);
            }
            found.intStream().sorted().distinct().forEach(members::add);
            starts[patch + 1] = members.size();
        }
        return new Groups(members.toIntArray(), starts);
    }

    /** The cells that have a ghost cell within reach. Nearness is mutual, so they are other patches' ghosts. */
    public BitSet rim(Domain domain, Partition partition) {
        var rim = new BitSet();
        GhostFinder finder = finder(domain, partition);
        IntStream.range(0, partition.patchCells().count()).forEach(patch -> finder.find(patch, rim::set));
        if (domain.topology() instanceof Grid grid && grid.boundary(1) == Boundary.TRIPOLE_T) {
            // Only across this fold is it not mutual, so there each cell looks for itself.
            IntStream.range(0, grid.cells())
                    .filter(cell -> grid.size(1) - 1 - grid.index(cell, 1) <= width)
                    .forEach(cell -> rim.set(cell, seesAnotherPatch(grid, partition, cell)));
        }
        return rim;
    }

    private boolean seesAnotherPatch(Grid grid, Partition partition, int cell) {
        int[] reach = IntStream.range(0, Grid.AXES)
                .map(axis -> Math.min(width, 2 * grid.size(axis)))
                .toArray();
        for (int dk = -reach[2]; dk <= reach[2]; dk++) {
            for (int dj = -reach[1]; dj <= reach[1]; dj++) {
                for (int di = -reach[0]; di <= reach[0]; di++) {
                    int other =
                            grid.cellAt(grid.index(cell, 0) + di, grid.index(cell, 1) + dj, grid.index(cell, 2) + dk);
                    boolean onCross = (di != 0 ? 1 : 0) + (dj != 0 ? 1 : 0) + (dk != 0 ? 1 : 0) == 1;
                    if ((corners || onCross)
                            && other != Grid.OUTSIDE
                            && partition.patchOf(other) != Partition.UNOWNED
                            && partition.patchOf(other) != partition.patchOf(cell)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
