package org.ballastsim.validation.internal.learn;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.trace.RankCalls;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** Writes the scenario of some recordings of one program, and says how much of them it explains. */
public final class Learner {
    /** The seconds that MPI is taken to spend on a turn of communication, if no recording had a core for each rank. */
    private static final double USUAL_CALL = 1e-6;

    private final List<MeasuredStep> steps;
    private final MeasuredStep first;
    private final InitOptions options;
    private final Optional<RecordedCells> cells;
    private final List<CostFit.Term> terms;
    private final Place place;

    /** Each phase of the first recording, with its like in the others. */
    private final List<List<MeasuredPhase>> phases;

    private final String cyclic;
    private final Map<String, Object> fieldsByRank = new LinkedHashMap<>();
    private final Map<String, Double> unexplained = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** Each recording has the partition at its place in the list. With none, the one recording keeps its ranks. */
    public Learner(List<Trace> traces, List<Path> partitions, InitOptions options) {
        if (partitions.size() != traces.size() && !(partitions.isEmpty() && traces.size() == 1)) {
            throw new BadInputException("give --partition once for each of the "
                    + Wording.count(traces.size(), "recording") + ", in their order");
        }
        this.options = options;
        place = new Place(new Source(traces.get(0).name(), null), 0, "");
        cells = Optional.of(partitions)
                .filter(files -> !files.isEmpty())
                .map(files -> new RecordedCells(traces, files, options));
        terms = cells.map(RecordedCells::terms).orElse(List.of());
        steps = traces.stream().map(MeasuredStep::new).toList();
        first = steps.get(0);
        phases = IntStream.range(0, first.phases.size())
                .mapToObj(n -> steps.stream().map(step -> like(n, step)).toList())
                .toList();
        cyclic = cells.map(this::edges).orElse("");
    }

    /** A phase has the same name in another recording, or else the same place in a loop of the same length. */
    private MeasuredPhase like(int n, MeasuredStep other) {
        MeasuredPhase own = List.copyOf(first.phases.values()).get(n);
        List<MeasuredPhase> all = List.copyOf(other.phases.values());
        return all.stream()
                .filter(phase -> phase.name.equals(own.name))
                .findFirst()
                .or(() -> all.stream().skip(n).findFirst().filter(phase -> phase.collective.equals(own.collective)))
                .filter(any -> all.size() == first.phases.size())
                .orElseThrow(() ->
                        new BadInputException(other.trace.name() + ": its time loop has other phases than that of "
                                + first.trace.name() + "; learn from each by itself"));
    }

    private String edges(RecordedCells known) {
        List<List<MeasuredPhase>> exchanges =
                phases.stream().filter(phase -> !phase.get(0).traffic.isEmpty()).toList();
        return known.edges().stream()
                .map(edges -> Map.entry(
                        edges,
                        exchanges.stream()
                                .mapToDouble(phase -> HaloFit.of(phase, shape -> known.ghosts(edges, shape))
                                        .misfit())
                                .sum()))
                .reduce((best, next) ->
                        next.getValue() < best.getValue() - HaloFit.BETTER * exchanges.size() ? next : best)
                .orElseThrow()
                .getKey();
    }

    /** The time steps of a recording. */
    public int steps(int recording) {
        return steps.get(recording).loop.steps();
    }

    /** {@code names} are those of the variants, and with none the one recording is the scenario itself. */
    public ScenarioDraft scenario(List<String> names) {
        unexplained.clear();
        notes.clear();
        List<Map<String, Object>> script = new LoopNest(first.loop, this::entries).script();
        Map<String, Object> document = new LinkedHashMap<>(Map.of("version", 1));
        document.put("name", "Learnt from " + first.trace.name());
        document.putAll(cells.map(known -> known.keys(cyclic))
                .orElseGet(() -> new TreeMap<>(Map.of("domain", Map.of("grid", "ranks"), "fields", fieldsByRank))));
        document.put(
                "parameters",
                new TreeMap<>(Map.of(
                        "core",
                        Keys.of(place, new TreeMap<>(Map.of("fit", 1, "within", 1.2))),
                        "library",
                        Keys.of(
                                place,
                                new TreeMap<>(Map.of(
                                        "fit",
                                        CostFit.time(steps.stream()
                                                .filter(step -> !step.trace.isCrowded())
                                                .mapToDouble(MeasuredStep::timeOfACall)
                                                .filter(time -> time > 0)
                                                .average()
                                                .orElse(USUAL_CALL)),
                                        "within",
                                        10))))));
        document.put("phases", script.stream().map(Learner::written).toList());
        document.put("machine", machine());
        if (names.isEmpty()) {
            document.putAll(run(0));
        } else {
            Map<String, Object> variants = new LinkedHashMap<>();
            IntStream.range(0, names.size()).forEach(n -> variants.put(names.get(n), run(n)));
            document.put("steps", steps(0));
            document.put("variants", variants);
        }
        List<String> report = report();
        return new ScenarioDraft(
                report.stream()
                                .map(line -> "# " + Wording.printable(line) + "\n")
                                .collect(Collectors.joining())
                        + YamlWriter.write(document),
                "",
                report);
    }

