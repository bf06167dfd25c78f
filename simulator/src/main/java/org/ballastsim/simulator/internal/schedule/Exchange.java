package org.ballastsim.simulator.internal.schedule;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** Messages between neighbours, listed one by one. They are numbered by sender, and then in the order of sending. */
public final class Exchange implements Traffic {
    /** The memory that a message takes in these arrays. Its size and the engines check for their own. */
    private static final int BYTES_A_MESSAGE = 10;

    private final int[] firstSent;
    private final int[] destinations;
    private final Sizes sizes;
    private final Sizes packed;
    private final Sizes unpacked;
    private final double totalBytes;
    private final Groups sources;

    /**
     * The exchange in which rank {@code from[n]} has {@code bytes[n]} for rank {@code to[n]}.
     *
     * <p>All that one rank has for another travels together, in {@code parts} equal messages, or in none if it is
     * empty. What a rank has for itself is packed but not sent.
     */
    public Exchange(int ranks, int[] from, int[] to, double[] bytes, int parts) {
        Groups bySender = Groups.by(from, ranks);
        var outgoing = new Outgoing(ranks);
        firstSent = new int[ranks + 1];
        packed = new Sizes(ranks);
        long messages = 0;
        for (int rank = 0; rank < ranks; rank++) {
            packed.set(rank, outgoing.gather(rank, bySender, to, bytes));
            messages += (long) outgoing.count() * parts;
            firstSent[rank + 1] = (int) messages;
        }
        requireRoom(messages);

        destinations = new int[(int) messages];
        sizes = new Sizes((int) messages);
        double[] unpacking = new double[ranks];
        for (int rank = 0; rank < ranks; rank++) {
            outgoing.gather(rank, bySender, to, bytes);
            for (int n = 0; n < outgoing.count(); n++) {
                for (int part = 0, message = firstSent[rank] + n * parts; part < parts; part++, message++) {
                    destinations[message] = outgoing.destination(n);
                    sizes.set(message, outgoing.bytes(n) / parts);
                }
                unpacking[outgoing.destination(n)] += outgoing.bytes(n);
            }
        }
        unpacked = new Sizes(ranks);
        IntStream.range(0, ranks).forEach(rank -> unpacked.set(rank, unpacking[rank]));
        sources = listSources();
        totalBytes = Arrays.stream(unpacking).sum();
        if (!Double.isFinite(totalBytes)) {
            throw new BadInputException("the messages are too large to count; check their sizes");
        }
    }

    private Exchange(Exchange own, RankSet some, int ranks) {
        firstSent = new int[ranks + 1];
        packed = new Sizes(ranks);
        unpacked = new Sizes(ranks);
        for (int rank = 0; rank < ranks; rank++) {
            int index = some.indexOf(rank);
            firstSent[rank + 1] = index < 0 ? firstSent[rank] : own.firstSent[index + 1];
            packed.set(rank, index < 0 ? 0 : own.packedBytes(index));
            unpacked.set(rank, index < 0 ? 0 : own.unpackedBytes(index));
        }
        destinations = Arrays.stream(own.destinations).map(some::rank).toArray();
        sizes = own.sizes;
        totalBytes = own.totalBytes;
        sources = listSources();
    }

    @Override
    public Exchange among(RankSet some, int ofRanks) {
        return new Exchange(this, some, ofRanks);
    }

    /** One exchange that carries the data of several. */
    public static Exchange merged(List<Exchange> exchanges, int parts) {
        var from = new IntArrayList();
        var to = new IntArrayList();
        var bytes = new DoubleArrayList();
        for (Exchange exchange : exchanges) {
            for (int rank = 0; rank < exchange.ranks(); rank++) {
                double kept = exchange.packedBytes(rank);
                for (int n = 0; n < exchange.sends(rank); n++) {
                    from.add(rank);
                    to.add(exchange.destination(rank, n));
                    bytes.add(exchange.bytes(rank, n));
                    kept -= exchange.bytes(rank, n);
                }
                from.add(rank);
                to.add(rank);
                bytes.add(Math.max(0, kept));
            }
        }
        return new Exchange(exchanges.get(0).ranks(), from.toIntArray(), to.toIntArray(), bytes.toDoubleArray(), parts);
    }

    private Groups listSources() {
        int[] starts = firstReceived();
        int[] next = starts.clone();
        int[] members = new int[destinations.length];
        for (int rank = 0; rank < ranks(); rank++) {
            for (int message = firstSent[rank]; message < firstSent[rank + 1]; message++) {
                members[next[destinations[message]]++] = rank;
            }
        }
        return new Groups(members, starts);
    }

    private static void requireRoom(long messages) {
        if (messages > Limits.ARRAY) {
            throw new BadInputException("one exchange has " + Wording.count(messages, "message")
                    + ", more than the limit of " + Wording.number(Limits.ARRAY));
        }
        Heap.require((double) messages * BYTES_A_MESSAGE, () -> "an exchange of " + Wording.count(messages, "message"));
    }

    @Override
    public int ranks() {
        return firstSent.length - 1;
    }

    /** A post that is awaited at once. */
    public List<Part> steps(PhaseLabel label) {
        return List.of(new Step.Post(label, this), new Step.Await(label, this));
    }

    /** The number of a rank's first message; for {@code ranks()}, the number of messages. */
    public int firstSent(int rank) {
        return firstSent[rank];
    }

    /** Whether either of two ranks sends to the other. */
    public boolean joins(int a, int b) {
        return sources.contains(a, b) || sources.contains(b, a);
    }

    /** For each rank, the source of each message that it receives, in rising order. */
    public Groups sources() {
        return sources;
    }

    @Override
    public int sends(int rank) {
        return firstSent[rank + 1] - firstSent[rank];
    }

    @Override
    public int destination(int rank, int n) {
        return destinations[firstSent[rank] + n];
    }

    @Override
    public double bytes(int rank, int n) {
        return sizes.of(firstSent[rank] + n);
    }

    @Override
    public double packedBytes(int rank) {
        return packed.of(rank);
    }

    @Override
    public double unpackedBytes(int rank) {
        return unpacked.of(rank);
    }

    @Override
    public long totalMessages() {
        return destinations.length;
    }

    @Override
    public double totalBytes() {
        return totalBytes;
    }

    /** What one sender has for each other rank, added up and in the order of sending. */
    private static final class Outgoing {
        private final double[] bytesAhead;
        private final IntArrayList ahead = new IntArrayList();
        private int sender;

        Outgoing(int ranks) {
            bytesAhead = new double[ranks];
        }

        /** Turns to a sender, and gives all its bytes, those for itself included. */
        double gather(int rank, Groups bySender, int[] to, double[] bytes) {
            for (int n = 0; n < count(); n++) {
                bytesAhead[ahead.getInt(n)] = 0;
            }
            ahead.clear();
            sender = rank;
            double all = 0;
            for (int position = bySender.start(rank); position < bySender.end(rank); position++) {
                int piece = bySender.member(position);
                int distance = Math.floorMod(to[piece] - rank, bytesAhead.length);
                all += bytes[piece];
                if (distance > 0 && bytes[piece] > 0) {
                    if (bytesAhead[distance] == 0) {
                        ahead.add(distance);
                    }
                    bytesAhead[distance] += bytes[piece];
                }
            }
            Arrays.sort(ahead.elements(), 0, count());
            return all;
        }

        int count() {
            return ahead.size();
        }

        int destination(int n) {
            return (sender + ahead.getInt(n)) % bytesAhead.length;
        }

        double bytes(int n) {
            return bytesAhead[ahead.getInt(n)];
        }
    }
}
