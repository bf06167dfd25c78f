package org.ballastsim.formats.internal.profile;

import java.io.StringReader;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;

/** IPM's XML log. */
final class IpmXml implements Xml.Listener {
    private final Map<Integer, Map<String, Double>> tasks = new TreeMap<>();
    private final Set<String> programs = new TreeSet<>();
    private Map<String, Double> task = new HashMap<>();
    private int rank;
    private int size;
    private String routine = "";

    static ProfileBuilder read(String document, InputFile file) {
        var log = new IpmXml();
        Optional<String> problem = Xml.read(new StringReader(document), log);
        if (log.tasks.isEmpty()) {
            throw file.error("this IPM log has no whole task"
                    + problem.map(text -> ": " + text).orElse(""));
        }
        var profile = new ProfileBuilder();
        Function<String, double[]> column = key -> log.tasks.values().stream()
                .mapToDouble(task -> task.getOrDefault(key, 0.0))
                .toArray();
        profile.ranks = OptionalInt.of(Math.max(log.size, log.tasks.size()));
        profile.addRanks(column.apply(" wall"), column.apply(" mpi"));
        List<String> keys = log.tasks.values().stream()
                .flatMap(task -> task.keySet().stream())
                .distinct()
                .sorted()
                .toList();
        keys.stream()
                .filter(key -> key.startsWith("MPI_"))
                .forEach(key -> profile.regions.add(Region.ofRanks(key, 2, column.apply(key))));
        keys.stream()
                .filter(key -> key.startsWith("="))
                .forEach(key -> profile.regions.add(Region.ofRanks(key.substring(1), 0, column.apply(key))));
        profile.overlapping = keys.stream().anyMatch(key -> key.startsWith("="));
        profile.whole = problem.isEmpty() && log.tasks.size() >= log.size;
        if (log.programs.size() > 1) {
            profile.warnings.add(
                    "its ranks ran different programs, whose times are mixed here: " + Wording.list(log.programs));
        }
        return profile;
    }

    @Override
    public void start(String name, UnaryOperator<String> attributes, Deque<String> around) {
        switch (name) {
            case "task" -> {
                task = new HashMap<>();
                rank = (int) Xml.number(attributes.apply("mpi_rank"));
                size = (int) Xml.number(attributes.apply("mpi_size"));
            }
            case "perf" ->
                task.putAll(Map.of(
                        " wall", Xml.number(attributes.apply("wtime")), " mpi", Xml.number(attributes.apply("mtime"))));
            case "region" -> {
                if (!attributes.apply("label").equals("ipm_noregion")) {
                    task.put("=" + attributes.apply("label"), Xml.number(attributes.apply("wtime")));
                }
            }
            case "func" -> routine = attributes.apply("name");
            default -> {}
        }
    }

    @Override
    public void end(String name, String text, Deque<String> around) {
        switch (name) {
            case "func" -> task.merge(routine, Xml.number(text), Double::sum);
            case "cmdline" -> programs.add(text.split(" ", 2)[0]);
            case "task" -> tasks.put(rank, task);
            default -> {}
        }
    }
}
