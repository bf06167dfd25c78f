package org.ballastsim.report.internal.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.trace.Otf2Writer;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Operation;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** A simulated run as the MPI calls of a real one, inside regions that are named after its phases. */
final class Otf2Export implements Timeline {
    private static final String PROGRAM = "main";

    private final Otf2Writer trace;
    private final Machine machine;
    private final int ranks;
    private final List<List<String>> regions;
    private final Map<Traffic, MessagesByReceiver> deliveries = new WeakHashMap<>();

    /** The number of each open exchange or non-blocking collective, from which its tag and its requests follow. */
    private final Map<Object, Long> open = new HashMap<>();

    private long opened;
    private long[] end;

    private Otf2Export(PreparedRun run) {
        ranks = run.schedule().ranks();
        machine = run.machine();
        trace = new Otf2Writer(ranks);
        end = new long[ranks];
        regions = Stream.<List<String>>generate(List::of).limit(ranks).collect(Collectors.toCollection(ArrayList::new));
    }

    static void write(PreparedRun run, Consumer<Timeline> replay, BiConsumer<String, byte[]> folder) {
        var export = new Otf2Export(run);
        IntStream.range(0, export.ranks).forEach(rank -> {
            export.moveTo(rank, 0, List.of(PROGRAM));
            export.call(rank, "MPI_Init", 0, 0, () -> {});
        });
        replay.accept(export);
        IntStream.range(0, export.ranks).forEach(rank -> {
            export.moveTo(rank, export.end[rank], List.of(PROGRAM));
            export.call(rank, "MPI_Finalize", export.end[rank], export.end[rank], () -> {});
            export.moveTo(rank, export.end[rank], List.of());
        });
        export.trace.finish(run.machine()::nodeOf, folder);
    }

    /** Leaves and enters regions until a rank is in these. */
    private void moveTo(int rank, long time, List<String> path) {
        List<String> before = regions.set(rank, path);
        int common = 0;
        while (common < Math.min(before.size(), path.size())
                && before.get(common).equals(path.get(common))) {
            common++;
        }
        for (int n = before.size() - 1; n >= common; n--) {
            trace.leave(rank, time, before.get(n));
        }
        path.subList(common, path.size()).forEach(region -> trace.enter(rank, time, region));
    }

    private void call(int rank, String function, long from, long to, Runnable events) {
        trace.enter(rank, from, function);
        events.run();
        trace.leave(rank, to, function);
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        end = exit;
        // A phase of the user's must not pass for one of MPI's functions.
        List<String> path = List.of(
                (PROGRAM + "/" + step.label().path()).replace("/MPI_", "/mpi_").split("/"));
        RankSet some = step.label().ranks();
        List<Integer> members =
                IntStream.range(0, some.count(ranks)).mapToObj(some::rank).toList();
        Object key = step instanceof Step.Post post
                ? post.exchange()
                : step instanceof Step.Await await ? await.exchange() : step.label();
        long number = step instanceof Step.Await || step instanceof Step.Finish
                ? Objects.requireNonNull(open.remove(key))
                : step instanceof Step.Post || step instanceof Step.Start
                        ? open.computeIfAbsent(key, any -> opened++)
                        : 0;
        int communicator =
                some.isAll() || key instanceof Exchange || step instanceof Step.Work ? 0 : trace.communicator(members);
        for (int rank : members) {
            moveTo(rank, entry[rank], path);
            if (step instanceof Step.Post post) {
                post(rank, post.exchange(), number, entry[rank], exit[rank]);
            } else if (step instanceof Step.Await await) {
                call(
                        rank,
                        "MPI_Waitall",
                        entry[rank],
                        exit[rank],
                        () -> await(rank, await.exchange(), number, exit[rank]));
            } else if (!(step instanceof Step.Work)) {
                collective(rank, step, communicator, number, entry[rank], exit[rank]);
            }
            moveTo(rank, exit[rank], path.subList(0, path.size() - 1));
        }
    }

    private static int tag(long number) {
        return (int) (number % 32_768);
    }

    /**
     * A message that needs no handshake is a blocking send, since it never waits. All of the post's time is packing.
     */
    private void post(int rank, Exchange exchange, long number, long entry, long exit) {
        long[] request = {number << Integer.SIZE};
        deliveries
                .computeIfAbsent(exchange, MessagesByReceiver::new)
                .received(
                        rank,
                        (from, bytes) -> call(
                                rank, "MPI_Irecv", entry, entry, () -> trace.startReceive(rank, entry, request[0]++)));
        MessagesByReceiver.sent(exchange, rank, (to, bytes) -> {
            if (machine.needsHandshake(rank, to, (double) bytes)) {
                call(
                        rank,
                        "MPI_Isend",
                        entry,
                        entry,
                        () -> trace.startSend(rank, entry, to, tag(number), bytes, request[0]++));
            } else {
                call(rank, "MPI_Send", entry, entry, () -> trace.send(rank, entry, to, tag(number), bytes));
            }
        });
        call(rank, "MPI_Pack", entry, exit, () -> {});
    }

    private void await(int rank, Exchange exchange, long number, long exit) {
        long[] request = {number << Integer.SIZE};
        deliveries
                .computeIfAbsent(exchange, MessagesByReceiver::new)
                .received(rank, (from, bytes) -> trace.endReceive(rank, exit, from, tag(number), bytes, request[0]++));
        MessagesByReceiver.sent(exchange, rank, (to, bytes) -> {
            if (machine.needsHandshake(rank, to, (double) bytes)) {
                trace.endSend(rank, exit, request[0]++);
            }
        });
    }

    private void collective(int rank, Step step, int communicator, long number, long entry, long exit) {
        Step whole = step instanceof Step.Start start
                ? start.collective()
                : step instanceof Step.Finish finish ? finish.collective() : step;
        Optional<Operation> operation =
                whole instanceof Step.Collective collective ? collective.operation() : Optional.empty();
        CollectiveCall kind = operation
                .map(Operation::kind)
                .orElseGet(() -> Arrays.stream(CollectiveCall.values())
                        .filter(call ->
                                call.name().equalsIgnoreCase(step.label().type()))
                        .findFirst()
                        .orElse(CollectiveCall.BARRIER));
        long bytes = Math.round(
                operation.map(known -> known.bytes().applyAsDouble(rank)).orElse(0.0));
        OptionalLong request = whole.equals(step) ? OptionalLong.empty() : OptionalLong.of(number << Integer.SIZE);
        String name = Otf2Writer.nameOf(kind);
        call(
                rank,
                step instanceof Step.Finish
                        ? "MPI_Wait"
                        : step instanceof Step.Start ? "MPI_I" + name.toLowerCase(Locale.ROOT) : "MPI_" + name,
                entry,
                exit,
                () -> {
                    if (!(step instanceof Step.Finish)) {
                        trace.startCollective(rank, entry, request);
                    }
                    if (!(step instanceof Step.Start)) {
                        trace.endCollective(rank, exit, kind, communicator, bytes, request);
                    }
                });
    }
}
