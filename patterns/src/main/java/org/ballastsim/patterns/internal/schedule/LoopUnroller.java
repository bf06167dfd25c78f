package org.ballastsim.patterns.internal.schedule;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.simulator.domain.Scope;

/** Turns phases into items. A region with a widened halo is written out for as many repeats as differ. */
record LoopUnroller(Scope scope) {

    List<LoopItem> items(List<Phase> phases) {
        return items(phases, 0, Set.of());
    }

    /** {@code turn} counts the repeats of the nearest repeated region, from 0. */
    private List<LoopItem> items(List<Phase> phases, int turn, Set<HaloShape> ghosts) {
        List<LoopItem> items = new ArrayList<>();
        for (Phase phase : phases) {
            int repeat = phase.repeat(scope);
            List<LoopItem> once;
            if (phase instanceof Phase.Region region) {
                once = repeat > 1 ? repeats(region, repeat, ghosts) : items(region.phases(), turn, ghosts);
                repeat = Math.min(1, repeat);
            } else {
                once = leaf((Phase.Single) phase, turn, ghosts);
            }
            items.addAll(looped(repeat, phase.every(scope), phase.at(scope), once));
        }
        return items;
    }

    private List<LoopItem> leaf(Phase.Single phase, int turn, Set<HaloShape> ghosts) {
        int widening = phase.modifiers().widening();
        if (turn % widening != 0) {
            return List.of();
        }
        Phase.Single wide = widening == 1
                ? phase
                : phase.mapMembers(halo -> halo.options()
                        .with("width", "" + halo.shape(scope).times(widening).width()));
        return List.of(new LoopItem.Leaf(wide, phase.computes() ? ghosts : Set.of()));
    }

    private List<LoopItem> repeats(Phase.Region region, int repeat, Set<HaloShape> outer) {
        List<Phase.Single> widened = widenedIn(region.phases()).toList();
        int period = 1;
        while (period < repeat && !isMultiple(period, widened)) {
            if (++period > Phase.Modifiers.WIDEST) {
                throw region.options()
                        .error("its widened halos repeat less often than the limit of once in "
                                + Phase.Modifiers.WIDEST);
            }
        }
        List<List<LoopItem>> turns = new ArrayList<>();
        for (int turn = 0; turn < period; turn++) {
            Set<HaloShape> ghosts = new HashSet<>(outer);
            for (Phase.Single halo : widened) {
                int left = halo.modifiers().widening()
                        - 1
                        - turn % halo.modifiers().widening();
                halo.members()
                        .map(member -> member.shape(scope).times(left))
                        .filter(f -> f.width() > 0)
                        .forEach(ghosts::add);
            }
            turns.add(items(region.phases(), turn, ghosts));
        }
        List<LoopItem> items = new ArrayList<>(looped(
                repeat / period, 1, 0, turns.stream().flatMap(List::stream).toList()));
        turns.subList(0, repeat % period).forEach(items::addAll);
        return items;
    }

    private static boolean isMultiple(int period, List<Phase.Single> widened) {
        return widened.stream().allMatch(halo -> period % halo.modifiers().widening() == 0);
    }

    /** The widened halos among some phases, without those in repeated regions, which are unrolled by themselves. */
    private Stream<Phase.Single> widenedIn(List<Phase> phases) {
        return phases.stream().flatMap(phase -> {
            if (phase instanceof Phase.Region region) {
                return region.repeat(scope) == 1 ? widenedIn(region.phases()) : Stream.empty();
            }
            return phase.singles().filter(single -> single.modifiers().widening() > 1);
        });
    }

    /** A loop that never runs is kept, so that the mistakes in it are found. */
    private static List<LoopItem> looped(int repeat, int every, int at, List<LoopItem> items) {
        return (repeat == 1 && every == 1) || items.isEmpty()
                ? items
                : List.of(new LoopItem.Loop(repeat, every, at, items));
    }
}
