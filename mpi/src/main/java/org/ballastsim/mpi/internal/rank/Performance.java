package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.mpi.Transport;

/** One rank's share of one replay: a run that checks the messages, a warm-up, and the timed runs. */
final class Performance {
    private static final long REHEARSED_WORK = 5_000;
    private static final long WARM_UP = 400_000_000;

    private Performance() {}

    static Take give(Role role, Transport transport, Courier courier, Pulse pulse) {
        var lanes = new Lanes(role);
        var audit = new Audit(transport.rank(), courier.reserve(lanes), lanes);
        var worker = new Worker(role.sleeps(), pulse);
        var player = new Player(transport, role, lanes, worker, pulse);
        long[][] exits = new long[role.repeats()][role.order().size()];
        courier.waitPolitely(role.sleeps());
        pulse.begin(role);

        long began = System.nanoTime();
        player.play(began, exits[0], REHEARSED_WORK, audit);
        while (courier.share(System.nanoTime() - began) < WARM_UP) {
            player.play(System.nanoTime(), exits[0], REHEARSED_WORK, null);
        }
        worker.calibrate();

        List<Take.Run> runs = new ArrayList<>();
        Cue cue = Cue.agree(courier);
        for (long[] times : exits) {
            pulse.run(runs.size());
            long now = System.nanoTime();
            long start = worker.work(now, cue.start() + cue.offset() - now);
            worker.takeLost();
            player.play(start, times, Long.MAX_VALUE, null);
            Cue before = cue;
            Cue after = Cue.agree(courier);
            runs.add(new Take.Run(LongArrayList.wrap(times), worker.takeLost()));
            Arrays.setAll(times, step -> before.sinceStart(times[step], after));
            // Converting may have taken longer than the notice, so the next run gets a cue of its own.
            cue = Cue.agree(courier);
        }
        courier.waitPolitely(true);
        return new Take(
                transport.library(),
                transport.host(),
                cpus("/proc/self/status", "Cpus_allowed_list:"),
                cpus("/sys/devices/system/cpu/online", "").cardinality(),
                audit.receipt(),
                runs);
    }

    /**
     * Reads one of Linux's lists of processors. Java tells only how many a rank may use, which is one if it is bound.
     */
    private static BitSet cpus(String file, String key) {
        var cpus = new BitSet();
        try (Stream<String> status = Files.lines(Path.of(file))) {
            status.filter(line -> line.startsWith(key))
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
