package org.ballastsim.validation.internal.recorded;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** Names phases after the functions that call MPI. Where those are the same, a caller or a line tells them apart. */
final class PhaseNames {
    /** The site of a phase that is used most, and how often. */
    record Site(Optional<CollectiveCall> collective, long uses, List<Trace.Frame> frames) {
        String plainName() {
            String function = frames.isEmpty() ? "MPI_Finalize" : frames.get(0).function();
            return collective
                    .map(call -> call.name().toLowerCase(Locale.ROOT) + " in " + function)
                    .orElse(function);
        }

        List<String> callers(int depth, Function<Trace.Frame, String> part) {
            return frames.stream().limit(depth + 1L).map(part).toList();
        }
    }

    private PhaseNames() {}

    /** Phases that run far less often, such as those of start-up, do not make the name of a frequent one longer. */
    static List<String> of(List<Site> sites) {
        Map<String, List<Site>> alike = sites.stream().collect(Collectors.groupingBy(Site::plainName));
        Map<String, Integer> taken = new HashMap<>();
        String[] names = new String[sites.size()];
        IntStream.range(0, names.length)
                .boxed()
                .sorted(Comparator.comparingLong(n -> -sites.get(n).uses))
                .forEach(n -> {
                    Site site = sites.get(n);
                    List<Site> rivals = alike.getOrDefault(site.plainName(), List.of()).stream()
                            .filter(other -> !other.equals(site) && 50 * other.uses > site.uses)
                            .toList();
                    String name =
                            (site.plainName() + (rivals.isEmpty() ? "" : difference(site, rivals))).replace('/', '-');
                    int turn = taken.merge(name, 1, Integer::sum);
                    names[n] = turn == 1 ? name : name + " (" + turn + ")";
                });
        return List.of(names);
    }

    private static String difference(Site site, List<Site> rivals) {
        Function<Function<Trace.Frame, String>, IntStream> differing = part -> rivals.stream()
                .flatMapToInt(other -> IntStream.range(0, site.frames.size())
                        .filter(depth -> !site.callers(depth, part).equals(other.callers(depth, part)))
                        .limit(1));
        OptionalInt caller = differing.apply(Trace.Frame::function).max();
        OptionalInt line = differing.apply(Trace.Frame::place).max();
        boolean needsLine = differing.apply(Trace.Frame::function).count() < rivals.size()
                && line.isPresent()
                && site.frames.get(line.getAsInt()).place().matches("\\d+");
        int depth = needsLine ? line.getAsInt() : caller.orElse(0);
        return (depth > 0 ? " from " + site.frames.get(depth).function() : "")
                + (needsLine ? ":" + site.frames.get(depth).place() : "");
    }
}
