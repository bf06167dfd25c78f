package org.ballastsim.mpi;

import java.util.List;
import java.util.Optional;
import org.ballastsim.simulator.input.Plugin;

/** An MPI implementation, which {@code --mpi} picks by name. A jar adds one through {@link java.util.ServiceLoader}. */
public interface Mpi extends Plugin {
    /** Empty if it is installed, and else how to install it. */
    Optional<String> missing();

    /** The command that starts a job. Each of its ranks has to run the launch's main class. */
    ProcessBuilder command(Launch launch);

    /** Initialises MPI on a rank. {@code args} are those of its main method. */
    Transport join(List<String> args);

    @Override
    default List<String> keys() {
        return List.of();
    }
}
