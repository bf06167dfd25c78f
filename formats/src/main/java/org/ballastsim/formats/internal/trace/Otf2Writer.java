package org.ballastsim.formats.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** Writes an OTF2 trace of an MPI run, as Vampir and Scalasca want one. Times are picoseconds. */
public final class Otf2Writer {
    private static final long NONE = -1;
    private static final byte USER = 1;
    private static final byte FUNCTION = 1;

    /** The roles of regions, by the starts of their names. */
    private static final Map<String, Integer> ROLES = Map.of(
            "MPI_Barrier",
            15,
            "MPI_(Bcast|Scatter)",
            23,
            "MPI_(Reduce|Gather)",
            24,
            "MPI_All",
            25,
            "MPI_Scan",
            26,
            "MPI_(Send|Isend|Irecv)",
            28);

    private final Otf2Stream definitions = new Otf2Stream(false);
    private final List<Otf2Stream> ranks;
    private final Map<String, Integer> strings = new LinkedHashMap<>();
    private final Map<String, Integer> regions = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> communicators = new LinkedHashMap<>();
    private final List<Integer> sizes = new ArrayList<>();
    private int defined;
    private long length;

    public Otf2Writer(int count) {
        ranks = Stream.generate(() -> new Otf2Stream(true)).limit(count).toList();
        communicator(IntStream.range(0, count).boxed().toList());
    }

    /** The number of the communicator of some ranks. */
    public int communicator(List<Integer> members) {
        return communicators.computeIfAbsent(members, any -> {
            sizes.add(members.size());
            return communicators.size();
        });
    }

    private void event(int rank, long time, int kind, Object... attributes) {
        length = Math.max(length, time);
        ranks.get(rank).event(time, kind, attributes);
    }

    /** A region whose name starts with MPI_ is one of MPI's. */
    public void enter(int rank, long time, String region) {
        event(rank, time, Otf2Records.ENTER, regions.computeIfAbsent(region, any -> regions.size()));
    }

    public void leave(int rank, long time, String region) {
        event(rank, time, Otf2Records.LEAVE, Objects.requireNonNull(regions.get(region)));
    }

    /** A send that is over at once. */
    public void send(int rank, long time, int to, int tag, long bytes) {
        event(rank, time, Otf2Records.SEND, to, 0, tag, bytes);
    }

    public void startSend(int rank, long time, int to, int tag, long bytes, long request) {
        event(rank, time, Otf2Records.ISEND, to, 0, tag, bytes, request);
    }

    public void endSend(int rank, long time, long request) {
        event(rank, time, Otf2Records.ISEND_COMPLETE, request);
    }

    public void startReceive(int rank, long time, long request) {
        event(rank, time, Otf2Records.IRECV_REQUEST, request);
    }

    public void endReceive(int rank, long time, int from, int tag, long bytes, long request) {
        event(rank, time, Otf2Records.IRECV, from, 0, tag, bytes, request);
    }

    /** With a request, it is a non-blocking one. */
    public void startCollective(int rank, long time, OptionalLong request) {
        event(
                rank,
                time,
                request.isPresent() ? Otf2Records.COLLECTIVE_REQUEST : Otf2Records.COLLECTIVE_BEGIN,
                request.stream().boxed().toList());
    }

    /** A rooted one has its root at the communicator's first rank. */
    public void endCollective(
            int rank, long time, CollectiveCall call, int communicator, long bytes, OptionalLong request) {
        String name = nameOf(call);
        long all = bytes * Otf2Records.copies(call, sizes.get(communicator));
        event(
                rank,
                time,
                request.isPresent() ? Otf2Records.COLLECTIVE_COMPLETE : Otf2Records.COLLECTIVE_END,
                (byte) Otf2Records.OPERATIONS.indexOf(name),
                communicator,
                name.matches("Bcast|Gather|Scatter|Reduce") ? 0 : NONE,
                all,
                all,
                request.stream().boxed().toList());
    }

    /** MPI's name for it, without the prefix. */
    public static String nameOf(CollectiveCall call) {
        return Otf2Records.OPERATIONS.stream()
                .filter(name -> RecordingReader.collective(name) == call)
                .findFirst()
                .orElseThrow();
    }

    private void define(int kind, Object... attributes) {
        definitions.define(kind, attributes);
        defined++;
    }

