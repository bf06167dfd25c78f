package org.ballastsim.validation.internal.probe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Benchmarks;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.mpi.internal.job.MeasuredRuns;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.mpi.internal.job.RankPrograms;
import org.ballastsim.mpi.internal.rank.ReplayOptions;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Schedule;

/**
 * What was measured of a machine: the link within a node if two ranks shared one, the link between nodes if two did
 * not, the processors and the ranks of the first node, and any reasons why the measurement is inconclusive.
 */
public record Probe(
        String library,
        int nodeCores,
        int nodeRanks,
        Optional<FittedLink> node,
        Optional<FittedLink> network,
        List<String> doubts) {
    /** About how long one run of the experiments takes. */
    public static final double SECONDS = 2;

    public static Probe measure(MpiJob job, int ranks, int repeats, Monitor monitor) {
        if (ranks < 2) {
            throw new BadInputException("a probe needs at least 2 ranks");
        }
        job.require(ranks);
        List<MeasuredRuns> runs = MeasuredRuns.make(
                List.of(new RankPrograms(experiments(ranks), Machine.FREE)),
                SECONDS,
                job,
                new ReplayOptions(false, repeats, true),
                done -> monitor.progress("probing", done));
        Probe probe = of(runs.get(0), ranks);
        probe.doubts().forEach(doubt -> monitor.warning("the probe is inconclusive: " + doubt));
        if (probe.network().isEmpty()) {
            monitor.warning("all ranks were on one node, so its figures stand in for the network; --launcher can place"
                    + " them on two");
        }
        return probe;
    }

    /** From the output of OSU or IMB: one-way times between nodes, and perhaps within one. osu_bw adds the overhead. */
    public static Probe read(List<Profile> between, List<Profile> within, int ranksPerNode) {
        String names = Stream.concat(between.stream(), within.stream())
                .map(Profile::format)
                .distinct()
                .collect(Collectors.joining(" and "));
        return new Probe(names, ranksPerNode, ranksPerNode, link(within), link(between), List.of());
    }

    private static Optional<FittedLink> link(List<Profile> files) {
        if (files.isEmpty()) {
            return Optional.empty();
        }
        Profile times = files.stream()
                .filter(file -> List.of("imb", "osu_latency").contains(file.format()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(files.get(0).file()
                        + ": this has no one-way times; add the output of osu_latency or of IMB's PingPong"));
        List<Region> sizes = times.regions().stream()
                .filter(size -> size.mean() > 0 && size.more().getOrDefault(Benchmarks.BYTES, 0.0) > 0)
                .sorted(Comparator.comparingDouble(size -> size.more().getOrDefault(Benchmarks.BYTES, 0.0)))
                .toList();
        if (files.stream().filter(file -> !file.format().equals("osu_bw")).count() > 1) {
            throw new BadInputException(
                    "one link takes one file of one-way times, and perhaps one of osu_bw; for a node, use --node");
        }
        if (sizes.size() < 2
                || sizes.get(sizes.size() - 1).more().getOrDefault(Benchmarks.BYTES, 0.0) < Benchmarks.LARGE) {
            throw new BadInputException(
                    times.file() + ": a fit needs small sizes, and one of at least 64 KiB; is it cut short?");
        }
        for (Region size : sizes) {
            if (size.mean() < 1e-10 || size.mean() > 1e4 || size.more().getOrDefault(Benchmarks.BYTES, 0.0) > 1e12) {
                throw new BadInputException(times.file() + ": no network has the size or the time in the row for "
                        + Wording.quote(size.name()));
            }
        }
        // With many small messages in flight, the time for each is the processor's.
        double overhead = Math.min(
                sizes.stream().mapToDouble(Region::mean).min().orElseThrow() / 2,
                files.stream()
                        .filter(file -> file.format().equals("osu_bw"))
                        .flatMap(file -> file.regions().stream())
                        .mapToDouble(Region::mean)
                        .filter(time -> time > 0)
                        .min()
                        .orElse(0));
        return Optional.of(FittedLink.of(sizes.stream()
                .map(size -> new ExchangeTimes(
                        size.more().getOrDefault(Benchmarks.BYTES, 0.0), size.mean(), overhead, overhead, false))
                .toList()));
    }

    /** From rank 0 to rank 1, and to the last rank. Their hosts tell afterwards which link each pair had. */
    private static IntStream partners(int ranks) {
        return IntStream.of(1, ranks - 1).distinct();
    }

    public static Schedule experiments(int ranks) {
        return new Schedule(
                ranks,
                1,
                partners(ranks)
                        .mapToObj(partner -> new ProbeSchedule(ranks, partner).parts())
                        .flatMap(List::stream)
                        .toList());
    }

    public static Probe of(MeasuredRuns measured, int ranks) {
        Function<Boolean, Optional<FittedLink>> link = sameNode -> partners(ranks)
                .filter(partner -> measured.sharesNodeWithFirst(partner) == sameNode)
                .mapToObj(partner -> FittedLink.of(new ProbeSchedule(ranks, partner).read(measured)))
                .findFirst();
        List<String> doubts = new ArrayList<>();
        Disturbances.crowding(measured)
                .or(() -> Disturbances.competition(measured))
                .ifPresent(doubts::add);
        partners(ranks)
                .mapToObj(partner -> new ProbeSchedule(ranks, partner).paces(measured))
                .forEach(paces -> Disturbances.scatter(paces).ifPresent(doubts::add));
        int nodeRanks = (int)
                IntStream.range(0, ranks).filter(measured::sharesNodeWithFirst).count();
        return new Probe(
                measured.library(), measured.nodeCores(), nodeRanks, link.apply(true), link.apply(false), doubts);
    }

    /** The probed links, with the packing and library times of a scenario's machine. */
    public Machine beneath(Machine modelled) {
        return new Machine(
                nodeRanks,
                network.or(() -> node).orElseThrow().link(),
                node.or(() -> network).orElseThrow().link(),
                modelled.call(),
                modelled.copy());
    }
}
