package org.ballastsim.formats.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** Reads the streams that Ballast's recorder writes: records of whole numbers, with seven bits in each byte. */
final class RecordingReader {
    private static final int START = 1;
    private static final int FRAME = 2;
    private static final int SITE = 3;
    private static final int GROUP = 4;
    private static final int SHAPE = 5;
    private static final int END = 6;
    private static final int FIRST_CALL = 8;
    private static final List<RankCalls.Kind> KINDS =
            List.of(RankCalls.Kind.SEND, RankCalls.Kind.RECEIVE, RankCalls.Kind.COLLECTIVE);
    private static final int DONE = 4;
    private static final int NUMBERS_AN_ITEM = 5;

    /** A call without its times, and the items that say what it starts and ends. */
    private record Shape(String function, int site, LongList items) {}

    private final InputFile file;
    private final TraceBuilder trace = new TraceBuilder();
    private final Map<List<Symbols.Address>, Integer> sites = new LinkedHashMap<>();
    private final Map<String, Long> epochs = new HashMap<>();
    private final Map<String, BitSet> processors = new HashMap<>();
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private int ranks;
    private long firstTimeOfDay;
    private long fromOtherThreads;

    private RecordingReader(Path path, SortedMap<Integer, List<byte[]>> blocks) {
        file = InputFile.of(path);
        blocks.tailMap(0).forEach((rank, own) -> {
            bytes = joined(own);
            try {
                readRank(rank);
            } catch (IndexOutOfBoundsException | ArithmeticException | IllegalArgumentException nonsense) {
                throw file.error("the calls of rank " + rank + " make no sense; are its files those of one run?");
            }
        });
    }

    private static ByteBuffer joined(List<byte[]> blocks) {
        ByteBuffer all = ByteBuffer.allocate(
                blocks.stream().mapToInt(block -> block.length).sum());
        blocks.forEach(all::put);
        return all.flip();
    }

    /** The names of the call sites, as far as the programs on this machine tell them. */
    static String names(Path folder, SortedMap<Integer, List<byte[]>> blocks) {
        return Symbols.lookUp(new RecordingReader(folder, blocks).sites.keySet());
    }

