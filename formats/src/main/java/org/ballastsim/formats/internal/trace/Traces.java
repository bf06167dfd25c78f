package org.ballastsim.formats.internal.trace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** Reads a recording or an OTF2 trace. */
public final class Traces {
    private Traces() {}

    public static boolean isOne(Path path) {
        return RecordingFile.isOne(path) || Otf2Reader.anchor(path).isPresent();
    }

    public static Trace read(Path path) {
        return Otf2Reader.anchor(path).map(Otf2Reader::read).orElseGet(() -> RecordingReader.read(path));
    }

    /** Each rank's seconds in all, at work and in each function. Work is the processor's time, where that is known. */
    public static Profile profile(Path path) {
        Trace trace = read(path);
        int ranks = trace.ranks().size();
        double[] work = new double[ranks];
        double[] inMpi = new double[ranks];
        Map<String, double[]> times = new TreeMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int rank = 0; rank < ranks; rank++) {
            RankCalls calls = trace.ranks().get(rank);
            for (int call = 0; call < calls.count(); call++) {
                double seconds = Picoseconds.toSeconds(calls.exit(call) - calls.entry(call));
                work[rank] += Picoseconds.toSeconds(calls.work(call));
                inMpi[rank] += seconds;
                times.computeIfAbsent(calls.function(call), any -> new double[ranks])[rank] += seconds;
                counts.merge(calls.function(call), 1, Integer::sum);
            }
        }
        times.remove(RankCalls.NO_FUNCTION);
        List<Region> regions = new ArrayList<>(List.of(
                Region.ofRanks(
                        "wallclock",
                        0,
                        trace.ranks().stream()
                                .mapToDouble(rank -> Picoseconds.toSeconds(rank.end() - rank.exit(-1)))
                                .toArray()),
                Region.ofRanks(Profile.COMPUTE, 1, work),
                Region.ofRanks("MPI", 1, inMpi)));
        times.forEach((function, byRank) -> regions.add(Region.ofRanks(function, 2, byRank)
                .with(Region.CALLS, (double) counts.getOrDefault(function, 0) / ranks)));
        return new Profile(
                trace.name(),
                trace.namesWork() ? "otf2" : "recording",
                OptionalInt.of(ranks),
                regions,
                Picoseconds.toSeconds(trace.length()),
                false,
                trace.notes().stream().map(note -> trace.name() + ": " + note).toList());
    }
}
