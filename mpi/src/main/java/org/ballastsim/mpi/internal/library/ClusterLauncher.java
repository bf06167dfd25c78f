package org.ballastsim.mpi.internal.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ballastsim.mpi.Launch;
import org.ballastsim.simulator.internal.process.Executables;

/** Completes the user's launcher with what the job needs. An option that the user has given is never overridden. */
final class ClusterLauncher {
    private static final Pattern KNOWN = Pattern.compile("(.*/)?(srun|orterun|prterun|(mpirun|mpiexec)([._-][^/]*)?)");
    private static final String RANK_COUNT = "-n\\d*|--n|--?np(=.*)?|--ntasks(=.*)?";

    /** The options of Open MPI and Hydra that a second mapping or binding would clash with. */
    private static final String MAPPING =
            "--?(map-?by|bind-?to.*|binding|rankfile|rf|N|n?pernode|npersocket|cpus-per-.*|cpu-(set|list))(=.*)?";

    /** The ways of giving each rank a number of cores, which is the first group. */
    private static final Pattern SRUN_CORES = Pattern.compile(" (?:-c ?|--cpus-per-task[= ])(\\d{1,9})");

    private static final Pattern OTHER_CORES = Pattern.compile(
            "(?:-cpus-per-(?:task|proc|rank)[= ]|:(?i:pe)=| core:|I_MPI_PIN_DOMAIN[= ]|--depth[= ]| -d ?)(\\d{1,9})");

    private final Launch launch;
    private final Map<String, String> environment;
    private final List<String> given;

    /** The position of srun or mpirun, which may follow another command such as nice; -1 if there is neither. */
    private final int position;

    /** It changes the {@code environment}. */
    ClusterLauncher(Launch launch, Map<String, String> environment) {
        this.launch = launch;
        this.environment = environment;
        given = launch.launcher().stream()
                .map(word -> word.replace("{ranks}", "" + launch.ranks()).replace("{threads}", "" + launch.threads()))
                .toList();
        position = IntStream.range(0, given.size())
                .filter(word -> KNOWN.matcher(given.get(word)).matches())
                .findFirst()
                .orElse(-1);
    }

    /** The mpirun whose library the ranks have to load: the user's, or under another launcher that on the PATH. */
    Optional<Path> mpirun() {
        return program().filter(program -> !isSrun()).or(() -> Mpirun.find(environment));
    }

    /** The words before each rank's command. */
    List<String> words() {
        Slurm.leaveStep(environment);
        List<String> added = new ArrayList<>();
        // To Open MPI, -c is the number of ranks, and to srun the cores of each.
        boolean counted = has(RANK_COUNT) || hasPlaceholder("{ranks}") || (position >= 0 && !isSrun() && has("-c"));
        if (!counted) {
            added.addAll(List.of("-n", "" + launch.ranks()));
        }
        if (launch.threads() > 1 && !hasPlaceholder("{threads}")) {
            added.addAll(coresForThreads());
        }
        if (isSrun()) {
            // Otherwise the other ranks wait for one that has died.
            environment.putIfAbsent("SLURM_KILL_BAD_EXIT", "1");
            if (!has("--mpi(=.*)?")) {
                program()
                        .flatMap(srun -> Slurm.missingPlugin(srun, environment))
                        .ifPresent(plugin -> added.add("--mpi=" + plugin));
            }
        }
        List<String> words = new ArrayList<>(given);
        // The user's words may end in a command, such as a container's, which must not get these options.
        words.addAll(position < 0 ? words.size() : position + 1, added);
        return words;
    }

    /** The options that give each rank a core for each thread. If there are none to add, it may warn. */
    private List<String> coresForThreads() {
        int threads = launch.threads();
        Optional<Integer> stated = (isSrun() ? SRUN_CORES : OTHER_CORES)
                .matcher(String.join(" ", given))
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .findFirst();
        if (stated.isEmpty() && isSrun()) {
            return List.of("--cpus-per-task=" + threads);
        } else if (stated.isEmpty() && !has(MAPPING)) {
            Mpirun maker = program().map(Mpirun::of).orElse(Mpirun.UNKNOWN);
            if (maker == Mpirun.OPEN_MPI) {
                return List.of("--map-by", "slot:PE=" + threads);
            } else if (maker == Mpirun.HYDRA) {
                return List.of("-bind-to", "core:" + threads);
            } else if (maker == Mpirun.INTEL) {
                environment.putIfAbsent("I_MPI_PIN_DOMAIN", threads + ":compact");
                return List.of();
            }
        }
        if (stated.orElse(1) < threads) {
            launch.warn("each rank has " + threads + " threads, but --launcher does not ask for as many cores; write"
                    + " {threads} where it takes the cores of a rank");
        }
        return List.of();
    }

    private Optional<Path> program() {
        return position < 0 ? Optional.empty() : Executables.find(given.get(position));
    }

    private boolean isSrun() {
        return position >= 0 && given.get(position).matches("(.*/)?srun");
    }

    private boolean has(String option) {
        return given.stream().skip(position + 1L).anyMatch(word -> word.matches(option));
    }

    private boolean hasPlaceholder(String placeholder) {
        return launch.launcher().stream().anyMatch(word -> word.contains(placeholder));
    }
}