    private int string(String text) {
        if (!strings.containsKey(text)) {
            define(Otf2Records.STRING, strings.size(), text);
        }
        return strings.computeIfAbsent(text, any -> strings.size());
    }

    /** Hands over each file by its path. {@code nodes} gives each rank's node. */
    public void finish(IntUnaryOperator nodes, BiConsumer<String, byte[]> folder) {
        define(Otf2Records.CLOCK, 1_000_000_000_000L, 0, length, NONE);
        define(Otf2Records.NODE, 0, string("Ballast"), string("machine"), NONE);
        IntStream.rangeClosed(
                        0, IntStream.range(0, ranks.size()).map(nodes).max().orElseThrow())
                .forEach(node -> define(Otf2Records.NODE, node + 1, string("node " + node), string("node"), 0));
        for (int rank = 0; rank < ranks.size(); rank++) {
            define(Otf2Records.PROCESS, rank, string("MPI Rank " + rank), (byte) 1, nodes.applyAsInt(rank) + 1, NONE);
        }
        for (int rank = 0; rank < ranks.size(); rank++) {
            define(
                    Otf2Records.LOCATION,
                    rank,
                    string("Master thread"),
                    (byte) 1,
                    ranks.get(rank).events(),
                    rank);
            folder.accept("traces/" + rank + ".evt", ranks.get(rank).finish());
            folder.accept("traces/" + rank + ".def", new Otf2Stream(false).finish());
        }
        defineRegions();
        defineCommunicators();
        folder.accept("traces.def", definitions.finish());
        folder.accept("traces.otf2", anchor());
    }

    private void defineRegions() {
        regions.forEach((name, number) -> {
            boolean isMpi = name.startsWith("MPI_");
            byte role = ROLES.entrySet().stream()
                    .filter(each -> name.matches(each.getKey() + ".*"))
                    .map(each -> each.getValue().byteValue())
                    .findFirst()
                    .orElse(FUNCTION);
            define(
                    Otf2Records.REGION,
                    number,
                    string(name),
                    string(""),
                    (byte) 0,
                    string(isMpi ? "MPI" : ""),
                    0,
                    0,
                    string(name),
                    role,
                    isMpi ? (byte) Otf2Records.MPI : USER,
                    0);
        });
    }

    private void defineCommunicators() {
        define(
                Otf2Records.GROUP,
                0,
                string(""),
                (byte) 6,
                ranks.size(),
                IntStream.range(0, ranks.size()).boxed().toList(),
                (byte) Otf2Records.ALL_LOCATIONS,
                (byte) Otf2Records.MPI,
                0);
        communicators.forEach((members, number) -> {
            define(
                    Otf2Records.GROUP,
                    number + 1,
                    string(""),
                    (byte) 4,
                    members.size(),
                    members,
                    (byte) Otf2Records.SOME_RANKS,
                    (byte) Otf2Records.MPI,
                    0);
            define(
                    Otf2Records.COMMUNICATOR,
                    number,
                    string(number == 0 ? "MPI_COMM_WORLD" : "group " + number),
                    number + 1,
                    number == 0 ? NONE : 0,
                    0);
        });
    }

    /**
     * The versions, the sizes of chunks, plain files, the counts, three texts, the properties, an identity, and the
     * end.
     */
    private byte[] anchor() {
        byte[] properties = "OTF2::MPI_COMMUNICATION_COMPLETE\0true\0".getBytes(UTF_8);
        ByteBuffer anchor = ByteBuffer.allocate(256)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) Otf2Records.CHUNK)
                .put((byte) Otf2Records.LITTLE_ENDIAN)
                .put("OTF2\0".getBytes(UTF_8))
                .put(new byte[] {3, 2, 3, 0, 0})
                .putLong(ranks.get(0).chunkSize())
                .putLong(definitions.chunkSize())
                .put(new byte[] {1, 1})
                .putLong(ranks.size())
                .putLong(defined)
                .put("\0Ballast\0simulated\0".getBytes(UTF_8))
                .putInt(1)
                .put(properties)
                .putLong(length)
                .putLong(0)
                .put(new byte[] {Otf2Records.END_OF_FILE, 1, 0});
        return Arrays.copyOf(anchor.array(), anchor.position());
    }
}
