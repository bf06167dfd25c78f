package org.ballastsim.partitioners.internal.tuned;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.partition.WorkSegment;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;

/**
 * What a rank pays for its neighbours and its boundary, as read off the schedule of one partition.
 *
 * @param messages for each segment of the script, the messages that go to one neighbour over the run
 * @param bytes for each segment, the bytes that are sent for one unit of boundary
 * @param perMessage the seconds for sending and receiving a message: within a node, and between nodes
 * @param perByte the same for a byte, with its packing
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
record CommunicationCosts(
        Placement placement, double[] messages, double[] bytes, double[] perMessage, double[] perByte) {
    static CommunicationCosts of(
            SimulatingRequest.Run run, List<WorkSegment> segments, ClusterGraph level, int[] rankOf) {
        var pairs = new LongOpenHashSet();
        double boundary = 0;
        for (int item = 0; item < level.items(); item++) {
            for (int link = level.links().start(item); link < level.links().end(item); link++) {
                int other = rankOf[level.links().member(link)];
                if (other != rankOf[item]) {
                    pairs.add((long) rankOf[item] << Integer.SIZE | other);
                    boundary += level.strengths()[link];
                }
            }
        }
        double[] messages = new double[segments.size()];
        double[] bytes = new double[segments.size()];
        StepCounts.forEach(run.schedule(), (step, runs, varies) -> {
            int[] in = IntStream.range(0, messages.length)
                    .filter(n -> segments.get(n).paths().contains(step.label().path()))
                    .toArray();
            for (int n = 0; n < in.length && step instanceof Step.Post post; n++) {
                messages[in[n]] += runs * (double) post.exchange().totalMessages() / in.length;
                bytes[in[n]] += runs * post.exchange().totalBytes() / in.length;
            }
        });
        Machine machine = run.machine();
        double size =
                Arrays.stream(bytes).sum() / Math.max(1, Arrays.stream(messages).sum());
        List<Link> links =
                List.of(machine.node().forSize(size), machine.network().forSize(size));
        for (int n = 0; n < messages.length; n++) {
            messages[n] /= Math.max(1, pairs.size());
            bytes[n] /= Math.max(1, boundary);
        }
        double[] perMessage = links.stream()
                .mapToDouble(link -> Picoseconds.toSeconds((double) link.overhead() + link.receiveOverhead()))
                .toArray();
        double[] perByte = links.stream()
                .mapToDouble(link -> 1 / link.bandwidth() + 2 / machine.copy())
                .toArray();
        return new CommunicationCosts(machine.placement(), messages, bytes, perMessage, perByte);
    }
}
