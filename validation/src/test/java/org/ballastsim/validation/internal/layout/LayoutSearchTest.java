package org.ballastsim.validation.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LayoutSearchTest {
    /** Runs and exchanges in any order, some of them rare, which end with an exchange between all. */
    private static Sequence order(Random random, List<String> names) {
        List<Sequence.Entry> entries = new ArrayList<>();
        for (String name : names) {
            entries.add(Sequence.Entry.run(name, 1 + random.nextInt(2), 0));
            if (!name.equals("a")) {
                entries.add(Sequence.Entry.exchange("a", name, 1 + random.nextInt(2), 0));
            }
        }
        Collections.shuffle(entries, random);
        entries.add(new Sequence.Entry("all", names, 2, 1, 0));
        return new Sequence(3600, entries);
    }

    private static double tryAll(
            DriverClocks clocks,
            List<List<LayoutSearch.Choice>> choices,
            int ranks,
            boolean firstTwoApart,
            List<Slot> slots,
            double[] seconds) {
        if (slots.size() == choices.size()) {
            boolean overlap = slots.get(0).first() < slots.get(1).end()
                    && slots.get(1).first() < slots.get(0).end();
            return firstTwoApart && overlap
                    ? Double.POSITIVE_INFINITY
                    : clocks.time(seconds, clocks.groups(slots, false));
        }
        double best = Double.POSITIVE_INFINITY;
        for (LayoutSearch.Choice choice : choices.get(slots.size())) {
            for (int first = 0; first + choice.count() <= ranks; first++) {
                seconds[slots.size()] = choice.seconds();
                slots.add(new Slot(choice.count(), 1, first, 1));
                best = Math.min(best, tryAll(clocks, choices, ranks, firstTwoApart, slots, seconds));
                slots.remove(slots.size() - 1);
            }
        }
        return best;
    }

    @Test
    void itFindsWhatTryingEveryLayoutFinds() {
        for (int seed = 0; seed < 120; seed++) {
            var random = new Random(seed);
            List<String> names = List.of("a", "b", "c", "d", "e").subList(0, 3 + seed % 3);
            int ranks = List.of(9, 6, 4).get(seed % 3);
            var clocks = new DriverClocks(order(random, names));
            List<List<LayoutSearch.Choice>> choices = names.stream()
                    .map(name -> {
                        double serial = 3 * random.nextDouble();
                        double parallel = Math.pow(30, random.nextDouble());
                        return IntStream.rangeClosed(1, ranks)
                                .filter(count -> count == 2 || random.nextInt(4) > 0)
                                .mapToObj(count -> new LayoutSearch.Choice(count, count, serial + parallel / count))
                                .toList();
                    })
                    .toList();
            boolean apart = seed % 4 == 0;
            LayoutSearch.Found found = new LayoutSearch(
                            clocks, choices, (a, b) -> !apart || a + b != 1, ranks, Long.MAX_VALUE)
                    .run()
                    .orElseThrow();
            List<Slot> slots = IntStream.range(0, names.size())
                    .mapToObj(n -> new Slot(
                            found.choices().get(n).count(),
                            1,
                            found.starts().get(n).intValue(),
                            1))
                    .toList();
            assertThat(slots).allMatch(slot -> slot.end() <= ranks);
            assertThat(clocks.time(
                            found.choices().stream()
                                    .mapToDouble(LayoutSearch.Choice::seconds)
                                    .toArray(),
                            clocks.groups(slots, false)))
                    .as("seed " + seed)
                    .isCloseTo(
                            tryAll(clocks, choices, ranks, apart, new ArrayList<>(), new double[names.size()]),
                            withinPercentage(1e-6));
        }
    }
}
