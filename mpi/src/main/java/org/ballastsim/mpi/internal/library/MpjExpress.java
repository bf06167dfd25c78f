package org.ballastsim.mpi.internal.library;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.mpi.Launch;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** MPJ Express in multicore mode, where ranks are threads of one JVM and no port is opened. */
public final class MpjExpress extends NamedPlugin implements Mpi {
    private static final String HOME = "MPJ_HOME";
    private static final String DEBIAN = "/usr/share/mpj";

    /** The ranks share these. Their own classes and MPJ's static state have to stay off that path, or they hang. */
    private static final List<String> SHARED_JARS = List.of("smpdev", "xdev", "mpjbuf", "loader2", "starter", "mpiExp");

    public MpjExpress() {
        super("mpj", "MPJ Express, with ranks as threads on this machine");
    }

    private static Path home() {
        return Path.of(System.getenv().getOrDefault(HOME, DEBIAN)).toAbsolutePath();
    }

    @Override
    public Optional<String> missing() {
        return Files.exists(home().resolve("lib/smpdev.jar"))
                ? Optional.empty()
                : Optional.of("MPJ Express is not in " + home() + "; set " + HOME
                        + ", or install it with: apt install libmpj-java");
    }

    /** Its starter is called directly, since Debian's {@code mpjrun} does not find log4j. */
    @Override
    public ProcessBuilder command(Launch launch) {
        if (!launch.launcher().isEmpty()) {
            throw new BadInputException(
                    "--mpi mpj takes no --launcher; on a cluster, let mpjrun start the class org.ballastsim.cli.Mpj");
        }
        Path lib = home().resolve("lib");
        Stream<Path> log4j = Stream.of(
                        lib.resolve("log4j-1.2.11.jar"),
                        Path.of("/usr/share/java/log4j-1.2.jar"),
                        Path.of("/usr/share/java/reload4j.jar"))
                .filter(Files::exists)
                .limit(1);
        String shared = Stream.concat(SHARED_JARS.stream().map(jar -> lib.resolve(jar + ".jar")), log4j)
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> words = new ArrayList<>(launch.wrapper());
        words.addAll(launch.java());
        words.addAll(List.of(
                "-cp",
                shared,
                "runtime.starter.MulticoreStarter",
                launch.folder().toString(),
                "" + launch.ranks(),
                "smpdev",
                "useLocalLoader",
                launch.classPath()));
        words.addAll(launch.program());
        var builder = new ProcessBuilder(words);
        builder.environment().put(HOME, home().toString());
        return builder;
    }

    @Override
    public MpjTransport join(List<String> args) {
        return new MpjTransport(args);
    }
}
