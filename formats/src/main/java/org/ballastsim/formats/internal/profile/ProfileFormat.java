package org.ballastsim.formats.internal.profile;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.ballastsim.simulator.input.Plugin;

/** A kind of table in a text file, which begins at a line that matches the pattern {@code start}. */
public record ProfileFormat(String name, String description, String start, Reader reader) implements Plugin {
    /** Reads one table, which runs up to the next. The run's other lines start after the head of the one before. */
    @FunctionalInterface
    public interface Reader {
        void read(LogLines table, LogLines ofThisRun, ProfileBuilder profile);
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    /** For each format, the lines at which its tables begin. One pass over the log finds them all. */
    static List<IntList> starts(List<ProfileFormat> formats, LogLines log) {
        Matcher[] headers = formats.stream()
                .map(format -> LogLines.pattern(format.start).matcher(""))
                .toArray(Matcher[]::new);
        List<IntList> starts = Stream.<IntList>generate(IntArrayList::new)
                .limit(headers.length)
                .toList();
        for (int line = 0; line < log.lines().size(); line++) {
            String text = log.lines().get(line);
            for (int format = 0; format < headers.length; format++) {
                if (headers[format].reset(text).lookingAt()) {
                    starts.get(format).add(line);
                }
            }
        }
        return starts;
    }

    /** A job that was restarted has several tables. The last counts, unless it is cut short. */
    Optional<ProfileBuilder> read(LogLines log, IntList starts) {
        if (starts.isEmpty()) {
            return Optional.empty();
        }
        // There may be any number of tables, so only those that may yet be chosen are kept.
        ProfileBuilder last = table(log, starts, 0);
        ProfileBuilder previous = last;
        ProfileBuilder fullest = last;
        boolean sameTotals = true;
        for (int n = 1; n < starts.size(); n++) {
            previous = last;
            last = table(log, starts, n);
            sameTotals &= last.total == previous.total;
            fullest = last.regions.size() > fullest.regions.size() ? last : fullest;
        }
        if (sameTotals) {
            // They are views of one run.
            return Optional.of(fullest);
        }
        boolean shorter = last.regions.size() < previous.regions.size()
                && (!last.whole || 2 * last.regions.size() <= previous.regions.size());
        ProfileBuilder chosen = shorter ? previous : last;
        chosen.warnings.add("it has " + starts.size() + " tables, as after a restart; "
                + (shorter ? "the last is cut short, so the one before it" : "the last") + " is read");
        return Optional.of(chosen);
    }

    private ProfileBuilder table(LogLines log, IntList starts, int n) {
        var profile = new ProfileBuilder();
        int end = n + 1 < starts.size() ? starts.getInt(n + 1) : log.lines().size();
        reader.read(
                new LogLines(log.lines().subList(starts.getInt(n), end)),
                new LogLines(log.lines().subList(n == 0 ? 0 : starts.getInt(n - 1) + 1, end)),
                profile);
        return profile;
    }
}
