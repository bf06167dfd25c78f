package org.ballastsim.mpi.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.rank.Act;
import org.ballastsim.mpi.internal.rank.Lanes;
import org.ballastsim.mpi.internal.rank.Role;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Census;
import org.ballastsim.simulator.internal.replay.Playhead;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Operation;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/** Deals a schedule out: each rank gets its own work and its own messages, and nothing of the others'. */
public final class Casting {
    /** A step, and the lane that it has at some point of the run. */
    private record Slot(Step step, int lane) {}

    private final Machine machine;
    private final List<Step> steps = new ArrayList<>();
    private final IntArrayList timeSteps = new IntArrayList();
    private final List<Slot> slots = new ArrayList<>();
    private final IntArrayList order = new IntArrayList();
    private final Map<Traffic, List<List<Act.Message>>> receipts = new HashMap<>();

    private final List<Role> roles;

    /** The machine gives the packing and library times, which are enacted as work. */
    public Casting(Schedule schedule, Machine machine) {
        this.machine = machine;
        double count = Census.steps(schedule);
        Heap.require(
                count * (32 + 2.0 * Long.BYTES * schedule.ranks()),
                () -> "recording " + Wording.number(count) + " steps on " + Wording.count(schedule.ranks(), "rank"));
        Map<Slot, Integer> known = new HashMap<>();
        List<@Nullable Exchange> lanes = new ArrayList<>();
        var playhead = new Playhead(schedule);
        for (Step step = playhead.next(); step != null; step = playhead.next()) {
            if (!lanes.contains(null)) {
                lanes.add(null);
            }
            int lane = lanes.indexOf(step instanceof Step.Await await ? await.exchange() : null);
            lanes.set(lane, step instanceof Step.Post post ? post.exchange() : null);
            steps.add(step);
            timeSteps.add(playhead.timeStep());
            order.add((int) known.computeIfAbsent(new Slot(step, lane), slot -> {
                slots.add(slot);
                return slots.size() - 1;
            }));
        }
        roles = IntStream.range(0, schedule.ranks())
                .mapToObj(rank -> new Role(
                        slots.stream()
                                .map(slot -> act(slot, rank, schedule.ranks()))
                                .toList(),
                        order))
                .toList();
        roles.forEach(role -> Lanes.fitting(new Lanes(role).bytes()));
    }

    public int ranks() {
        return roles.size();
    }

    /** The run, unrolled. */
    List<Step> steps() {
        return steps;
    }

    int timeStep(int position) {
        return timeSteps.getInt(position);
    }

    Role role(int rank) {
        return roles.get(rank);
    }

    private Act act(Slot slot, int rank, int ranks) {
        String path = slot.step.label().path();
        if (slot.step instanceof Step.Work work) {
            return new Act.Work(path, nanoseconds(work.picoseconds(rank)));
        } else if (slot.step instanceof Step.Post post) {
            return post(slot, post.exchange(), rank, machine.call());
        } else if (slot.step instanceof Step.Await await) {
            return await(slot, await.exchange(), rank);
        }
        var collective = (Step.Collective) slot.step;
        if (collective.operation().isPresent()) {
            return call(slot, collective, rank, ranks);
        }
        List<Act> acts = new ArrayList<>(List.of(new Act.Work(path, nanoseconds(machine.call()))));
        collective
                .rounds()
                .forEach(round -> acts.addAll(List.of(post(slot, round, rank, 0), await(slot, round, rank))));
        return new Act.Rounds(path, acts);
    }

    private Act post(Slot slot, Traffic traffic, int rank, long call) {
        return new Act.Post(
                slot.step.label().path(),
                load(slot, traffic, rank),
                nanoseconds(call + machine.copyTime(traffic.packedBytes(rank))));
    }

    private Act await(Slot slot, Traffic traffic, int rank) {
        return new Act.Await(
                slot.step.label().path(),
                load(slot, traffic, rank),
                nanoseconds(machine.copyTime(traffic.unpackedBytes(rank))));
    }

    private Act.Load load(Slot slot, Traffic traffic, int rank) {
        return new Act.Load(
                slot.lane,
                sends(traffic, rank),
                receipts.computeIfAbsent(traffic, Casting::byReceiver).get(rank));
    }

    /** Equal parts may hold fractions of a byte. They are rounded so that their sum is kept. */
    private static List<Act.Message> sends(Traffic traffic, int rank) {
        List<Act.Message> messages = new ArrayList<>();
        double before = 0;
        for (int n = 0; n < traffic.sends(rank); n++) {
            int to = traffic.destination(rank, n);
            before = n > 0 && to == traffic.destination(rank, n - 1) ? before + traffic.bytes(rank, n - 1) : 0;
            messages.add(new Act.Message(
                    to, Lanes.fitting(Math.round(before + traffic.bytes(rank, n)) - Math.round(before))));
        }
        return messages;
    }

    private static List<List<Act.Message>> byReceiver(Traffic traffic) {
        List<List<Act.Message>> received = Stream.<List<Act.Message>>generate(ArrayList::new)
                .limit(traffic.ranks())
                .toList();
        for (int rank = 0; rank < traffic.ranks(); rank++) {
            for (Act.Message message : sends(traffic, rank)) {
                received.get(message.peer()).add(new Act.Message(rank, message.bytes()));
            }
        }
        return received;
    }

    private Act call(Slot slot, Step.Collective collective, int rank, int ranks) {
        Operation operation = collective.operation().orElseThrow();
        int[] bytes = IntStream.range(0, ranks)
                .map(each -> Lanes.fitting(Math.round(operation.bytes().applyAsDouble(each))))
                .toArray();
        List<Act.Message> own = List.of(new Act.Message(Act.Message.ANYONE, bytes[rank]));
        List<Act.Message> each = IntStream.range(0, ranks)
                .mapToObj(peer -> new Act.Message(peer, bytes[peer]))
                .toList();
        List<Act.Message> none = List.of();
        boolean root = rank == 0;
        int lane = slot.lane;
        Act.Load load = switch (operation.kind()) {
            case BARRIER -> new Act.Load(lane, none, none);
            case ALLREDUCE -> new Act.Load(lane, own, List.of(each.get(ranks - 1)));
            case REDUCE -> new Act.Load(lane, own, root ? List.of(each.get(ranks - 1)) : none);
            case SCAN -> new Act.Load(lane, own, List.of(each.get(rank)));
            case BROADCAST -> new Act.Load(lane, root ? own : none, root ? none : List.of(each.get(0)));
            case GATHER -> new Act.Load(lane, own, root ? each : none);
            case SCATTER -> new Act.Load(lane, root ? each : none, List.of(each.get(0)));
            case ALLTOALL -> new Act.Load(lane, each, each);
            case ALLGATHER -> new Act.Load(lane, own, each);
        };
        ToLongFunction<ToDoubleFunction<Traffic>> copying = size -> collective.rounds().stream()
                .mapToLong(round -> machine.copyTime(size.applyAsDouble(round)))
                .sum();
        return new Act.Call(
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
