package org.ballastsim.validation.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ballastsim.mpi.internal.Ensemble;
import org.ballastsim.mpi.internal.Manner;
import org.ballastsim.mpi.internal.Recording;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.schedule.Schedule;

/**
 * What was measured of a machine.
 *
 * @param library the MPI that it was measured with
 * @param ranksPerNode the cores of a node
 * @param node the link within a node, if two ranks shared one
 * @param network the link between nodes, if two did not
 * @param doubts why the measurement is inconclusive, if it is
 */
public record Probe(
        String library,
        int ranksPerNode,
        Optional<FittedLink> node,
        Optional<FittedLink> network,
        List<String> doubts) {
    /** Measures from rank 0 to rank 1, and to the last rank. Their hosts tell which link each pair has. */
    public static Probe measure(Ensemble ensemble, int ranks, int repeats, DoubleConsumer progress) {
        if (ranks < 2) {
            throw new BadInputException("a probe needs at least 2 ranks");
        }
        Map<Integer, Experiments> pairs = new LinkedHashMap<>();
        IntStream.of(1, ranks - 1).forEach(partner -> pairs.put(partner, new Experiments(ranks, partner)));
        var schedule = new Schedule(
                ranks,
                1,
                pairs.values().stream().flatMap(pair -> pair.parts().stream()).toList());
        var manner = new Manner(false, repeats);
        Recording recording = Recording.make(schedule, Machine.FREE, pairs.size(), ensemble, manner, progress);
        List<String> hosts = recording.hosts();
        Function<Boolean, Optional<FittedLink>> link = sameNode -> pairs.entrySet().stream()
                .filter(pair -> hosts.get(pair.getKey()).equals(hosts.get(0)) == sameNode)
                .findFirst()
                .map(pair -> FittedLink.of(pair.getValue().read(recording)));
        return new Probe(
                recording.library(),
                recording.nodeCores(),
                link.apply(true),
                link.apply(false),
                Doubts.about(recording, manner, 0));
    }
}
