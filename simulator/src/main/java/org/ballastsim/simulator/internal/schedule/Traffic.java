package org.ballastsim.simulator.internal.schedule;

/** The messages of one post and await: who sends how many bytes to whom. */
public sealed interface Traffic permits Exchange, PairwiseRound, AllToAll {
    int ranks();

    /** How many messages a rank sends. */
    int sends(int rank);

    /** Where a rank's n-th message goes. They rise from its own rank + 1, and wrap round. */
    int destination(int rank, int n);

    /** The size of a rank's n-th message. */
    double bytes(int rank, int n);

    /** The bytes that a rank copies before it sends. */
    double packedBytes(int rank);

    /** The bytes that a rank copies after it has received. */
    double unpackedBytes(int rank);

    /** The same messages among some ranks of a larger job. */
    Traffic among(RankSet some, int ofRanks);

    long totalMessages();

    double totalBytes();

    /** Where each rank's messages start when all are listed by receiver, and last of all how many there are. */
    default int[] firstReceived() {
        int[] first = new int[ranks() + 1];
        for (int rank = 0; rank < ranks(); rank++) {
            for (int n = sends(rank) - 1; n >= 0; n--) {
                first[destination(rank, n) + 1]++;
            }
        }
        for (int rank = 0; rank < ranks(); rank++) {
            first[rank + 1] += first[rank];
        }
        return first;
    }
}
