package org.ballastsim.mpi.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.rank.Bill;
import org.ballastsim.mpi.internal.rank.Manner;
import org.ballastsim.mpi.internal.rank.Receipt;
import org.ballastsim.mpi.internal.rank.Take;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** The timed runs of a schedule over real MPI. */
public final class Recording {
    private final Casting casting;
    private final List<Take> takes;
    private final List<Take.Played> played;

    private Recording(Casting casting, List<Take> takes, int role) {
        this.casting = casting;
        this.takes = takes;
        played = takes.stream().map(take -> take.played().get(role)).toList();
    }

    /** Replays schedules of equally many ranks in one job. {@code expected} is about their seconds, added up. */
    public static List<Recording> make(
            List<Casting> castings, double expected, Ensemble ensemble, Manner manner, DoubleConsumer progress) {
        int ranks = castings.get(0).ranks();
        ensemble.require(ranks);
        double steps =
                castings.stream().mapToDouble(casting -> casting.steps().size()).sum();
        // Each time is held twice: in its parcel, and unwrapped.
        Heap.require(
                2.0 * Long.BYTES * steps * ranks * manner.repeats(),
                () -> "recording " + Wording.number(steps) + " steps on " + Wording.count(ranks, "rank"));
        List<Take> takes = ensemble.perform(
                ranks,
                rank -> new Bill(
                        castings.stream().map(casting -> casting.role(rank)).toList(), manner, expected),
                progress);
        return IntStream.range(0, castings.size())
                .mapToObj(role -> new Recording(castings.get(role), takes, role))
                .toList();
    }

    public String library() {
        return takes.get(0).library();
    }

    /** The processors of rank 0's node. */
    public int nodeCores() {
        return takes.get(0).cores();
    }

    public boolean sharesNodeWithFirst(int rank) {
        return takes.get(rank).host().equals(takes.get(0).host());
    }

    /** The seconds of each run. */
    public List<Double> times() {
        return IntStream.range(0, played.get(0).runs().size())
                .mapToObj(run -> played.stream()
                                .map(rank -> rank.runs().get(run).exits())
                                .mapToLong(exits -> exits.isEmpty() ? 0 : exits.getLong(exits.size() - 1))
                                .max()
                                .orElseThrow()
                        / 1e9)
                .toList();
    }

    /** The number of the run whose time is the median; of two, the faster. */
    public int median() {
        List<Double> times = times();
        return times.indexOf(times.stream().sorted().toList().get((times.size() - 1) / 2));
    }

    /** Shows one run to a listener, just as an engine would. */
    public void play(int run, Timeline timeline) {
        long[] entry = new long[takes.size()];
        long[] exit = new long[takes.size()];
        for (int position = 0; position < casting.steps().size(); position++) {
            System.arraycopy(exit, 0, entry, 0, exit.length);
            for (int rank = 0; rank < exit.length; rank++) {
                exit[rank] = Math.max(
                        entry[rank],
                        1000 * played.get(rank).runs().get(run).exits().getLong(position));
            }
            timeline.record(casting.steps().get(position), casting.timeStep(position), entry, exit);
        }
    }

    /** The schedule, with each piece of work as long as it turned out to be in one run. */
    public Schedule asWorked(int run) {
        List<Part> steps = new ArrayList<>();
        play(
                run,
                (step, timeStep, entry, exit) -> steps.add(
                        step instanceof Step.Work
                                ? new Step.Work(
                                        step.label(),
                                        IntStream.range(0, exit.length)
                                                .mapToDouble(rank -> Picoseconds.toSeconds(exit[rank] - entry[rank]))
                                                .toArray())
                                : step));
        return new Schedule(takes.size(), 1, steps);
    }

    /** What all ranks received in one run. */
    public Receipt received() {
        return new Receipt(
                played.stream().mapToLong(rank -> rank.received().messages()).sum(),
                played.stream().mapToLong(rank -> rank.received().bytes()).sum(),
                played.get(0).received().calls());
    }

    /** The most seconds for which any rank was kept from its work in one run. */
    public double lost(int run) {
        return played.stream()
                        .mapToLong(rank -> rank.runs().get(run).lost())
                        .max()
                        .orElseThrow()
                / 1e9;
    }

    /** Says so, if some node had more ranks than processors for them. */
    public Optional<String> crowding() {
        Map<String, List<Take>> byHost =
                takes.stream().collect(Collectors.groupingBy(Take::host, TreeMap::new, Collectors.toList()));
        return byHost.values().stream()
                .flatMap(ranks -> {
                    var cpus = new BitSet();
                    ranks.forEach(take -> cpus.or(take.cpus()));
                    return ranks.size() > cpus.cardinality()
                            ? Stream.of(Wording.count(ranks.size(), "rank") + " shared "
                                    + Wording.count(cpus.cardinality(), "core"))
                            : Stream.<String>empty();
                })
                .findFirst();
    }
}
