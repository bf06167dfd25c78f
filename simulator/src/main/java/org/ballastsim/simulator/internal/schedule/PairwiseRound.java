package org.ballastsim.simulator.internal.schedule;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A round of a collective in which each rank sends at most one message and receives at most one. */
public final class PairwiseRound implements Traffic {
    /** The destination of a rank that sends nothing. */
    public static final int NOBODY = -1;

    private final int ranks;
    private final IntUnaryOperator destination;
    private final IntToDoubleFunction bytes;
    private final @Nullable IntUnaryOperator packedSource;
    private final long totalMessages;
    private final double totalBytes;

    /** Both functions take the sender. No two senders may have the same destination. */
    public PairwiseRound(int ranks, IntUnaryOperator destination, IntToDoubleFunction bytes) {
        this(ranks, destination, bytes, null);
    }

    /** Every rank sends to the one so far ahead, wrapping round. If {@code packed}, the data is copied at both ends. */
    public static PairwiseRound shift(int ranks, int distance, IntToDoubleFunction bytes, boolean packed) {
        return new PairwiseRound(
                ranks,
                rank -> Math.floorMod(rank + distance, ranks),
                bytes,
                packed ? rank -> Math.floorMod(rank - distance, ranks) : null);
    }

    private PairwiseRound(
            int ranks,
            IntUnaryOperator destination,
            IntToDoubleFunction bytes,
            @Nullable IntUnaryOperator packedSource) {
        this.packedSource = packedSource;
        this.ranks = ranks;
        this.destination = destination;
        this.bytes = bytes;
        var served = new BitSet(ranks);
        double sum = 0;
        for (int rank = 0; rank < ranks; rank++) {
            int to = destination.applyAsInt(rank);
            if (to != NOBODY) {
                if (to == rank || to >= ranks || served.get(to)) {
                    throw new IllegalArgumentException("rank " + rank + " cannot be paired with rank " + to);
                }
                served.set(to);
                sum += bytes.applyAsDouble(rank);
            }
        }
        totalMessages = served.cardinality();
        totalBytes = sum;
    }

    @Override
    public int ranks() {
        return ranks;
    }

    @Override
    public int sends(int rank) {
        return destination.applyAsInt(rank) == NOBODY ? 0 : 1;
    }

    /** {@link #NOBODY} for a rank that sends nothing. */
    @Override
    public int destination(int rank, int n) {
        return destination.applyAsInt(rank);
    }

    @Override
    public double bytes(int rank, int n) {
        return bytes.applyAsDouble(rank);
    }

    @Override
    public double packedBytes(int rank) {
        return packedSource == null ? 0 : bytes.applyAsDouble(rank);
    }

    @Override
    public double unpackedBytes(int rank) {
        return packedSource == null ? 0 : bytes.applyAsDouble(packedSource.applyAsInt(rank));
    }

    @Override
    public long totalMessages() {
        return totalMessages;
    }

    @Override
    public double totalBytes() {
        return totalBytes;
    }

    @Override
    public PairwiseRound among(RankSet some, int ofRanks) {
        IntUnaryOperator source = packedSource;
        return new PairwiseRound(
                ofRanks,
                inJob(destination, some),
                rank -> some.contains(rank) ? bytes.applyAsDouble(some.indexOf(rank)) : 0,
                source == null
                        ? null
                        : rank -> some.contains(rank) ? some.rank(source.applyAsInt(some.indexOf(rank))) : rank);
    }

    private static IntUnaryOperator inJob(IntUnaryOperator destination, RankSet some) {
        return rank -> {
            int to = some.contains(rank) ? destination.applyAsInt(some.indexOf(rank)) : NOBODY;
            return to == NOBODY ? NOBODY : some.rank(to);
        };
    }
}