    static Trace read(Path path) {
        SortedMap<Integer, List<byte[]>> blocks = RecordingFile.read(path);
        var reader = new RecordingReader(path, blocks);
        TraceBuilder trace = reader.trace;
        if (trace.ranks.size() != Math.max(1, reader.ranks) || blocks.lastKey() >= reader.ranks) {
            throw reader.file.error(
                    reader.ranks == 0
                            ? "it is cut short before any MPI call"
                            : "it has the calls of only " + trace.ranks.size() + " of "
                                    + Wording.count(reader.ranks, "rank")
                                    + "; is it cut short, or did some nodes lack the recorder or its folder?");
        }
        var symbols = new Symbols(
                Files.isDirectory(path)
                        ? Symbols.lookUp(reader.sites.keySet())
                        : UTF_8.decode(joined(blocks.getOrDefault(RecordingFile.NAMES, List.of())))
                                .toString());
        int[] named = reader.sites.keySet().stream()
                .map(symbols::frames)
                .mapToInt(trace::site)
                .toArray();
        trace.ranks.forEach(rank -> rank.changeSites(site -> named[site]));
        trace.sharesCores =
                trace.ranks.stream()
                        .collect(Collectors.groupingBy(RankCalls::host, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .anyMatch(host -> host.getValue()
                                > reader.processors
                                        .getOrDefault(host.getKey(), new BitSet())
                                        .cardinality());
        if (reader.fromOtherThreads > 0) {
            trace.notes.add("Only the thread that started MPI is recorded; others made "
                    + Wording.count(reader.fromOtherThreads, "call") + ".");
        }
        return trace.finish(reader.file, false);
    }

    private long number() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes.get();
            number |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    private int small() {
        return Math.toIntExact(number());
    }

    private long time() {
        return Math.multiplyExact(number(), 1000);
    }

    private String text() {
        byte[] text = new byte[Math.min(small(), bytes.capacity())];
        bytes.get(text);
        return new String(text, UTF_8);
    }

    private int site(List<Symbols.Address> frames) {
        return sites.computeIfAbsent(frames, any -> sites.size());
    }

    /** A node's clock starts at any time, so it is first set by the time of day. */
    private RankCalls start() {
        int stated = small() == START ? small() : 0;
        if (stated < 1 || (ranks != 0 && stated != ranks)) {
            throw new IllegalArgumentException();
        }
        ranks = Limits.ranks(stated, file.line(0));
        String host = text();
        long clock = number();
        long timeOfDay = number();
        firstTimeOfDay = epochs.isEmpty() ? timeOfDay : firstTimeOfDay;
        for (int next = small(); next > 0; next = small()) {
            processors.computeIfAbsent(host, any -> new BitSet()).set(next - 1);
        }
        return new RankCalls(
                host,
                Math.multiplyExact(
                        1000, clock + epochs.computeIfAbsent(host, any -> timeOfDay - firstTimeOfDay - clock)));
    }

    private void readRank(int rank) {
        List<Symbols.Address> frames = new ArrayList<>();
        var ownSites = new IntArrayList();
        var groups = new IntArrayList(new int[] {RankCalls.NONE});
        Map<Integer, Shape> shapes = new HashMap<>();
        try {
            RankCalls calls = start();
            trace.ranks.add(calls);
            for (int record = small(); record != END; record = small()) {
                switch (record) {
                    case FRAME -> frames.add(new Symbols.Address(text(), number(), text()));
                    case SITE ->
                        ownSites.add(site(IntStream.range(0, small())
                                .mapToObj(n -> frames.get(small()))
                                .toList()));
                    case GROUP -> groups.add(trace.group(members()));
                    case SHAPE -> shapes.put(small(), shape(ownSites));
                    default ->
                        call(
                                Optional.ofNullable(shapes.get(record - FIRST_CALL))
                                        .orElseThrow(IllegalArgumentException::new),
                                calls,
                                groups);
                }
            }
            long end = Math.addExact(calls.end(), time());
            calls.add(RankCalls.NO_FUNCTION, site(List.of()), end, end, time());
            fromOtherThreads += number();
        } catch (BufferUnderflowException cut) {
            trace.unfinished.set(rank);
        }
    }

    private List<Integer> members() {
        var members = new IntArrayList();
        for (int count = small(); count > 0; count = small()) {
            int first = small();
            Objects.checkFromIndexSize(first, count, ranks);
            IntStream.range(first, first + count).forEach(members::add);
        }
        return members;
    }

    private Shape shape(IntArrayList ownSites) {
        String function = text().intern();
        if (number() == 0) {
            trace.unmodelled.add(function);
        }
        int site = ownSites.getInt(small());
        return new Shape(
                function,
                site,
                LongArrayList.toList(LongStream.range(0, number()).map(n -> number())));
    }

    private void call(Shape shape, RankCalls calls, IntArrayList groups) {
        long entry = Math.addExact(calls.end(), time());
        long work = time();
        long exit = Math.addExact(entry, time());
        LongList items = shape.items;
        for (int n = 0; n < items.size(); n += NUMBERS_AN_ITEM) {
            int kind = (int) items.getLong(n);
            int peer = Objects.checkIndex((int) items.getLong(n + 2), ranks + 1) - 1;
            int tag = (int) items.getLong(n + 3);
            if (kind != DONE) {
                RankCalls.Kind started = KINDS.get(kind - 1);
                RankCalls.Operation begun = calls.begin(
                        started, groups.getInt((int) items.getLong(n + 1)), peer, tag, items.getLong(n + 4));
                if (started == RankCalls.Kind.COLLECTIVE) {
                    begun.call = collective(shape.function);
                }
                continue;
            }
            RankCalls.Operation done =
                    calls.operations().get(calls.operations().size() - 1 - (int) items.getLong(n + 1));
            done.end = calls.count();
            if (done.kind == RankCalls.Kind.RECEIVE) {
                done.peer = peer;
                done.tag = tag;
            }
        }
        calls.add(shape.function, shape.site, entry, exit, work);
    }

    /** The plain collective that an MPI function is most like. */
    static CollectiveCall collective(String function) {
        String name = function.toUpperCase(Locale.ROOT)
                .replaceAll("^MPI_I?|[VW]$", "")
                .replace("BCAST", "BROADCAST")
                .replace("EXSCAN", "SCAN")
                .replaceFirst("REDUCE_SCATTER.*", "ALLREDUCE");
        return Arrays.stream(CollectiveCall.values())
                .filter(call -> call.name().equals(name))
                .findFirst()
                .orElse(CollectiveCall.BARRIER);
    }
}
