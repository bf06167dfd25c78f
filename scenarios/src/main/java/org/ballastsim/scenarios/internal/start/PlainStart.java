package org.ballastsim.scenarios.internal.start;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.graph.GraphData;
import org.ballastsim.simulator.internal.Wording;

/** A scenario with one compute phase and one halo, for a user's mask, graph or mesh. */
final class PlainStart {
    private static final int CELLS_A_RANK = 200;

    private PlainStart() {}

    static String ofMask(Path path, Hints hints) {
        MaskFile mask = MaskFile.open(path, hints, hints.size());
        double[] values = mask.table().values();
        long zeros = Arrays.stream(values).filter(value -> value == 0).count();
        int gaps = mask.table().gaps().cardinality();
        // Model output has fill values on land, relief is negative at sea, and a land mask is 0 there.
        boolean byGaps = gaps > values.length / 100 && gaps > zeros - gaps;
        boolean relief = Arrays.stream(values).filter(value -> value < 0).count() > values.length / 20;
        boolean ofLand = mask.keys().getOrDefault("variable", "").matches("(?i).*(land|lsm).*");
        String test = byGaps ? "> 0" : relief ? "< 0" : ofLand ? "== 0" : "> 0";
        long wet = byGaps
                ? values.length - gaps
                : Arrays.stream(values)
                        .filter(value -> relief ? value < 0 : ofLand ? value == 0 : value > 0)
                        .count();
        var draft = new Draft()
                .from(path)
                .line("domain:")
                .line("  grid: [" + mask.grid().size(0) + ", " + mask.grid().size(1) + "]")
                .guess("  boundary: {x: cyclic, y: closed}", "y may be tripole; a region is closed")
                .guess("  mask: ocean " + test, "this makes " + Wording.count(wet, "cell") + " wet")
                .line("fields:");
        mask.write(draft, "ocean", hints, byGaps ? ", present: true" : "");
        return phases(draft, "wet", hints)
                .machine(hints.ranks(), (int) wet / CELLS_A_RANK, hints)
                .line("")
                .line("variants:")
                .line("  rectangles:")
                .guess("    partitioner: cartesian", "or cice, fms or nemo")
                .measured(hints)
                .line("  balanced: {partitioner: hilbert}")
                .toString();
    }

    /** {@code key} is graph or mesh. */
    static String ofGraph(Path path, String key, GraphData graph, Hints hints) {
        var draft = new Draft().from(path).line("domain:");
        String counts = Wording.count(graph.mesh().cells(), "cell")
                + (graph.fields().isEmpty()
                        ? ""
                        : ", with the fields " + Wording.list(graph.fields().keySet()));
        draft.line("  " + key + ": " + hints.name(path), counts);
        String size = Stream.of("levels", "weight")
                .filter(graph.fields()::containsKey)
                .findFirst()
                .orElse("wet");
        phases(draft, size, hints)
                .machine(hints.ranks(), graph.mesh().cells() / CELLS_A_RANK, hints)
                .line("")
                .line("variants:")
                .line("  equal cells:")
                .guess("    partitioner: {type: bisection, weight: 1}", "or {type: file, file: YOURS}")
                .measured(hints)
                .line(
                        "  balanced: {partitioner: " + (graph.coordinates().isEmpty() ? "bisection" : "hilbert") + "}",
                        "metis and scotch find shorter cuts");
        return draft.toString();
    }

    private static Draft phases(Draft draft, String size, Hints hints) {
        draft.parameters(hints)
                .cost("work", size.equals("wet") ? "20us" : "1us", "for one cell in one step", hints)
                .line("")
                .guess("steps: 10")
                .guess("phases:", "all of these")
                .line("  - compute: work")
                .line("    cost: work * " + size)
                .line("  - halo: update")
                .guess("    fields: 10")
                .line("  - allreduce: diagnostics");
        hints.log().ifPresent(log -> {
            Map<String, String> known = Map.of("compute", "work", "MPI", "[update, diagnostics]");
            draft.line("").guess("timers:", "say which phases each of the others covers");
            log.names().stream()
                    .filter(name -> known.containsKey(name) || log.names().indexOf(name) < 8)
                    .forEach(name -> draft.line((known.containsKey(name) ? "  " : "  # ") + Draft.quoted(name) + ": "
                            + known.getOrDefault(name, "work")));
        });
        return draft;
    }
}
