package org.ballastsim.formats.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.schedule.CollectiveCall;
import org.jspecify.annotations.Nullable;

/** Reads one rank of an OTF2 trace, from MPI_Init to MPI_Finalize. */
final class Otf2Reader {
    private static final int REGIONS = 3;
    private static final int COMMUNICATORS = 6;
    private static final long POLLING = 5_000_000;
    private static final Pattern POLL = Pattern.compile("MPI_(Test.*|.*robe)");
    private static final Pattern UNMODELLED =
            Pattern.compile("MPI_(Win_|File_|R?[Pp]ut|R?[Gg]et$|.*ccumulate|Fetch|Compare_and|I?[Nn]eighbor).*");

    /** A communicator's number in the trace that is built, and the rank of the job that each of its own is. */
    private record Communicator(int group, List<Integer> ranks, boolean isGlobal) {
        int inJob(long rank) {
            return rank < 0 ? RankCalls.NONE : isGlobal ? (int) rank : ranks.get((int) rank);
        }
    }

    private final Otf2Definitions definitions;
    private final TraceBuilder trace;
    private final int rank;
    private final Map<List<Long>, Long> mappings = new HashMap<>();
    private final NavigableMap<Long, Long> offsets = new TreeMap<>();
    private final Map<Long, Communicator> communicators = new HashMap<>();
    private final Deque<Trace.Frame> regions = new ArrayDeque<>();
    private final Map<Long, RankCalls.Operation> requests = new HashMap<>();
    private RankCalls calls = new RankCalls("", 0);
    private boolean begun;
    private boolean finalised;
    private int depthInMpi;
    private boolean hasOperations;
    private long now;
    private long entry;
    private long lastPoll = Long.MIN_VALUE / 2;

    private Otf2Reader(Otf2Definitions definitions, TraceBuilder trace, int rank) {
        this.definitions = definitions;
        this.trace = trace;
        this.rank = rank;
    }

    /** The file that names a trace, which may be given by its folder. */
    static Optional<Path> anchor(Path path) {
        File[] inside = path.toFile().listFiles();
        return (inside == null
                        ? Stream.of(path)
                        : Arrays.stream(inside).map(File::toPath).sorted())
                .filter(file -> Files.isRegularFile(file) && file.toString().endsWith(".otf2"))
                .findFirst();
    }

    static Trace read(Path anchor) {
        InputFile file = InputFile.of(anchor);
        ByteBuffer head = Otf2Records.bytes(file);
        if (head.limit() < 30
                || !UTF_8.decode(head.slice(2, 4)).toString().equals("OTF2")
                || Math.min(head.getLong(12), head.getLong(20)) < Otf2Records.CHUNK_HEAD) {
            throw file.error("this is not the anchor file of an OTF2 trace, or it is damaged");
        } else if (head.get(1) != Otf2Records.LITTLE_ENDIAN || head.get(28) != 1 || head.get(29) != 1) {
            throw file.error("only little-endian traces in plain files are read, and not SION's or compressed ones");
        }
        String stem = anchor.toString().replaceFirst("\\.otf2$", "");
        var definitions = new Otf2Definitions(InputFile.of(Path.of(stem + ".def")), head.getLong(20));
        var trace = new TraceBuilder();
        for (long location : definitions.ranks) {
            var reader = new Otf2Reader(definitions, trace, trace.ranks.size());
            InputFile own = InputFile.of(Path.of(stem, location + ".def"));
            if (own.exists()) {
                Otf2Records.read(own, head.getLong(20), false, reader::define);
            }
            Otf2Records.read(InputFile.of(Path.of(stem, location + ".evt")), head.getLong(12), true, reader::event);
            trace.ranks.add(reader.calls);
        }
        if (definitions.locations > trace.ranks.size()) {
            trace.notes.add("Only the main thread of each rank is read.");
        }
        return trace.finish(file, true);
    }

    /** A rank has numbers of its own for regions and communicators, and a clock of its own. */
    private void define(Otf2Records record, int kind) {
        if (kind == Otf2Records.MAPPING) {
            long type = record.octet();
            long count = record.number();
            boolean sparse = record.octet() == 1;
            for (long n = 0; n < count; n++) {
                mappings.put(List.of(type, sparse ? record.number() : n), record.number());
            }
        } else if (kind == Otf2Records.CLOCK_OFFSET) {
            offsets.put(record.full(), record.number());
        }
    }

    private long global(long type, long local) {
        return mappings.isEmpty() ? local : mappings.getOrDefault(List.of(type, local), local);
    }

    /** As in OTF2's library, the offset follows a line through the two nearest that were measured. */
    private long picoseconds(long ticks) {
        long offset = 0;
        if (offsets.size() > 1) {
            Map.Entry<Long, Long> after = Objects.requireNonNull(
                    offsets.ceilingEntry(Math.max(offsets.firstKey() + 1, Math.min(offsets.lastKey(), ticks))));
            Map.Entry<Long, Long> before = Objects.requireNonNull(offsets.lowerEntry(after.getKey()));
            offset = before.getValue()
                    + Math.round((double) (after.getValue() - before.getValue())
                            * (ticks - before.getKey())
                            / (after.getKey() - before.getKey()));
        }
        return Math.round(
                (double) (ticks + offset - definitions.firstTick) * (1e12 / (double) definitions.ticksASecond));
    }

