package org.ballastsim.simulator.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** The timing rules as the manual words them, with an object for each message and none of the engines' code. */
final class PlainReplay {
    private record Message(
            int source,
            int destination,
            double bytes,
            long wire,
            long arrival,
            long entered,
            long gone,
            long receiverEntered) {}

    final long[] now;
    final long[] compute;
    final long[] waiting;
    final long[] transfer;
    long messages;
    double bytesReceived;
    private long works;
    private long posts;

    private final Machine machine;
    private final long[] wireFree;
    private final Map<Traffic, List<Message>> open = new HashMap<>();

    PlainReplay(Schedule schedule, Machine machine) {
        this.machine = machine;
        now = new long[schedule.ranks()];
        compute = now.clone();
        waiting = now.clone();
        transfer = now.clone();
        wireFree = now.clone();
        for (int step = 0; step < schedule.steps(); step++) {
            run(schedule.body(), step);
        }
    }

    private void run(List<Part> body, int timeStep) {
        for (Part part : body) {
            if (part instanceof Part.Loop loop) {
                for (int n = 0; n < loop.repeat() && timeStep % loop.every() == 0; n++) {
                    run(loop.body(), timeStep);
                }
            } else if (part instanceof Part.Varying varying) {
                run(varying.inStep().apply(timeStep), timeStep);
            } else {
                run((Step) part);
            }
        }
    }

    private void run(Step step) {
        long[] entry = now.clone();
        long[] lastNeeded = now.clone();
        if (step instanceof Step.Work work) {
            Arrays.setAll(
                    now,
                    rank -> now[rank]
                            + machine.noise()
                                    .work(work.picoseconds(rank), now[rank], rank, machine.nodeOf(rank), works));
            Arrays.setAll(compute, rank -> compute[rank] + now[rank] - entry[rank]);
            works++;
            return;
        } else if (step instanceof Step.Post post) {
            post(post.exchange(), machine.call(), entry);
        } else if (step instanceof Step.Await await) {
            await(await.exchange(), lastNeeded);
        } else {
            Arrays.setAll(now, rank -> now[rank] + machine.call());
            // Each message carries the latest entry that its sender has heard of.
            for (Traffic round : ((Step.Collective) step).rounds()) {
                post(round, 0, lastNeeded);
                await(round, lastNeeded);
            }
        }
        Arrays.setAll(waiting, rank -> waiting[rank] + lastNeeded[rank] - entry[rank]);
        Arrays.setAll(transfer, rank -> transfer[rank] + now[rank] - lastNeeded[rank]);
    }

    private void post(Traffic traffic, long call, long[] entered) {
        List<Message> sent = new ArrayList<>();
        long[] entry = now.clone();
        for (int rank = 0; rank < now.length; rank++) {
            now[rank] += call + Math.round(traffic.packedBytes(rank) * 1e12 / machine.copy());
            long heldUpUntil = entered[rank];
            for (int n = 0; n < traffic.sends(rank); n++) {
                int to = traffic.destination(rank, n);
                double bytes = traffic.bytes(rank, n);
                Link link = link(rank, to).forSize(bytes);
                long wire = Math.round(bytes * 1e12 / link.bandwidth());
                long latency = link.latency() + machine.wiring().hopLatency() * machine.hops(rank, to);
                boolean large = bytes > link(rank, to).eagerLimit();
                now[rank] += link.overhead();
                wireFree[rank] = Math.max(Math.max(now[rank], wireFree[rank]), large ? entry[to] + latency : 0) + wire;
                long arrival = wireFree[rank]
                        + latency
                        + (machine.onOneNode(rank, to) ? 0 : machine.noise().delay(rank, to, posts));
                sent.add(new Message(
                        rank,
                        to,
                        bytes,
                        wire,
                        arrival,
                        heldUpUntil,
                        large ? wireFree[rank] : 0,
                        large ? entered[to] : 0));
                heldUpUntil = Math.max(heldUpUntil, large && traffic instanceof Exchange ? entered[to] : 0);
            }
        }
        posts++;
        open.put(traffic, sent);
    }

    private void await(Traffic traffic, long[] lastNeeded) {
        List<Message> sent = open.remove(traffic);
        sent.sort(Comparator.<Message>comparingLong(m -> m.arrival - m.wire).thenComparingInt(Message::source));
        Map<Integer, Long> ready = new HashMap<>();
        for (Message message : sent) {
            int rank = message.destination;
            long readyAt = ready.merge(
                    rank, message.arrival, (previous, arrival) -> Math.max(arrival, previous + message.wire));
            now[rank] = Math.max(now[rank], readyAt)
                    + link(message.source, rank).forSize(message.bytes).receiveOverhead();
            lastNeeded[rank] = Math.max(lastNeeded[rank], message.entered);
            bytesReceived += message.bytes;
            messages++;
        }
        for (Message message : sent) {
            now[message.source] = Math.max(now[message.source], message.gone);
            lastNeeded[message.source] = Math.max(lastNeeded[message.source], message.receiverEntered);
        }
        Arrays.setAll(now, rank -> now[rank] + Math.round(traffic.unpackedBytes(rank) * 1e12 / machine.copy()));
    }

    private Link link(int from, int to) {
        return machine.nodeOf(from) == machine.nodeOf(to) ? machine.node() : machine.network();
    }
}
