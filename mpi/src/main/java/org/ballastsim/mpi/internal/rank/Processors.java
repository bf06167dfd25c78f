package org.ballastsim.mpi.internal.rank;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Linux's lists of processors. Java tells only how many a rank may use, which is one for every rank that is bound. */
public final class Processors {
    private Processors() {}

    static BitSet allowed() {
        return read("/proc/self/status", "Cpus_allowed_list:");
    }

    static BitSet online() {
        return read("/sys/devices/system/cpu/online", "");
    }

    /** How many hardware threads a core has, each of which counts as a processor. */
    public static int perCore() {
        String siblings = "/sys/devices/system/cpu/cpu0/topology/thread_siblings_list";
        return Files.exists(Path.of(siblings)) ? Math.max(1, read(siblings, "").cardinality()) : 1;
    }

    private static BitSet read(String file, String key) {
        var cpus = new BitSet();
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            lines.filter(line -> line.startsWith(key))
                    .flatMap(line ->
                            Pattern.compile("(\\d+)(?:-(\\d+))?").matcher(line).results())
                    .forEach(range -> cpus.set(
                            Integer.parseInt(range.group(1)),
                            Integer.parseInt(range.group(range.group(2) == null ? 1 : 2)) + 1));
        } catch (IOException notLinux) {
            cpus.set(0, Runtime.getRuntime().availableProcessors());
        }
        return cpus;
    }
}
