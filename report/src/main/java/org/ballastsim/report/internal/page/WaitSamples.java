package org.ballastsim.report.internal.page;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Causes;
import org.ballastsim.simulator.internal.analysis.History;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * For a timeline that is drawn in bins: the longest wait in each of some areas, followed back to the work that caused
 * it.
 */
final class WaitSamples {
    /** One rank's part in one row of the history. */
    private record Slice(int row, int rank) {}

    private final List<History.Row> rows;
    private final Causes causes;

    private WaitSamples(Analysis analysis) {
        rows = analysis.history().opening();
        causes = analysis.causes();
    }

    /** The timeline is divided into {@code side} areas each way. */
    static Stream<Json> of(Analysis analysis, int side) {
        var samples = new WaitSamples(analysis);
        History history = analysis.history();
        double length = (double) history.length() + 1;
        Map<Integer, Slice> longest = new TreeMap<>();
        long[] lengths = new long[side * side];
        for (int index = 0; index < samples.rows.size(); index++) {
            History.Row row = samples.rows.get(index);
            for (int rank = 0; rank < history.ranks(); rank++) {
                int area = (int) ((long) rank * side / history.ranks()) * side
                        + (int) (((double) row.entry(rank) + (double) row.waited(rank) / 2) / length * side);
                if (row.waited(rank) > lengths[area]) {
                    lengths[area] = row.waited(rank);
                    longest.put(area, new Slice(index, rank));
                }
            }
        }
        return longest.values().stream().map(samples::follow);
    }

    private Json follow(Slice wait) {
        Slice at = wait;
        int passedOn = -1;
        for (boolean isWait = true; isWait; passedOn++) {
            Causes.Reason reason = causes.reason(at.row, at.rank);
            at = new Slice(reason.row(), rows.get(at.row).culprit(at.rank));
            isWait = reason.isWait();
        }
        History.Row first = rows.get(wait.row);
        History.Row last = rows.get(at.row);
        return stretch(wait, first.entry(wait.rank), first.entry(wait.rank) + first.waited(wait.rank))
                .put("culprit", first.culprit(wait.rank))
                .put("passedOn", passedOn)
                .put("cause", stretch(at, last.entry(at.rank) + last.waited(at.rank), last.exit(at.rank)));
    }

    private Json stretch(Slice slice, long from, long to) {
        return Json.of("rank", slice.rank)
                .put("phase", rows.get(slice.row).phase())
                .put("from", Picoseconds.toSeconds(from))
                .put("to", Picoseconds.toSeconds(to));
    }
}
