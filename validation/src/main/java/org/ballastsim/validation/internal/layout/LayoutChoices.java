package org.ballastsim.validation.internal.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.coupled.CountRule;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.pack.coupled.DriverSettings;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/** What a coupled model's components may be given, and the best that can be made of it. */
final class LayoutChoices {
    /** A component with no list of its own has about so many counts to choose from, or more. */
    private static final int COUNTS = 48;

    /** And any component has at most about so many. */
    private static final int MOST_COUNTS = 400;

    private static final int MOST_COMPONENTS = 16;

    /**
     * A component gets more ranks than it has ever had only for this share of the run's time, and over twice as many
     * for that.
     */
    private static final double WORTH_MORE_RANKS = 0.0005;

    private static final double WORTH_TWICE_THE_RANKS = 0.005;

    /** A layout, and the share by which another might be faster. */
    record Best(Map<String, Slot> layout, double tolerance) {}

    private final CoupledCases cases;
    private final CoupledFit fit;
    private final DriverSettings settings;
    private final List<Slot> today;
    private final Map<String, String> lists;
    private final int ranksPerNode;

    /** {@code lists} has the counts that the user allows some components. */
    LayoutChoices(CoupledCases cases, CoupledFit fit, Map<String, String> lists, int ranksPerNode) {
        this.cases = cases;
        this.fit = fit;
        this.lists = lists;
        this.ranksPerNode = ranksPerNode;
        settings = cases.today().settings();
        today = fit.slots(cases.today().layout());
        lists.keySet().stream()
                .filter(name -> !fit.clocks().names().contains(name))
                .forEach(name -> {
                    throw new BadInputException("--counts: "
                            + Wording.unknown("component", name, fit.clocks().names()));
                });
        if (today.size() > MOST_COMPONENTS) {
            throw InputFile.of(cases.today().source())
                    .error("it has more than the limit of " + MOST_COMPONENTS + " components");
        }
    }

    /** The ranks that a layout is charged for. */
    int ranks(Map<String, Slot> layout) {
        return layout.values().stream()
                .mapToInt(slot -> slot.first() + (int) width(slot))
                .max()
                .orElseThrow();
    }

    int nodes(Map<String, Slot> layout) {
        return (ranks(layout) - 1) / ranksPerNode + 1;
    }

    int smallestRun() {
        return cases.timed().stream().mapToInt(run -> ranks(run.layout())).min().orElseThrow();
    }

    private long width(Slot slot) {
        return (slot.ranks() - 1L) * slot.stride() + (settings.countsCores() ? slot.stride() : 1);
    }

    private IntStream counts(int component, int ranks) {
        TimeLaw law = fit.laws().get(component);
        String list = lists.get(law.component());
        CountRule own = settings.counts(law.component());
        int most = (ranks - 1) / today.get(component).stride() + 1;
        if (list != null) {
            return IntStream.rangeClosed(1, most).filter(own.limitedTo(list).allows());
        }
        int span = Math.max(1, most / COUNTS);
        int unit = own.isSparse()
                ? 1
                : IntStream.rangeClosed(1, Math.min(span, ranksPerNode))
                        .filter(part -> ranksPerNode % part == 0)
                        .max()
                        .orElseThrow();
        // A component that has only had one rank may take no more.
        Set<Integer> known = cases.all().stream()
                .map(run -> fit.slots(run.layout()).get(component).ranks())
                .collect(Collectors.toSet());
        return IntStream.rangeClosed(1, most)
                .filter(count -> known.contains(count)
                        || (law.most() > 1
                                && (count % unit == 0 || count == most)
                                && own.allows().test(count)));
    }

    private List<LayoutSearch.Choice> choices(int component, int ranks) {
        List<LayoutSearch.Choice> all = counts(component, ranks)
                .mapToObj(count -> today.get(component).at(0, count))
                .map(slot -> new LayoutSearch.Choice(
                        slot.ranks(), width(slot), fit.laws().get(component).cautiousTime(slot)))
                .filter(choice -> choice.width() <= ranks)
                .toList();
        int stride = 1 + all.size() / MOST_COUNTS;
        return IntStream.range(0, all.size())
                .filter(n -> n == 0 || (all.size() - 1 - n) % stride == 0)
                .mapToObj(all::get)
                .toList();
    }

