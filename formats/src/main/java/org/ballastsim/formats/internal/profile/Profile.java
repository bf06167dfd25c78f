package org.ballastsim.formats.internal.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The timers that one file gives for one run.
 *
 * @param total the seconds of the run, or of its main loop where that has a timer; NaN if the file does not say
 * @param overlapping whether timers may lie in one another without their depths saying so
 */
public record Profile(
        String file,
        String format,
        OptionalInt ranks,
        List<Region> regions,
        double total,
        boolean overlapping,
        List<String> warnings) {
    /** A run's time less its time in MPI. It shows the imbalance that waiting hides in every inclusive timer. */
    public static final String COMPUTE = "compute";

    /** Marks a region that was worked out from the others, and is no part of their tree. */
    public static final String DERIVED = "derived";

    private static final Pattern AROUND_A_COMPONENT = Pattern.compile("(?:CPL:|DRIVER_)(\\w{3})T?_RUN");

    /** The sum of the timers of this name, as on several call paths. Its brackets and its case may be left out. */
    public Optional<Region> find(String name) {
        UnaryOperator<String> bare = text -> text.replaceAll("^\\(|\\)$", "").strip();
        return sum(name::equals).or(() -> sum(other -> bare.apply(other).equalsIgnoreCase(bare.apply(name))));
    }

    /** One that lies in another is counted there already. */
    private Optional<Region> sum(Predicate<String> named) {
        List<Region> outermost = new ArrayList<>();
        int inside = Integer.MAX_VALUE;
        for (Region region : regions) {
            if (region.depth() <= inside) {
                inside = named.test(region.name()) ? region.depth() : Integer.MAX_VALUE;
                if (inside < Integer.MAX_VALUE) {
                    outermost.add(region);
                }
            }
        }
        return outermost.stream().reduce(Region::plus);
    }

    /** How often the timer of this name ran, if the file says so and it ran at all. */
    public OptionalInt calls(String name) {
        return regions.stream()
                .filter(region -> region.name().equals(name))
                .mapToInt(
                        region -> region.more().getOrDefault(Region.CALLS, 0.0).intValue())
                .filter(calls -> calls > 0)
                .findFirst();
    }

    public List<String> names() {
        return regions.stream().map(Region::name).distinct().toList();
    }

    /** A coupled run's summary has a component's time twice: under its name, and as the driver's timer around it. */
    private boolean repeatsAComponent(Region region) {
        Matcher timer = AROUND_A_COMPONENT.matcher(region.name());
        return timer.matches() && names().contains(timer.group(1));
    }

    /** The fewest names whose own seconds, without those of the regions in them, cover 90% of the run. */
    public Map<String, Double> largest() {
        double[] own = regions.stream()
                .mapToDouble(region ->
                        Double.isNaN(region.typical()) || region.more().containsKey(DERIVED) ? 0 : region.typical())
                .toArray();
        Deque<Integer> open = new ArrayDeque<>();
        for (int n = 0; n < own.length; n++) {
            while (!open.isEmpty()
                    && regions.get(open.element()).depth() >= regions.get(n).depth()) {
                open.pop();
            }
            if (!open.isEmpty()) {
                own[open.element()] -= own[n];
            }
            open.push(n);
        }
        Map<String, Double> byName = new LinkedHashMap<>();
        IntStream.range(0, own.length)
                .filter(n -> own[n] > 0
                        && !(overlapping
                                && (own[n] >= total
                                        || repeatsAComponent(regions.get(n))
                                        || regions.get(n)
                                                .name()
                                                .matches("(?i)total( runtime)?|main"
                                                        + " loop|timeloop|.*run_loop|step|.* comm"))))
                .forEach(n -> byName.merge(regions.get(n).name(), own[n], Double::sum));
        double left = 0.9
                * (Double.isNaN(total)
                        ? byName.values().stream().mapToDouble(time -> time).sum()
                        : total);
        Map<String, Double> largest = new LinkedHashMap<>();
        for (Map.Entry<String, Double> entry : byName.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .toList()) {
            if (left > 0) {
                largest.put(entry.getKey(), entry.getValue());
            }
            left -= entry.getValue();
        }
        return largest;
    }
}
