package org.ballastsim.models.internal.wrf;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/** WRF's {@code namelist.input}, in which most keys have a column for each domain. Domains count from 1. */
record WrfNamelist(Namelist namelist) {
    private static final List<String> GROUPS =
            List.of("time_control", "domains", "physics", "dynamics", "bdy_control", "namelist_quilt");
    private static final int MOST_DOMAINS = 64;
    private static final int LIKELY_LEVELS = 31;

    static WrfNamelist read(Path file, Consumer<String> warnings) {
        return new WrfNamelist(new Namelist(InputFile.of(file), GROUPS, warnings));
    }

    static WrfNamelist read(Path file) {
        return read(file, warning -> {});
    }

    private NamelistGroup of(int domain) {
        return namelist.column("domains", domain);
    }

    /** The numbers of the domains that run. */
    IntStream domains() {
        int count = of(1).count("max_dom").orElse(1);
        if (count > MOST_DOMAINS) {
            throw of(1).find("max_dom").orElseThrow().error("the limit is " + MOST_DOMAINS + " domains");
        }
        return IntStream.rangeClosed(1, count);
    }

    List<Integer> size(int domain) {
        return Stream.of("e_we", "e_sn")
                .map(key -> of(domain)
                        .count(key)
                        .orElseThrow(() -> namelist.file().error("&domains gives no " + key + " for domain " + domain)))
                .toList();
    }

    int levels(int domain) {
        return of(domain).count("e_vert").orElseGet(() -> of(1).count("e_vert").orElse(LIKELY_LEVELS));
    }

    /** The domain that a nest lies in, which comes before it. */
    int parent(int nest) {
        return Math.min(nest - 1, of(nest).count("parent_id").orElse(1));
    }

    /** The steps of a nest in one of its parent's. */
    int stepRatio(int nest) {
        return of(nest).count("parent_time_step_ratio").orElse(1);
    }

    /** The steps of a domain in one of the first's. */
    double stepsInOne(int domain) {
        return domain == 1 ? 1 : stepRatio(domain) * stepsInOne(parent(domain));
    }

    /** The seconds of the first domain's step. */
    double step() {
        double seconds = of(1).number("time_step", 0)
                + of(1).number("time_step_fract_num", 0)
                        / of(1).count("time_step_fract_den").orElse(1);
        if (seconds <= 0) {
            throw namelist.file().error("&domains gives no time_step above 0");
        }
        return seconds;
    }

    /** The run's length is that of the keys run_days to run_seconds, or if those are 0 the time between its dates. */
    int steps() {
        NamelistGroup time = namelist.column("time_control", 1);
        double seconds = 86_400 * time.number("run_days", 0)
                + 3600 * time.number("run_hours", 0)
                + 60 * time.number("run_minutes", 0)
                + time.number("run_seconds", 0);
        if (seconds <= 0) {
            seconds = date(time, "end_") - date(time, "start_");
        }
        return (int) Math.max(1, Math.ceil(seconds / step()));
    }

    /** In seconds from a fixed day. */
    private double date(NamelistGroup time, String prefix) {
        try {
            long day = LocalDate.of(
                            time.count(prefix + "year").orElse(1),
                            time.count(prefix + "month").orElse(1),
                            1)
                    .toEpochDay();
            return 86_400 * (day + time.number(prefix + "day", 1))
                    + 3600 * time.number(prefix + "hour", 0)
                    + 60 * time.number(prefix + "minute", 0)
                    + time.number(prefix + "second", 0);
        } catch (DateTimeException invalid) {
            throw namelist.file().error(prefix + "year and " + prefix + "month are no date");
        }
    }

    /** The first domain's steps from one call of a domain's radiation to the next. */
    long stepsToRadiation(int domain) {
        return Math.max(1, Math.round(60 * namelist.column("physics", domain).number("radt", 0) / step()));
    }

    /** The acoustic steps of the last Runge-Kutta stage. Unless they are set, they follow from the speed of sound. */
    int soundSteps(int domain) {
        double courant = 300 * step() / of(1).number("dx", Double.POSITIVE_INFINITY);
        return namelist.column("dynamics", domain)
                .count("time_step_sound")
                .orElse(Math.max(4, 2 * ((int) Math.min(50, courant - 0.01) + 1)));
    }

    /** As a scenario names it. The axis is x or y. */
    String boundary(String axis) {
        return namelist.column("bdy_control", 1).isOn("periodic_" + axis, false) ? "cyclic" : "closed";
    }

    /** Empty unless both numbers are set. */
    OptionalInt ranks() {
        return of(1).count("nproc_x").stream()
                .flatMap(x -> of(1).count("nproc_y").stream()
                        .map(y -> Limits.ranks((double) x * y, namelist.file().line(0))))
                .findFirst();
    }

    /** The layout on so many ranks. */
    List<Integer> layout(int ranks) {
        OptionalInt x = of(1).count("nproc_x");
        OptionalInt y = of(1).count("nproc_y");
        int columns = x.orElse(y.isPresent() ? ranks / y.getAsInt() : WrfPartitioner.squarest(ranks)[0]);
        int rows = y.orElseGet(() -> ranks / columns);
        if ((long) columns * rows != ranks) {
            throw namelist.file().error("its nproc_x and nproc_y do not make " + Wording.count(ranks, "rank"));
        }
        return List.of(columns, rows);
    }

    /** The ranks that only write files. */
    long writers() {
        NamelistGroup quilt = namelist.column("namelist_quilt", 1);
        return (long) quilt.count("nio_tasks_per_group").orElse(0)
                * quilt.count("nio_groups").orElse(1);
    }
}
