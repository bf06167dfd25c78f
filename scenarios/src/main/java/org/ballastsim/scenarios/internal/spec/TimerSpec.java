package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;

/**
 * One of the user's timers, and the phases that it covers: paths, or {@code type:} and a type of phase, {@code except}
 * some. Its statistics are among min, mean and max; with none named, it is whichever the measurement gives.
 */
public record TimerSpec(String name, List<Setting> covers, List<Setting> except, List<String> stats) {
    private static final String TYPE = "type:";

    static List<TimerSpec> readAll(Setting timers) {
        return timers.entries().entrySet().stream()
                .map(entry -> {
                    Setting timer = entry.getValue();
                    if (!timer.isMap()) {
                        return new TimerSpec(entry.getKey(), timer.oneOrMore(), List.of(), List.of());
                    }
                    timer.allowOnly(List.of("of", "except", "stat"));
                    return new TimerSpec(
                            entry.getKey(),
                            timer.require("of").oneOrMore(),
                            timer.find("except").map(Setting::oneOrMore).orElse(List.of()),
                            timer.find("stat").stream()
                                    .flatMap(stats -> stats.oneOrMore().stream())
                                    .map(stat -> stat.oneOf("statistic", List.of("min", "mean", "max")))
                                    .distinct()
                                    .toList());
                })
                .toList();
    }

    private static boolean covers(String part, PhaseLabel label) {
        return part.startsWith(TYPE)
                ? label.type().equals(part.substring(TYPE.length()).strip())
                : label.path().equals(part) || label.path().startsWith(part + "/");
    }

    public boolean covers(PhaseLabel label) {
        return covers.stream().anyMatch(part -> covers(part.text(), label))
                && except.stream().noneMatch(part -> covers(part.text(), label));
    }

    public void check(Set<PhaseLabel> labels) {
        for (Setting part : Stream.concat(covers.stream(), except.stream()).toList()) {
            if (labels.stream().noneMatch(label -> covers(part.text(), label))) {
                Set<String> known = new TreeSet<>();
                labels.forEach(label -> known.addAll(
                        List.of(label.path(), label.path().replaceFirst("/[^/]*$", ""), TYPE + label.type())));
                throw part.error(Wording.unknown("phase", part.text(), known));
            }
        }
    }
}
