package org.ballastsim.mpi.internal.library;

import java.util.List;
import java.util.stream.Collectors;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.plugin.Registry;
import org.jspecify.annotations.Nullable;

/** The MPI implementations. */
public final class MpiLibraries {
    private MpiLibraries() {}

    /** The implementations, in order of preference. */
    public static Registry<Mpi> registry() {
        return new Registry<>("MPI", Mpi.class, List.of(new NativeMpi(), new MpjExpress()));
    }

    public static Mpi named(String name) {
        return registry().get(name, new Place(new Source("--mpi", null), 0, ""));
    }

    /** The one of this name, or for null the first that is installed. */
    public static Mpi installed(@Nullable String name) {
        List<Mpi> candidates = name == null ? registry().all() : List.of(named(name));
        return candidates.stream()
                .filter(mpi -> mpi.missing().isEmpty())
                .findFirst()
                .orElseThrow(() -> new RunFailure(candidates.stream()
                        .flatMap(mpi -> mpi.missing().stream())
                        .collect(Collectors.joining(". Or: "))));
    }
}
