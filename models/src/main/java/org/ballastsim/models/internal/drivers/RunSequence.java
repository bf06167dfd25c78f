package org.ballastsim.models.internal.drivers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.simulator.input.Setting;

/** Reads the run sequence of a NUOPC driver, whose loops nest, into entries that each run every so many steps. */
final class RunSequence {
    private static final Pattern LOOP = Pattern.compile("(@@?) ?([1-9]\\d{0,8})(?:\\.0*)?");
    private static final Pattern ENTRY =
            Pattern.compile("([A-Za-z]\\w*)(?: ?-> ?([A-Za-z]\\w*))?(?: (\\w+))? ?(?::.*)?");

    /** The mediator's phases that stand for all of its work. */
    private static final String MAIN_WORK = "med_phases_prep_(atm|ocn_accum)";

    /** A loop that is open, with its steps. Its entries come at their start, or after an inner loop at their end. */
    private static final class Loop {
        final int every;
        final boolean isAlarm;
        int at;
        boolean hasInner;

        Loop(int every, boolean isAlarm, int at) {
            this.every = every;
            this.isAlarm = isAlarm;
            this.at = at;
        }
    }

    private final Deque<Loop> open = new ArrayDeque<>(List.of(new Loop(0, false, 0)));
    private final List<Sequence.Entry> entries = new ArrayList<>();
    private final int step;
    private final boolean hasMainWork;

    private RunSequence(int step, boolean hasMainWork) {
        this.step = step;
        this.hasMainWork = hasMainWork;
    }

    static Sequence read(List<Setting> lines, InputFile file) {
        int step = lines.stream()
                .map(line -> LOOP.matcher(line.text()))
                .filter(loop -> loop.matches() && loop.group(1).equals("@"))
                .mapToInt(loop -> Integer.parseInt(loop.group(2)))
                .min()
                .orElseThrow(() -> file.error("it has no runSeq:: with a loop such as @1800"));
        var reader = new RunSequence(
                step, lines.stream().anyMatch(line -> line.text().matches("MED " + MAIN_WORK)));
        lines.forEach(reader::add);
        if (reader.open.size() > 1) {
            throw file.error("a loop of runSeq:: does not end with @");
        }
        return new Sequence(step, reader.entries);
    }

    private void add(Setting line) {
        Matcher loop = LOOP.matcher(line.text());
        Matcher entry = ENTRY.matcher(line.text());
        if (loop.matches()) {
            enter(line, Integer.parseInt(loop.group(2)), loop.group(1).equals("@@"));
        } else if (line.text().matches("@@?") && open.size() > 1) {
            if (!open.pop().isAlarm) {
                open.element().at = open.element().every - 1;
            }
        } else if (!entry.matches()) {
            throw line.error("expected a loop such as @1800, a component, or an exchange such as ATM -> MED");
        } else if (open.size() > 1) {
            add(
                    component(entry.group(1)),
                    Optional.ofNullable(entry.group(2)).map(RunSequence::component),
                    String.valueOf(entry.group(3)));
        }
    }

    private void enter(Setting line, int seconds, boolean isAlarm) {
        Loop around = open.element();
        int every = seconds / step;
        if (seconds % step != 0 || (isAlarm ? every % Math.max(1, around.every) : around.every % every) != 0) {
            throw line.error("this interval does not fit those of the other loops");
        } else if (!isAlarm && (around.hasInner || around.isAlarm)) {
            throw line.error("only loops that lie in one another are modelled, and this one lies beside another");
        }
        around.hasInner |= !isAlarm;
        open.push(new Loop(every, isAlarm, isAlarm ? Math.max(0, around.at) : 0));
    }

    private void add(String component, Optional<String> other, String phase) {
        Loop loop = open.element();
        if (other.isPresent() && !other.get().equals(component)) {
            entries.add(Sequence.Entry.exchange(component, other.get(), loop.every, loop.at));
        } else if (other.isEmpty() && (!component.equals("cpl") || !hasMainWork || phase.matches(MAIN_WORK))) {
            entries.add(Sequence.Entry.run(component, loop.every, loop.at));
        }
    }

    /** Ballast's name for a component, which is that of CIME. */
    static String component(String label) {
        return label.equals("MED") ? "cpl" : label.toLowerCase(Locale.ROOT);
    }
}