    private static Object written(Map<String, Object> entry) {
        if (!(entry.get("phases") instanceof List<?> inside)) {
            return YamlWriter.onOneLine(entry);
        }
        Map<String, Object> region = new LinkedHashMap<>(entry);
        region.put(
                "phases",
                inside.stream()
                        .map(each -> {
                            Map<String, Object> keys = new LinkedHashMap<>();
                            ((Map<?, ?>) each).forEach((key, value) -> keys.put(key.toString(), value));
                            return written(keys);
                        })
                        .toList());
        return region;
    }

    private Setting machine() {
        String name = options.machine().orElse("infiniband");
        Setting base = Files.exists(Path.of(name))
                ? options.naming(Path.of(name), Map.of())
                : Keys.of(place, Map.of("preset", name));
        long nodes =
                first.trace.ranks().stream().map(RankCalls::host).distinct().count();
        base = nodes > 1 && options.machine().isEmpty()
                ? base.with("ranks_per_node", "" + ((first.trace.ranks().size() - 1) / nodes + 1))
                : base;
        return base.with("call", "library").with("compute_scale", "core");
    }

    /** The time of ranks that shared cores says nothing of a real run. */
    private Map<String, Object> run(int n) {
        MeasuredStep step = steps.get(n);
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("steps", steps(n)));
        keys.putAll(cells.isEmpty() ? Map.of("ranks", step.trace.ranks().size()) : Map.of());
        keys.put("partitioner", cells.<Object>map(known -> known.partitioner(n)).orElse("cartesian"));
        keys.putAll(
                step.trace.isCrowded() ? Map.of() : Map.of("measured", CostFit.time(step.loop.stepTime() * steps(n))));
        return keys;
    }

    private List<Map<String, Object>> entries(int n, double turns) {
        List<MeasuredPhase> all = phases.get(n);
        MeasuredPhase own = all.get(0);
        boolean hides = own.hidden > StatUtils.mean(own.within) / 2 && StatUtils.mean(own.within) > 0;
        return Stream.of(
                        compute("before " + own.name, all, phase -> phase.before, turns),
                        communication(all, turns).map(keys -> {
                            keys.putAll(hides ? Map.of("overlapped", true) : Map.of());
                            return keys;
                        }),
                        compute("within " + own.name, all, phase -> phase.within, turns),
                        compute("after " + own.name, all, phase -> phase.after, turns))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Map<String, Object> entry(String type, String name, Map<String, ?> more) {
        Map<String, Object> keys = new LinkedHashMap<>(Map.of(type, name));
        keys.putAll(more);
        return keys;
    }

    /** Work that is lost in the noise of the clocks gets no phase. */
    private Optional<Map<String, Object>> compute(
            String name, List<MeasuredPhase> all, Function<MeasuredPhase, double[]> part, double turns) {
        double[] times = all.stream()
                .flatMapToDouble(phase -> Arrays.stream(part.apply(phase)))
                .toArray();
        double mean = StatUtils.mean(part.apply(all.get(0)));
        if (mean <= 1e-3 * first.work()) {
            unexplained.merge("small pieces of work", mean, Double::sum);
            return Optional.empty();
        } else if (cells.isEmpty()) {
            String field = "work_" + (fieldsByRank.size() + 1);
            fieldsByRank.put(
                    field,
                    BoxField.of(
                            IntStream.range(0, times.length)
                                    .mapToObj(rank -> new BoxField.Box(rank, 0, 1, 1, times[rank] / mean))
                                    .toList(),
                            0,
                            place));
            return Optional.of(entry("compute", name, Map.of("cost", CostFit.time(mean / turns) + " * " + field)));
        }
        CostFit fit = CostFit.of(times, terms);
        unexplained.put(
                "uneven work in " + Wording.quote(name) + " that follows no field",
                fit.error() * mean / StatUtils.mean(times));
        return Optional.of(entry("compute", name, fit.keys(turns)));
    }

    private Optional<Map<String, Object>> communication(List<MeasuredPhase> all, double turns) {
        MeasuredPhase own = all.get(0);
        Map<String, Object> keys = new LinkedHashMap<>();
        if (own.collective.isPresent()) {
            CollectiveCall call = own.collective.get();
            if (own.share < 0.99) {
                notes.add(Wording.quote(own.name) + " is among some of the ranks, and is taken to be among all.");
            }
            return Optional.of(entry(
                    call == CollectiveCall.ALLGATHER ? "alltoall" : call.name().toLowerCase(Locale.ROOT),
                    own.name,
                    call == CollectiveCall.BARRIER ? Map.of() : Map.of("bytes", Math.round(own.bytes))));
        } else if (own.traffic.isEmpty()) {
            return Optional.empty();
        } else if (cells.isEmpty()) {
            keys.put(
                    "sends",
                    Keys.of(
                            place,
                            own.traffic.entrySet().stream()
                                    .map(pair -> List.of(
                                            pair.getKey().get(0),
                                            pair.getKey().get(1),
                                            Math.round(pair.getValue() / turns)))
                                    .toList()));
        } else {
            HaloFit fit = HaloFit.of(all, shape -> cells.get().ghosts(cyclic, shape));
            if (fit.misfit() > 0.1) {
                notes.add(Wording.quote(own.name)
                        + (fit.isHalo() ? " is only roughly a halo: " : " is left out, since it is no halo: ")
                        + percent(fit.misfit()) + " of its data goes elsewhere.");
            }
            if (!fit.isHalo()) {
                return Optional.empty();
            }
            keys.putAll(fit.keys(own.turns / turns));
        }
        keys.putAll(own.parts() > 1 ? Map.of("messages", own.parts()) : Map.of());
        return Optional.of(entry(cells.isEmpty() ? "exchange" : "halo", own.name, keys));
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private List<String> report() {
        double length = Picoseconds.toSeconds(first.trace.length());
        double inLoop = Math.min(1, first.loop.stepTime() * steps(0) / length);
        double left = unexplained.values().stream().mapToDouble(time -> time).sum() / first.work();
        List<String> lines = new ArrayList<>(List.of(
                "The time loop has " + Wording.count(steps(0), "step") + ", and is " + percent(inLoop)
                        + " of the run. Start-up and the end are left out.",
                "The scenario explains " + percent(Math.max(0, 1 - left)) + " of the work in it"
                        + (left > 0.1 ? "; --field NAME=FILE adds what the rest may follow." : ".")));
        Map<String, Double> shares = new LinkedHashMap<>();
        unexplained.forEach((what, time) -> shares.put(what, inLoop * time / first.work()));
        first.rest.forEach((what, time) -> shares.put(what, time * steps(0) / length));
        shares.entrySet().stream()
                .filter(share -> share.getValue() >= 0.005)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(8)
                .forEach(share -> lines.add(
                        "Not explained, " + percent(share.getValue()) + " of the run: " + share.getKey() + "."));
        lines.addAll(notes.stream().limit(8).toList());
        steps.forEach(step -> step.trace.notes().forEach(note -> lines.add(step.trace.name() + ": " + note)));
        if (steps.stream().anyMatch(step -> step.trace.isCrowded())) {
            lines.add("Ranks shared cores, so only the processors' time is used, and not the run's.");
        }
        if (cells.isEmpty()) {
            lines.add("With no --partition, it keeps the recorded ranks and messages.");
        } else if (terms.get(0).sums().size()
                <= terms.stream().filter(CostFit.Term::isUsual).count()) {
            lines.add(
                    "There are too few ranks to test the costs; add a recording with more, or with another partition.");
        }
        if (options.machine().isEmpty()) {
            lines.add("The network is that of the preset infiniband; --machine changes that.");
        }
        return lines;
    }
}
