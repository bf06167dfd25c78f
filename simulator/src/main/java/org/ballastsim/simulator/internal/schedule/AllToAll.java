package org.ballastsim.simulator.internal.schedule;

import java.util.Arrays;

/** Each of some ranks sends one message to every other. It is a formula, since a list would grow with the square. */
public final class AllToAll implements Traffic {
    private final double[] bytes;
    private final boolean packed;
    private final double oneOfEach;
    private final RankSet members;
    private final int ranks;

    /**
     * Keeps the array.
     *
     * @param bytes the size of each rank's messages, which are sent even if it is 0
     * @param packed whether the model copies the data into and out of buffers
     */
    public AllToAll(double[] bytes, boolean packed) {
        this(bytes, packed, RankSet.ALL, bytes.length);
    }

    private AllToAll(double[] bytes, boolean packed, RankSet members, int ranks) {
        this.bytes = bytes;
        this.packed = packed;
        this.members = members;
        this.ranks = ranks;
        oneOfEach = Arrays.stream(bytes).sum();
    }

    @Override
    public AllToAll among(RankSet some, int ofRanks) {
        return new AllToAll(bytes, packed, some, ofRanks);
    }

    public RankSet members() {
        return members;
    }

    @Override
    public int ranks() {
        return ranks;
    }

    @Override
    public int sends(int rank) {
        return members.contains(rank) ? bytes.length - 1 : 0;
    }

    @Override
    public int destination(int rank, int n) {
        int ahead = members.indexOf(rank) + 1 + n;
        return members.rank(ahead < bytes.length ? ahead : ahead - bytes.length);
    }

    @Override
    public double bytes(int rank, int n) {
        return members.contains(rank) ? bytes[members.indexOf(rank)] : 0;
    }

    @Override
    public double packedBytes(int rank) {
        return packed ? bytes(rank, 0) * sends(rank) : 0;
    }

    @Override
    public double unpackedBytes(int rank) {
        return packed && members.contains(rank) ? oneOfEach - bytes(rank, 0) : 0;
    }

    @Override
    public long totalMessages() {
        return (long) bytes.length * (bytes.length - 1);
    }

    @Override
    public double totalBytes() {
        return oneOfEach * (bytes.length - 1);
    }
}
