package org.ballastsim.simulator.internal.schedule;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ranks that take part in a step: all of a job's, or those of some components. The others pass over it. */
public final class RankSet {
    public static final RankSet ALL = new RankSet(new BitSet());

    private final BitSet members;
    private final int[] rising;
    private final int hash;

    private RankSet(BitSet members) {
        this.members = members;
        rising = members.stream().toArray();
        hash = members.hashCode();
    }

    /** At least one rank. */
    public static RankSet of(int first, int count, int stride) {
        var members = new BitSet();
        IntStream.range(0, count).forEach(n -> members.set(first + n * stride));
        return new RankSet(members);
    }

    public RankSet union(RankSet other) {
        if (isAll() || other.isAll() || equals(other)) {
            return isAll() ? this : other;
        }
        var both = (BitSet) members.clone();
        both.or(other.members);
        return new RankSet(both);
    }

    public boolean isAll() {
        return rising.length == 0;
    }

    public boolean contains(int rank) {
        return isAll() || members.get(rank);
    }

    /** How many they are in a job of so many ranks. */
    public int count(int ranks) {
        return isAll() ? ranks : rising.length;
    }

    /** The rank in the job of the n-th of them. */
    public int rank(int n) {
        return isAll() ? n : rising[n];
    }

    /** Which of them a rank of the job is. It is negative for any other. */
    public int indexOf(int rank) {
        return isAll() ? rank : Arrays.binarySearch(rising, rank);
    }

    /** Their part of an array over the job's ranks, which for all is that very array. */
    public long[] select(long[] byRank) {
        return isAll()
                ? byRank
                : Arrays.stream(rising).mapToLong(rank -> byRank[rank]).toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof RankSet set && members.equals(set.members));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
