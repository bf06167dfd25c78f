package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;

/**
 * One of the user's timers, and the phases that it covers: paths, or {@code type:} and a type of phase. Its statistic
 * is min, mean or max, or if none is named whichever the measurement gives.
 */
public record TimerSpec(String name, List<Setting> covers, Optional<String> stat) {
    private static final String TYPE = "type:";

    static List<TimerSpec> readAll(Setting timers) {
        return timers.entries().entrySet().stream()
                .map(entry -> {
                    Setting timer = entry.getValue();
                    if (!timer.isMap()) {
                        return new TimerSpec(entry.getKey(), timer.oneOrMore(), Optional.empty());
                    }
                    timer.allowOnly(List.of("of", "stat"));
                    return new TimerSpec(
                            entry.getKey(),
                            timer.require("of").oneOrMore(),
                            timer.find("stat").map(stat -> stat.oneOf("statistic", List.of("min", "mean", "max"))));
                })
                .toList();
    }

    private static boolean covers(String part, PhaseLabel label) {
        return part.startsWith(TYPE)
                ? label.type().equals(part.substring(TYPE.length()).strip())
                : label.path().equals(part) || label.path().startsWith(part + "/");
    }

    public boolean covers(PhaseLabel label) {
        return covers.stream().anyMatch(part -> covers(part.text(), label));
    }

    public void check(Set<PhaseLabel> labels) {
        for (Setting part : covers) {
            if (labels.stream().noneMatch(label -> covers(part.text(), label))) {
                Set<String> known = new TreeSet<>();
                labels.forEach(label -> known.addAll(
                        List.of(label.path(), label.path().replaceFirst("/[^/]*$", ""), TYPE + label.type())));
                throw part.error(Wording.unknown("phase", part.text(), known));
            }
        }
    }
}
