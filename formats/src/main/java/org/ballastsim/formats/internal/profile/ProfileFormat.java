package org.ballastsim.formats.internal.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    /** A job that was restarted has several tables. The last counts, unless it is cut short. */
    Optional<ProfileBuilder> read(LogLines log) {
        Pattern header = LogLines.pattern(start);
        int[] starts = IntStream.range(0, log.lines().size())
                .filter(line -> header.matcher(log.lines().get(line)).lookingAt())
                .toArray();
        List<ProfileBuilder> tables = new ArrayList<>();
        for (int n = 0; n < starts.length; n++) {
            var profile = new ProfileBuilder();
            int end = n + 1 < starts.length ? starts[n + 1] : log.lines().size();
            reader.read(
                    new LogLines(log.lines().subList(starts[n], end)),
                    new LogLines(log.lines().subList(n == 0 ? 0 : starts[n - 1] + 1, end)),
                    profile);
            tables.add(profile);
        }
        if (tables.stream().allMatch(table -> table.total == tables.get(0).total)) {
            // They are views of one run.
            return tables.stream().max(Comparator.comparingInt(table -> table.regions.size()));
        }
        int last = tables.size() - 1;
        if (last > 0) {
            boolean shorter = tables.get(last).regions.size()
                            < tables.get(last - 1).regions.size()
                    && (!tables.get(last).whole
                            || 2 * tables.get(last).regions.size()
                                    <= tables.get(last - 1).regions.size());
            last -= shorter ? 1 : 0;
            tables.get(last)
                    .warnings
                    .add("it has " + tables.size() + " tables, as after a restart; "
                            + (shorter ? "the last is cut short, so the one before it" : "the last") + " is read");
        }
        return Optional.of(tables.get(last));
    }
}
