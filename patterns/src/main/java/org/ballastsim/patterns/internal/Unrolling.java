package org.ballastsim.patterns.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Scope;

/** Turns phases into items. A region with a widened halo is written out for as many repeats as differ. */
final class Unrolling {

    private final Scope scope;

    Unrolling(Scope scope) {
        this.scope = scope;
    }

    List<Item> items(List<Phase> phases) {
        return items(phases, 0, Set.of());
    }

    /** {@code turn} counts the repeats of the nearest repeated region, from 0. */
    private List<Item> items(List<Phase> phases, int turn, Set<Footprint> ghosts) {
        List<Item> items = new ArrayList<>();
        for (Phase phase : phases) {
            int repeat = phase.repeat(scope);
            List<Item> once;
            if (phase instanceof Phase.Region region) {
                once = repeat > 1 ? repeats(region, repeat, ghosts) : items(region.phases(), turn, ghosts);
                repeat = Math.min(1, repeat);
            } else {
                once = leaf((Phase.Single) phase, turn, ghosts);
            }
            items.addAll(looped(repeat, phase.every(scope), once));
        }
        return items;
    }

    private List<Item> leaf(Phase.Single phase, int turn, Set<Footprint> ghosts) {
        int widening = phase.twist().widening();
        if (turn % widening != 0) {
            return List.of();
        }
        Phase.Single wide = widening == 1
                ? phase
                : phase.mapMembers(halo -> halo.options()
                        .with(
                                "width",
                                "" + Footprint.of(halo, scope).times(widening).width()));
        return List.of(new Item.Leaf(wide, phase.computes() ? ghosts : Set.of()));
    }

    private List<Item> repeats(Phase.Region region, int repeat, Set<Footprint> outer) {
        List<Phase.Single> widened = widenedIn(region.phases()).toList();
        int period = 1;
        while (period < repeat && !isMultiple(period, widened)) {
            if (++period > Phase.Twist.WIDEST) {
                throw region.options()
                        .error("its widened halos repeat less often than the limit of once in " + Phase.Twist.WIDEST);
            }
        }
        List<List<Item>> turns = new ArrayList<>();
        for (int turn = 0; turn < period; turn++) {
            Set<Footprint> ghosts = new HashSet<>(outer);
            for (Phase.Single halo : widened) {
                int left = halo.twist().widening() - 1 - turn % halo.twist().widening();
                halo.members()
                        .map(member -> Footprint.of(member, scope).times(left))
                        .filter(f -> f.width() > 0)
                        .forEach(ghosts::add);
            }
            turns.add(items(region.phases(), turn, ghosts));
        }
        List<Item> items = new ArrayList<>(
                looped(repeat / period, 1, turns.stream().flatMap(List::stream).toList()));
        turns.subList(0, repeat % period).forEach(items::addAll);
        return items;
    }

    private static boolean isMultiple(int period, List<Phase.Single> widened) {
        return widened.stream().allMatch(halo -> period % halo.twist().widening() == 0);
    }

    /** A repeated region further in looks after its own. */
    private Stream<Phase.Single> widenedIn(List<Phase> phases) {
        return phases.stream().flatMap(phase -> {
            if (phase instanceof Phase.Region region) {
                return region.repeat(scope) == 1 ? widenedIn(region.phases()) : Stream.empty();
            }
            return phase.singles().filter(single -> single.twist().widening() > 1);
        });
    }

    /** A loop that never runs is kept, so that the mistakes in it are found. */
    private static List<Item> looped(int repeat, int every, List<Item> items) {
        return (repeat == 1 && every == 1) || items.isEmpty() ? items : List.of(new Item.Loop(repeat, every, items));
    }
}
