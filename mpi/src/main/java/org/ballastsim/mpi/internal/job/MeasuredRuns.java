package org.ballastsim.mpi.internal.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankResult;
import org.ballastsim.mpi.internal.rank.ReceivedTotals;
import org.ballastsim.mpi.internal.rank.ReplayOptions;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** The timed runs of a schedule over real MPI. */
public final class MeasuredRuns {
    private final RankPrograms programs;
    private final List<RankResult> results;
    private final List<RankResult.ProgramRuns> runs;

    private MeasuredRuns(RankPrograms programs, List<RankResult> results, int program) {
        this.programs = programs;
        this.results = results;
        runs = results.stream().map(result -> result.runs().get(program)).toList();
    }

    /** Replays schedules of equally many ranks in one job. {@code expected} is about their seconds, added up. */
    public static List<MeasuredRuns> make(
            List<RankPrograms> schedules, double expected, MpiJob job, ReplayOptions options, DoubleConsumer progress) {
        int ranks = schedules.get(0).ranks();
        job.require(ranks);
        double steps = schedules.stream()
                .mapToDouble(programs -> programs.steps().size())
                .sum();
        // Each time is held twice: as bytes, and as a number.
        Heap.require(
                2.0 * Long.BYTES * steps * ranks * options.repeats(),
                () -> "recording " + Wording.number(steps) + " steps on " + Wording.count(ranks, "rank"));
        IntFunction<RankJob> jobs = rank ->
                new RankJob(schedules.stream().map(each -> each.program(rank)).toList(), options, expected);
        List<RankResult> results = job.execute(ranks, jobs, progress);
        return IntStream.range(0, schedules.size())
                .mapToObj(program -> new MeasuredRuns(schedules.get(program), results, program))
                .toList();
    }

    public String library() {
        return results.get(0).library();
    }

    /** The processors of rank 0's node. */
    public int nodeCores() {
        return results.get(0).cores();
    }

    public boolean sharesNodeWithFirst(int rank) {
        return results.get(rank).host().equals(results.get(0).host());
    }

    /** The name of each rank's node. */
    public List<String> hosts() {
        return results.stream().map(RankResult::host).toList();
    }

    /** The seconds of each run. */
    public List<Double> times() {
        return IntStream.range(0, runs.get(0).runs().size())
                .mapToObj(run -> runs.stream()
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
        long[] entry = new long[results.size()];
        long[] exit = new long[results.size()];
        for (int position = 0; position < programs.steps().size(); position++) {
            System.arraycopy(exit, 0, entry, 0, exit.length);
            for (int rank = 0; rank < exit.length; rank++) {
                exit[rank] = Math.max(
                        entry[rank],
                        1000 * runs.get(rank).runs().get(run).exits().getLong(position));
            }
            timeline.record(programs.steps().get(position), programs.timeStep(position), entry, exit);
        }
    }

    /** The schedule, with each piece of work as long as it turned out to be in one run. */
    public Schedule asWorked(int run) {
        List<Part> steps = new ArrayList<>();
        play(run, (step, timeStep, entry, exit) -> {
            double[] seconds = new double[exit.length];
            Arrays.setAll(seconds, rank -> Picoseconds.toSeconds(exit[rank] - entry[rank]));
            steps.add(step instanceof Step.Work ? new Step.Work(step.label(), seconds) : step);
        });
        return new Schedule(results.size(), 1, steps);
    }

    /** What all ranks received in one run. */
    public ReceivedTotals received() {
        return new ReceivedTotals(
                runs.stream().mapToLong(rank -> rank.received().messages()).sum(),
                runs.stream().mapToLong(rank -> rank.received().bytes()).sum(),
                runs.get(0).received().calls());
    }

    /** The most seconds for which any rank was kept from its work in one run. */
    public double lost(int run) {
        return runs.stream()
                        .mapToLong(rank -> rank.runs().get(run).lost())
                        .max()
                        .orElseThrow()
                / 1e9;
    }

    /** Says so, if some node had more ranks than processors for them. */
    public Optional<String> crowding() {
        Map<String, List<RankResult>> byHost =
                results.stream().collect(Collectors.groupingBy(RankResult::host, TreeMap::new, Collectors.toList()));
        return byHost.values().stream()
                .flatMap(ranks -> {
                    var cpus = new BitSet();
                    ranks.forEach(result -> cpus.or(result.cpus()));
                    return ranks.size() > cpus.cardinality()
                            ? Stream.of(Wording.count(ranks.size(), "rank") + " shared "
                                    + Wording.count(cpus.cardinality(), "core"))
                            : Stream.<String>empty();
                })
                .findFirst();
    }
}
