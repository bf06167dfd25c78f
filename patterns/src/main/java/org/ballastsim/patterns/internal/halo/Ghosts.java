package org.ballastsim.patterns.internal.halo;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.partition.PartitionRule;
import org.ballastsim.simulator.internal.schedule.Exchange;

/** The ghost cells of all patches, grouped by the rank that owns them and the rank that needs them. */
public final class Ghosts {
    /** The memory that one group takes in these arrays, with the room that their lists need to grow. */
    private static final int BYTES_A_GROUP = 24;

    private final int ranks;
    private final Groups cells;
    private final int[] owners;
    private final int[] receivers;

    /** The groups that a halo's {@code where} does not apply to. */
    private final BitSet unmasked = new BitSet();

    public Ghosts(Domain domain, Partition partition, HaloShape shape) {
        ranks = partition.ranks();
        var whole = new IntOpenHashSet();
        Lister lister = lister(domain, partition, shape, whole);
        var members = new IntArrayList();
        var starts = new IntArrayList();
        var from = new IntArrayList();
        var to = new IntArrayList();
        var found = new LongArrayList();
        for (int rank = 0, nextCheck = 1; rank < ranks; rank++) {
            whole.clear();
            collect(rank, partition, lister, found);
            for (int n = 0, previous = Partition.UNOWNED; n < found.size(); n++) {
                int owner = (int) (found.getLong(n) >> Integer.SIZE);
                if (owner != previous) {
                    unmasked.set(starts.size(), whole.contains(owner));
                    starts.add(members.size());
                    from.add(owner);
                    to.add(rank);
                    previous = owner;
                }
                members.add((int) found.getLong(n));
            }
            if (rank + 1 == nextCheck) {
                requireRoomForRest(rank + 1, members.size(), starts.size());
                nextCheck *= 2;
            }
        }
        starts.add(members.size());
        cells = new Groups(members.toIntArray(), starts.toIntArray());
        owners = from.toIntArray();
        receivers = to.toIntArray();
    }

    /** The size of a halo is known only once it is made, so the ranks done so far stand for the rest. */
    private void requireRoomForRest(int done, int ghosts, int groups) {
        if (done >= ranks / 64) {
            double bytes = 2.0 * Integer.BYTES * ghosts + (double) BYTES_A_GROUP * groups;
            Heap.require(bytes * (ranks - done) / done, () -> "a halo on " + Wording.count(ranks, "rank"));
        }
    }

    public Groups cells() {
        return cells;
    }

    /** The exchange in which each group of {@link #cells} weighs so many bytes. */
    public Exchange exchange(double[] bytes, int messages) {
        return new Exchange(ranks, owners, receivers, bytes, messages);
    }

    public BitSet unmasked() {
        return unmasked;
    }

    /** Adds a patch's ghost cells to a list, with the owner in the high half of each number. */
    private interface Lister {
        void list(int patch, int rank, LongArrayList found);
    }

    /** Finds ghost cells as the model does. It adds to {@code whole} the owners whose messages are never masked. */
    private static Lister lister(Domain domain, Partition partition, HaloShape shape, IntSet whole) {
        if (partition.rule() instanceof PartitionRule.WithHalo model) {
            return (patch, rank, found) -> model.ghosts(patch, shape.width(), shape.corners(), (from, cell, always) -> {
                int owner = partition.rankOfPatch(from);
                found.add((long) owner << Integer.SIZE | cell);
                if (always || owner == rank) {
                    whole.add(owner);
                }
            });
        }
        GhostFinder finder = shape.finder(domain, partition);
        return (patch, rank, found) ->
                finder.find(patch, cell -> found.add((long) partition.rankOf(cell) << Integer.SIZE | cell));
    }

    /** A cell counts once for each patch that needs it. */
    private static void collect(int rank, Partition partition, Lister lister, LongArrayList found) {
        found.clear();
        Groups patches = partition.rankPatches();
        for (int position = patches.start(rank); position < patches.end(rank); position++) {
            lister.list(patches.member(position), rank, found);
        }
        Arrays.sort(found.elements(), 0, found.size());
    }
}