    /** The fastest layout on at most so many ranks. Empty if none fits. */
    Optional<Best> best(int ranks, long effort) {
        List<List<LayoutSearch.Choice>> choices = IntStream.range(0, today.size())
                .mapToObj(n -> choices(n, ranks))
                .toList();
        List<String> names = fit.clocks().names();
        var search = new LayoutSearch(
                fit.clocks(), choices, (a, b) -> settings.mayShare(names.get(a), names.get(b)), ranks, effort);
        names.forEach(name -> settings.follows(name)
                .filter(names::contains)
                .ifPresent(other -> search.tie(names.indexOf(name), names.indexOf(other))));
        return search.run().map(found -> {
            List<Slot> slots = new ArrayList<>(IntStream.range(0, today.size())
                    .mapToObj(n -> today.get(n)
                            .at(
                                    found.starts().get(n).intValue(),
                                    found.choices().get(n).count()))
                    .toList());
            double fastest = fit.time(layout(slots));
            IntStream.range(0, today.size()).forEach(n -> {
                shrink(slots, n, choices.get(n), 2, WORTH_TWICE_THE_RANKS);
                shrink(slots, n, choices.get(n), 1, WORTH_MORE_RANKS);
            });
            Map<String, Slot> layout = layout(likeToday(slots));
            return new Best(layout, found.tolerance() + Math.max(0, 1 - fastest / fit.time(layout)));
        });
    }

    /**
     * Takes from a component the ranks beyond so many times those that have run, as far as that loses only a share of
     * the time.
     */
    private void shrink(List<Slot> slots, int component, List<LayoutSearch.Choice> choices, int times, double loss) {
        double time = fit.time(layout(slots));
        Slot found = slots.get(component);
        List<Integer> fewer = choices.stream()
                .map(LayoutSearch.Choice::count)
                .filter(count -> count >= times * fit.laws().get(component).most() && count < found.ranks())
                .toList();
        for (int low = 0, high = fewer.size(); low < high; ) {
            Slot kept = slots.set(component, found.at(found.first(), fewer.get((low + high) / 2)));
            if (fit.time(layout(slots)) <= time * (1 + loss)) {
                high = (low + high) / 2;
            } else {
                slots.set(component, kept);
                low = (low + high) / 2 + 1;
            }
        }
    }

    /** Of some ways to place the same layout, the one that best keeps today's first components at the start. */
    private List<Slot> likeToday(List<Slot> slots) {
        return Stream.<Comparator<Integer>>of(
                        Comparator.<Integer>comparingInt(n -> today.get(n).first())
                                .thenComparingInt(n -> -today.get(n).ranks()),
                        Comparator.comparingInt(n -> slots.get(n).first()),
                        Comparator.comparingInt(n -> -slots.get(n).end()))
                .map(order -> packed(slots, order))
                .filter(moved -> ranks(layout(moved)) <= ranks(layout(slots)))
                .min(Comparator.comparingDouble(moved -> IntStream.range(0, today.size())
                        .filter(n -> today.get(n).first() == 0)
                        .mapToDouble(n ->
                                (double) moved.get(n).first() * today.get(n).ranks())
                        .sum()))
                .orElse(slots);
    }

    /** Puts each component in turn as near rank 0 as it can be, keeping apart those that are. */
    private List<Slot> packed(List<Slot> slots, Comparator<Integer> order) {
        Map<Integer, Slot> placed = new TreeMap<>();
        IntStream.range(0, slots.size()).boxed().sorted(order).forEach(n -> {
            List<Slot> others = placed.keySet().stream()
                    .filter(other -> areApart(slots.get(other), slots.get(n)))
                    .map(placed::get)
                    .toList();
            placed.put(
                    n,
                    IntStream.concat(
                                    IntStream.of(0),
                                    others.stream().mapToInt(other -> other.first() + (int) width(other)))
                            .sorted()
                            .mapToObj(
                                    first -> slots.get(n).at(first, slots.get(n).ranks()))
                            .filter(slot -> others.stream().allMatch(other -> areApart(other, slot)))
                            .findFirst()
                            .orElseThrow());
        });
        return List.copyOf(placed.values());
    }

    private boolean areApart(Slot a, Slot b) {
        return a.first() + width(a) <= b.first() || b.first() + width(b) <= a.first();
    }

    /** Stubs take no time, but have to lie inside the job too. */
    private Map<String, Slot> layout(List<Slot> slots) {
        int end = slots.stream().mapToInt(Slot::end).max().orElseThrow();
        Map<String, Slot> layout = new LinkedHashMap<>(cases.today().layout());
        layout.replaceAll((name, slot) -> fit.clocks().names().contains(name)
                ? slots.get(fit.clocks().names().indexOf(name))
                : slot.end() <= end ? slot : slot.at(0, Math.min(slot.ranks(), (end - 1) / slot.stride() + 1)));
        layout.replaceAll((name, slot) -> settings.follows(name)
                .map(layout::get)
                .map(other -> slot.at(other.first(), slot.ranks()))
                .orElse(slot));
        return layout;
    }
}