    private void event(Otf2Records record, int kind) {
        if (kind == Otf2Records.TIME) {
            now = picoseconds(record.full());
            calls = begun ? calls : new RankCalls("", now);
            begun = true;
        } else if (kind == Otf2Records.ENTER && !finalised) {
            enter(definitions.regionName(global(REGIONS, record.number())));
        } else if (kind == Otf2Records.LEAVE && !finalised) {
            leave(definitions.regionName(global(REGIONS, record.number())));
        } else if (depthInMpi > 0 && !finalised) {
            operation(record, kind);
        }
    }

    private void add(String function, long from) {
        calls.add(function, trace.site(List.copyOf(regions)), from, now, Math.max(0, from - calls.end()));
    }

    private void endWork() {
        if (now > calls.end()) {
            add(RankCalls.NO_FUNCTION, now);
        }
    }

    private void enter(String name) {
        if (depthInMpi > 0 || name.startsWith("MPI_")) {
            entry = depthInMpi++ > 0 || now - lastPoll < POLLING ? entry : now;
            finalised = name.equals("MPI_Finalize");
        }
        if (depthInMpi == 0 || finalised) {
            endWork();
            regions.push(new Trace.Frame(name, ""));
        }
    }

    /** Polls that find nothing count as the start of the call that follows them at once. */
    private void leave(String name) {
        if (depthInMpi == 0) {
            endWork();
            regions.poll();
        } else if (--depthInMpi == 0) {
            lastPoll = !hasOperations && POLL.matcher(name).matches() ? now : Long.MIN_VALUE / 2;
            if (name.matches("MPI_Init(_thread)?")) {
                calls = new RankCalls("", now);
            } else if (lastPoll != now) {
                add(name, entry);
            }
            if (UNMODELLED.matcher(name).matches()) {
                trace.unmodelled.add(name);
            }
            hasOperations = false;
        }
    }

    private Communicator communicator(long local) {
        return communicators.computeIfAbsent(local, any -> {
            Otf2Definitions.Group group = definitions.groups.get(
                    definitions.groupOfCommunicator.getOrDefault(global(COMMUNICATORS, local), -1L));
            // Messages between two groups, which have no definition of this kind, are left unmatched.
            List<Integer> ranks = group == null
                    ? Collections.nCopies(definitions.ranks.size(), RankCalls.NONE)
                    : group.type() == Otf2Records.ONE_RANK
                            ? List.of(rank)
                            : group.members().stream()
                                    .map(member -> group.type() == Otf2Records.ALL_LOCATIONS
                                            ? definitions.ranks.indexOf(member)
                                            : Objects.checkIndex(member.intValue(), definitions.ranks.size()))
                                    .toList();
            return new Communicator(
                    group == null ? RankCalls.NONE : trace.group(ranks), ranks, group != null && group.isGlobal());
        });
    }

    private void operation(Otf2Records record, int kind) {
        switch (kind) {
            case Otf2Records.SEND, Otf2Records.ISEND, Otf2Records.RECV, Otf2Records.IRECV -> message(record, kind);
            case Otf2Records.IRECV_REQUEST -> requests.put(record.number(), begin(RankCalls.Kind.RECEIVE));
            case Otf2Records.COLLECTIVE_REQUEST -> requests.put(record.number(), begin(RankCalls.Kind.COLLECTIVE));
            case Otf2Records.ISEND_COMPLETE -> end(requests.remove(record.number()), RankCalls.Kind.SEND);
            case Otf2Records.COLLECTIVE_END, Otf2Records.COLLECTIVE_COMPLETE -> collective(record, kind);
            default -> {}
        }
    }

    /** What it is for is told only at its end. */
    private RankCalls.Operation begin(RankCalls.Kind kind) {
        return calls.begin(kind, RankCalls.NONE, RankCalls.NONE, 0, 0);
    }

    private RankCalls.Operation end(RankCalls.@Nullable Operation open, RankCalls.Kind kind) {
        RankCalls.Operation operation = open == null || open.kind != kind ? begin(kind) : open;
        operation.end = calls.count();
        hasOperations = true;
        return operation;
    }

    private void message(Otf2Records record, int kind) {
        long peer = record.number();
        Communicator communicator = communicator(record.number());
        int tag = (int) record.number();
        long bytes = record.number();
        RankCalls.Operation operation = kind == Otf2Records.ISEND
                ? begin(RankCalls.Kind.SEND)
                : end(
                        kind == Otf2Records.IRECV ? requests.remove(record.number()) : null,
                        kind == Otf2Records.SEND ? RankCalls.Kind.SEND : RankCalls.Kind.RECEIVE);
        if (kind == Otf2Records.ISEND) {
            requests.put(record.number(), operation);
        }
        describe(operation, communicator, peer, tag, bytes);
    }

    private void collective(Otf2Records record, int kind) {
        int number = record.octet();
        CollectiveCall call = RecordingReader.collective(
                number < Otf2Records.OPERATIONS.size() ? Otf2Records.OPERATIONS.get(number) : "");
        Communicator communicator = communicator(record.number());
        long root = record.number();
        long bytes = Math.max(record.number(), record.number()) / Otf2Records.copies(call, communicator.ranks.size());
        RankCalls.Operation operation = end(
                kind == Otf2Records.COLLECTIVE_COMPLETE ? requests.remove(record.number()) : null,
                RankCalls.Kind.COLLECTIVE);
        operation.call = call;
        describe(operation, communicator, root, 0, bytes);
    }

    private void describe(RankCalls.Operation operation, Communicator communicator, long peer, int tag, long bytes) {
        operation.group = communicator.group;
        operation.peer = Objects.checkIndex(communicator.inJob(peer) + 1, definitions.ranks.size() + 1) - 1;
        operation.tag = tag;
        operation.bytes = Math.max(0, bytes);
    }
}
