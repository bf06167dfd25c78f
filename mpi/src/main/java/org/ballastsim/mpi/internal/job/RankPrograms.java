package org.ballastsim.mpi.internal.job;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.rank.BufferLayout;
import org.ballastsim.mpi.internal.rank.RankProgram;
import org.ballastsim.mpi.internal.rank.RankStep;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.StepCursor;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Operation;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/** Splits a schedule into a program for each rank, which holds its own work and messages and nothing else. */
public final class RankPrograms {
    /** A step, and the lane that it uses: a part of the buffer that no other open exchange has. */
    private record Slot(Step step, int lane) {}

    private final Machine machine;
    private final List<Step> steps = new ArrayList<>();
    private final IntArrayList timeSteps = new IntArrayList();
    private final List<Slot> slots = new ArrayList<>();
    private final IntArrayList order = new IntArrayList();
    private final Map<Traffic, List<List<RankStep.Message>>> receipts = new HashMap<>();

    private final Map<Step, List<Traffic>> rounds = new HashMap<>();

    private final List<RankProgram> byRank;

    /** The machine gives the times of packing and of the library's calls, which ranks spend as dummy work. */
    public RankPrograms(Schedule schedule, Machine machine) {
        this.machine = machine;
        double count = StepCounts.steps(schedule);
        Heap.require(
                count * (32 + 2.0 * Long.BYTES * schedule.ranks()),
                () -> "recording " + Wording.number(count) + " steps on " + Wording.count(schedule.ranks(), "rank"));
        Map<Slot, Integer> known = new HashMap<>();
        List<@Nullable Exchange> lanes = new ArrayList<>();
        var cursor = new StepCursor(schedule);
        for (Step step = cursor.next(); step != null; step = cursor.next()) {
            if (!lanes.contains(null)) {
                lanes.add(null);
            }
            int lane = lanes.indexOf(step instanceof Step.Await await ? await.exchange() : null);
            lanes.set(lane, step instanceof Step.Post post ? post.exchange() : null);
            steps.add(step);
            timeSteps.add(cursor.timeStep());
            order.add((int) known.computeIfAbsent(new Slot(step, lane), slot -> {
                slots.add(slot);
                return slots.size() - 1;
            }));
        }
        byRank = IntStream.range(0, schedule.ranks())
                .mapToObj(rank -> new RankProgram(
                        slots.stream()
                                .map(slot -> action(slot, rank, schedule.ranks()))
                                .toList(),
                        order))
                .toList();
        byRank.forEach(program -> BufferLayout.fitting(new BufferLayout(program).bytes()));
    }

    public int ranks() {
        return byRank.size();
    }

    /** The run, unrolled. */
    List<Step> steps() {
        return steps;
    }

    int timeStep(int position) {
        return timeSteps.getInt(position);
    }

    RankProgram program(int rank) {
        return byRank.get(rank);
    }

    private RankStep action(Slot slot, int rank, int ranks) {
        String path = slot.step.label().path();
        if (!slot.step.label().ranks().contains(rank)) {
            return new RankStep.Work(path, 0);
        } else if (slot.step instanceof Step.Work work) {
            return new RankStep.Work(path, nanoseconds(work.picoseconds(rank)));
        } else if (slot.step instanceof Step.Post post) {
            return post(slot, post.exchange(), rank, machine.call());
        } else if (slot.step instanceof Step.Await await) {
            return await(slot, await.exchange(), rank);
        }
        Step whole = slot.step instanceof Step.Finish finish ? finish.collective() : slot.step;
        if (whole instanceof Step.Collective collective
                && collective.operation().isPresent()) {
            return call(slot, collective, rank, ranks);
        }
        List<RankStep> actions = new ArrayList<>(
                List.of(new RankStep.Work(path, slot.step instanceof Step.Meeting ? 0 : nanoseconds(machine.call()))));
        rounds.computeIfAbsent(slot.step, step -> step.sentInAProgram(ranks))
                .forEach(round -> actions.addAll(List.of(post(slot, round, rank, 0), await(slot, round, rank))));
        return new RankStep.Rounds(path, actions);
    }

