package org.ballastsim.formats.internal.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;

/** A profile while it is being read. */
public final class ProfileBuilder {
    public final List<Region> regions = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    public OptionalInt ranks = OptionalInt.empty();
    public double total = Region.MISSING;
    public boolean overlapping;

    /** Whether the table's end was seen. */
    public boolean whole = true;

    /** Takes the first of some timers that there is for the total. */
    public void totalFrom(String... names) {
        List<Region> named = Arrays.stream(names)
                .flatMap(name -> regions.stream().filter(region -> region.name().equalsIgnoreCase(name)))
                .toList();
        ToDoubleFunction<Region> longest = region -> Double.isNaN(region.max()) ? region.mean() : region.max();
        named.stream()
                .filter(region -> longest.applyAsDouble(region) > 0)
                .findFirst()
                .ifPresent(region -> {
                    total = longest.applyAsDouble(region);
                    if (Double.isNaN(longest.applyAsDouble(named.get(0)))) {
                        warnings.add(
                                named.get(0).name() + " has no number, so the run time is that of " + region.name());
                    }
                });
    }

    /** Warns of lines that start like {@code likeARow} but not like {@code row}, as when ranks' output is mixed. */
    public void warnOfUnreadRows(LogLines table, String likeARow, String row) {
        Pattern similar = LogLines.pattern(likeARow);
        Pattern read = LogLines.pattern(row);
        Supplier<Stream<String>> unread = () -> table.lines().stream()
                .filter(line ->
                        similar.matcher(line).lookingAt() && !read.matcher(line).lookingAt());
        unread.get()
                .findFirst()
                .ifPresent(first -> warnings.add(Wording.count(unread.get().count(), "row")
                        + " of its table cannot be read, starting with "
                        + Wording.quote(first.strip().replaceAll(" +", " "))));
    }

    /** What the tools that wrap MPI know of each rank. The routines follow at depth 2. */
    void addRanks(double[] wall, double[] mpi) {
        regions.add(Region.ofRanks("wallclock", 0, wall));
        regions.add(Region.ofRanks(
                Profile.COMPUTE,
                1,
                IntStream.range(0, wall.length)
                        .mapToDouble(rank -> Math.max(0, wall[rank] - mpi[rank]))
                        .toArray()));
        regions.add(Region.ofRanks("MPI", 1, mpi));
        totalFrom("wallclock");
    }

    Profile finish(InputFile file, String format) {
        if (!whole) {
            warnings.add("its table seems to be cut short, so timers may be missing");
        }
        return new Profile(
                file.name(),
                format,
                ranks,
                List.copyOf(regions),
                total,
                overlapping,
                warnings.stream().map(warning -> file.name() + ": " + warning).toList());
    }
}
