package org.ballastsim.formats.internal.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;

/** What a Cube file's {@code anchor.xml} declares: its metrics, its call tree, and its ranks' threads. */
final class CubeAnchor implements Xml.Listener {
    /** The name and the type come after the start of the element. */
    static final class Metric {
        final String id;
        final boolean inclusive;
        String name = "";
        String type = "";

        Metric(String id, boolean inclusive) {
            this.id = id;
            this.inclusive = inclusive;
        }

        /** Whether each value is one number of eight bytes, and not a tuple of statistics or a shorter number. */
        boolean isPlain() {
            return type.matches("|FLOAT|DOUBLE|INTEGER|U?INT64|(UN)?SIGNED INTEGER");
        }
    }

    /** A call path. They are listed depth first, and -1 is the parent of a root. */
    record Call(String region, int parent, int depth) {}

    final List<Metric> metrics = new ArrayList<>();
    final List<Call> calls = new ArrayList<>();
    final Map<String, String> regionNames = new HashMap<>();

    /** For each rank, the location of its first thread. Accelerators and sources of metrics are not ranks. */
    final SortedMap<Integer, Integer> firstThreads = new TreeMap<>();

    /** Whether the first location of some rank stands for several threads, and holds the sum of their times. */
    boolean threadsAreSummed;

    int locations;
    private final Deque<Integer> callers = new ArrayDeque<>();
    private String region = "";
    private int rank;
    private boolean isProcess = true;
    private int location;
    private boolean isThread;
    private boolean isSum;

    @Override
    public void start(String name, UnaryOperator<String> attributes, Deque<String> around) {
        switch (name) {
            case "metric" ->
                metrics.add(new Metric(
                        attributes.apply("id"), attributes.apply("type").equals("INCLUSIVE")));
            case "region" -> region = attributes.apply("id");
            case "cnode" -> {
                calls.add(new Call(
                        attributes.apply("calleeId"), callers.isEmpty() ? -1 : callers.element(), callers.size()));
                callers.push(calls.size() - 1);
            }
            case "locationgroup", "process" -> isProcess = true;
            case "location", "thread" -> {
                location = (int) Xml.number(attributes.apply("Id"));
                isThread = true;
                isSum = false;
                locations++;
            }
            default -> {}
        }
    }

    @Override
    public void end(String name, String text, Deque<String> around) {
        switch (around.peek() + "/" + name) {
            case "metric/uniq_name" -> metrics.get(metrics.size() - 1).name = text;
            case "metric/dtype" -> metrics.get(metrics.size() - 1).type = text.toUpperCase(Locale.ROOT);
            case "region/name" -> regionNames.put(region, text);
            case "locationgroup/rank", "process/rank" -> rank = (int) Xml.number(text);
            case "locationgroup/type" -> isProcess = text.equalsIgnoreCase("process");
            case "location/type" -> isThread = text.matches("(?i).*thread");
            case "location/name" -> isSum = text.matches("aggregated threads|cluster \\d+");
            case "locationgroup/location", "process/thread" -> {
                if (isProcess && isThread && firstThreads.putIfAbsent(rank, location) == null) {
                    threadsAreSummed |= isSum;
                }
            }
            case "cnode/cnode", "program/cnode" -> callers.pop();
            default -> {}
        }
    }

    /** The calls in the order of a metric's rows. An inclusive one lists all children of a call together. */
    int[] order(Metric metric) {
        if (!metric.inclusive) {
            return IntStream.range(0, calls.size()).toArray();
        }
        Groups children = Groups.by(calls.stream().mapToInt(Call::parent).toArray(), calls.size());
        return IntStream.range(0, calls.size())
                .flatMap(call -> IntStream.concat(
                        IntStream.of(call).filter(root -> calls.get(root).parent < 0),
                        IntStream.range(children.start(call), children.end(call))
                                .map(children::member)))
                .toArray();
    }
}