    private RankStep post(Slot slot, Traffic traffic, int rank, long call) {
        return new RankStep.Post(
                slot.step.label().path(),
                load(slot, traffic, rank),
                nanoseconds(call + machine.copyTime(traffic.packedBytes(rank))));
    }

    private RankStep await(Slot slot, Traffic traffic, int rank) {
        return new RankStep.Await(
                slot.step.label().path(),
                load(slot, traffic, rank),
                nanoseconds(machine.copyTime(traffic.unpackedBytes(rank))));
    }

    private RankStep.Load load(Slot slot, Traffic traffic, int rank) {
        return new RankStep.Load(
                slot.lane,
                sends(traffic, rank),
                receipts.computeIfAbsent(traffic, RankPrograms::byReceiver).get(rank));
    }

    /** Equal parts may hold fractions of a byte. They are rounded so that their sum is kept. */
    private static List<RankStep.Message> sends(Traffic traffic, int rank) {
        List<RankStep.Message> messages = new ArrayList<>();
        double before = 0;
        for (int n = 0; n < traffic.sends(rank); n++) {
            int to = traffic.destination(rank, n);
            before = n > 0 && to == traffic.destination(rank, n - 1) ? before + traffic.bytes(rank, n - 1) : 0;
            messages.add(new RankStep.Message(
                    to, BufferLayout.fitting(Math.round(before + traffic.bytes(rank, n)) - Math.round(before))));
        }
        return messages;
    }

    private static List<List<RankStep.Message>> byReceiver(Traffic traffic) {
        List<List<RankStep.Message>> received = Stream.<List<RankStep.Message>>generate(ArrayList::new)
                .limit(traffic.ranks())
                .toList();
        for (int rank = 0; rank < traffic.ranks(); rank++) {
            for (RankStep.Message message : sends(traffic, rank)) {
                received.get(message.peer()).add(new RankStep.Message(rank, message.bytes()));
            }
        }
        return received;
    }

    private RankStep call(Slot slot, Step.Collective collective, int rank, int ranks) {
        Operation operation = collective.operation().orElseThrow();
        int[] bytes = IntStream.range(0, ranks)
                .map(each -> BufferLayout.fitting(Math.round(operation.bytes().applyAsDouble(each))))
                .toArray();
        List<RankStep.Message> own = List.of(new RankStep.Message(RankStep.Message.ANYONE, bytes[rank]));
        List<RankStep.Message> each = IntStream.range(0, ranks)
                .mapToObj(peer -> new RankStep.Message(peer, bytes[peer]))
                .toList();
        List<RankStep.Message> none = List.of();
        boolean root = rank == 0;
        int lane = slot.lane;
        RankStep.Load load = switch (operation.kind()) {
            case BARRIER -> new RankStep.Load(lane, none, none);
            case ALLREDUCE -> new RankStep.Load(lane, own, List.of(each.get(ranks - 1)));
            case REDUCE -> new RankStep.Load(lane, own, root ? List.of(each.get(ranks - 1)) : none);
            case SCAN -> new RankStep.Load(lane, own, List.of(each.get(rank)));
            case BROADCAST -> new RankStep.Load(lane, root ? own : none, root ? none : List.of(each.get(0)));
            case GATHER -> new RankStep.Load(lane, own, root ? each : none);
            case SCATTER -> new RankStep.Load(lane, root ? each : none, List.of(each.get(0)));
            case ALLTOALL -> new RankStep.Load(lane, each, each);
            case ALLGATHER -> new RankStep.Load(lane, own, each);
        };
        ToLongFunction<ToDoubleFunction<Traffic>> copying = size -> collective.rounds().stream()
                .mapToLong(round -> machine.copyTime(size.applyAsDouble(round)))
                .sum();
        return new RankStep.Call(
                collective.label().path(),
                load,
                operation.kind(),
                IntArrayList.wrap(bytes),
                nanoseconds(machine.call() + copying.applyAsLong(round -> round.packedBytes(rank))),
                nanoseconds(copying.applyAsLong(round -> round.unpackedBytes(rank))));
    }

    private static long nanoseconds(long picoseconds) {
        return (picoseconds + 500) / 1000;
    }
}
