package org.ballastsim.mpi;

import java.nio.file.Path;
import java.util.List;

/** A job that is to be started. Ballast implements this interface, and may add to it. */
public interface Launch {
    int ranks();

    /** The threads of each rank in the scenario, and so the cores that the launcher should give it. */
    default int threads() {
        return 1;
    }

    /** The words of the user's launcher. With none, the job has to stay on this machine. */
    List<String> launcher();

    /** An empty folder for temporary files, which Ballast removes. */
    Path folder();

    /** The command for Java with its options, but without a class path. */
    List<String> java();

    /** The words that the user wants in front of that, such as a profiler's. */
    List<String> wrapper();

    String classPath();

    /** The main class and its arguments. A launcher may put its own arguments before these. */
    List<String> program();

    void warn(String warning);
}
