package org.ballastsim.simulator.internal.schedule;

import java.util.Arrays;

/** Every rank sends one message to every other. It is a formula, since a list would grow with the square. */
public final class AllToAll implements Traffic {
    private final double[] bytes;
    private final boolean packed;
    private final double oneOfEach;

    /**
     * Keeps the array.
     *
     * @param bytes the size of each rank's messages, which are sent even if it is 0
     * @param packed whether the model copies the data into and out of buffers
     */
    public AllToAll(double[] bytes, boolean packed) {
        this.bytes = bytes;
        this.packed = packed;
        oneOfEach = Arrays.stream(bytes).sum();
    }

    @Override
    public int ranks() {
        return bytes.length;
    }

    @Override
    public int sends(int rank) {
        return bytes.length - 1;
    }

    @Override
    public int destination(int rank, int n) {
        int ahead = rank + 1 + n;
        return ahead < bytes.length ? ahead : ahead - bytes.length;
    }

    @Override
    public double bytes(int rank, int n) {
        return bytes[rank];
    }

    @Override
    public double packedBytes(int rank) {
        return packed ? bytes[rank] * sends(rank) : 0;
    }

    @Override
    public double unpackedBytes(int rank) {
        return packed ? oneOfEach - bytes[rank] : 0;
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
