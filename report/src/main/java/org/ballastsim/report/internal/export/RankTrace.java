package org.ballastsim.report.internal.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.StepCursor;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** A schedule as the MPI program of one rank at a time. Collectives become their rounds; packing becomes work. */
final class RankTrace {
    /** Writes a program in some language. Each post and its await have a tag of their own. */
    interface Writer {
        void work(long picoseconds);

        void post(Traffic traffic, MessagesByReceiver deliveries, int tag);

        void await(Traffic traffic, MessagesByReceiver deliveries, int tag);
    }

    private final Machine machine;
    private final int ranks;
    private final Map<Step, List<Traffic>> rounds = new HashMap<>();

    /** Unrolled once, or every rank would have to compute again what varies with the time step. */
    private final List<Step> steps = new ArrayList<>();

    private final Map<Traffic, MessagesByReceiver> deliveries = new HashMap<>();

    RankTrace(Schedule schedule, Machine machine) {
        this.machine = machine;
        ranks = schedule.ranks();
        double count = StepCounts.steps(schedule);
        Heap.require(Long.BYTES * count, () -> "exporting " + Wording.number(count) + " steps of a schedule");
        var cursor = new StepCursor(schedule);
        for (Step step = cursor.next(); step != null; step = cursor.next()) {
            steps.add(step);
        }
    }

    void write(int rank, Writer writer) {
        Map<Traffic, Integer> open = new HashMap<>();
        int tag = 0;
        for (Step step : steps) {
            List<Traffic> sent = rounds.computeIfAbsent(step, any -> step.sentInAProgram(ranks));
            if (!step.label().ranks().contains(rank)) {
                tag += sent.size();
            } else if (step instanceof Step.Work work) {
                writer.work(work.picoseconds(rank));
            } else if (step instanceof Step.Await await) {
                await(await.exchange(), rank, Objects.requireNonNull(open.remove(await.exchange())), writer);
            } else {
                writer.work(step instanceof Step.Meeting ? 0 : machine.call());
                for (Traffic traffic : sent) {
                    writer.work(machine.copyTime(traffic.packedBytes(rank)));
                    writer.post(traffic, deliveriesOf(traffic), ++tag);
                    if (step.mayWait()) {
                        await(traffic, rank, tag, writer);
                    } else {
                        open.put(traffic, tag);
                    }
                }
            }
        }
    }

    private void await(Traffic traffic, int rank, int tag, Writer writer) {
        writer.await(traffic, deliveriesOf(traffic), tag);
        writer.work(machine.copyTime(traffic.unpackedBytes(rank)));
    }

    private MessagesByReceiver deliveriesOf(Traffic traffic) {
        return deliveries.computeIfAbsent(traffic, MessagesByReceiver::new);
    }
}
