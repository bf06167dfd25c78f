package org.ballastsim.patterns.internal.schedule;

import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ballastsim.patterns.internal.halo.Ghosts;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.schedule.Part;
import org.jspecify.annotations.Nullable;

/**
 * What has been worked out for one partition, kept while a fit or a study tries other parameters on it. A phase is
 * expanded again only if a parameter that it uses has changed.
 */
final class PartitionMemory {
    /** Enough for all the phases of a script, with a few values of each of their parameters. */
    private static final int MOST_PHASES = 256;

    private record Key(LoopItem.Leaf leaf, Map<String, String> parameters, RankCores cores) {}

    private final Map<HaloShape, Ghosts> ghosts = new ConcurrentHashMap<>();
    private final Object2ObjectLinkedOpenHashMap<Key, List<Part>> phases = new Object2ObjectLinkedOpenHashMap<>();

    Ghosts ghosts(HaloShape shape, Function<HaloShape, Ghosts> finder) {
        return ghosts.computeIfAbsent(shape, finder);
    }

    /** Only plain work and plain halos are kept, since it is known on what they depend. */
    List<Part> parts(LoopItem.Leaf leaf, Scope scope, RankCores cores, Supplier<List<Part>> expansion) {
        Phase.Single phase = leaf.phase();
        if (!(phase.computes() || phase.isHalo()) || !phase.joined().isEmpty()) {
            return expansion.get();
        }
        var key = new Key(
                leaf, ((Namespace) scope).parametersIn(phase.options()), phase.computes() ? cores : RankCores.PLAIN);
        List<Part> parts = recall(key);
        if (parts == null) {
            parts = expansion.get();
            keep(key, parts);
        }
        return parts;
    }

    private synchronized @Nullable List<Part> recall(Key key) {
        return phases.getAndMoveToLast(key);
    }

    private synchronized void keep(Key key, List<Part> parts) {
        phases.put(key, parts);
        if (phases.size() > MOST_PHASES) {
            phases.removeFirst();
        }
    }
}
