package org.ballastsim.formats.internal.profile;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * A plain table of seconds: a row for each rank and a column for each region, or the reverse, or a row for each pair.
 */
final class RankTable {
    private static final String RANK = "(?i)rank|pe|task";
    private static final String REGION = "(?i)region|timer|name|phase";

    private RankTable() {}

    static Optional<ProfileBuilder> read(LogLines log, InputFile file) {
        Pattern header =
                Pattern.compile("(?i)(?:.*[,;\\t])? *\"?(?:rank|pe|task|region|timer|phase)\"? *(?:[,;\\t].*)?");
        int top = IntStream.range(0, log.lines().size())
                .filter(n -> log.lines().get(n).matches("[^#].*[,;\\t].*")
                        && header.matcher(log.lines().get(n)).matches())
                .findFirst()
                .orElse(-1);
        if (top < 0) {
            return Optional.empty();
        }
        char separator =
                log.lines().get(top).contains(";") ? ';' : log.lines().get(top).contains("\t") ? '\t' : ',';
        List<String> names = split(log.lines().get(top), separator);
        int rank = column(names, RANK);
        int region = column(names, REGION);
        if (rank < 0 && !names.stream().allMatch(name -> name.matches(REGION + "|(?:rank|pe|task|p|r)?[ _]?\\d+"))) {
            return Optional.of(statistics(log, top, separator, file));
        }
        int[] values = IntStream.range(0, names.size())
                .filter(n -> n != rank && n != region && !isRemark(log, top, separator, n))
                .toArray();
        Map<String, Map<Integer, Double>> times = new LinkedHashMap<>();
        for (int line = top + 1; line < log.lines().size(); line++) {
            List<String> cells = cells(log.lines().get(line), separator);
            Place place = file.line(line + 1);
            if (isBlank(cells)) {
                continue;
            }
            requireWhole(cells, names, place);

            if (rank >= 0 && region >= 0 && values.length != 1) {
                throw file.error(top + 1, "beside rank and region there has to be one column, of seconds");
            }
            for (int n : values) {
                double who =
                        number(rank >= 0 ? cells.get(rank) : names.get(n).replaceFirst("^\\D+", ""), separator, place);
                String name = region >= 0 ? cells.get(region) : names.get(n);
                if (!(who >= 0 && who == Math.rint(who) && who < Limits.RANKS)) {
                    throw new BadInputException(place, "a rank has to be a whole number from 0");
                }
                if (times.computeIfAbsent(name, key -> new HashMap<>())
                                .put((int) who, number(cells.get(n), separator, place))
                        != null) {
                    throw new BadInputException(
                            place,
                            "rank " + (int) who + " has two times for " + Wording.quote(name)
                                    + "; keep one run in a file");
                }
            }
        }
        return Optional.of(profile(times));
    }

    /** Whether a column is such as the hosts' names: it has words, and none that starts like a number. */
    private static boolean isRemark(LogLines log, int top, char separator, int column) {
        Supplier<Stream<String>> cells = () -> log.lines().stream()
                .skip(top + 1L)
                .map(line -> cells(line, separator))
                .filter(row -> row.size() > column && !isBlank(row))
                .map(row -> row.get(column))
                .filter(cell -> !cell.isEmpty());
        return cells.get().findAny().isPresent()
                && cells.get().allMatch(cell -> cell.matches("(?i)(?!nan$|inf|n/?a$)\\p{L}.*"));
    }

    /** A row for each region, with its seconds or their least, mean and most. */
    private static ProfileBuilder statistics(LogLines log, int top, char separator, InputFile file) {
        List<String> names = split(log.lines().get(top), separator);
        int[] columns = Stream.of("min", "mean|avg|seconds|time", "max")
                .mapToInt(name -> column(names, "(?i)(?:" + name + ")(?:_s)?"))
                .toArray();
        if (Arrays.stream(columns).allMatch(column -> column < 0)) {
            throw file.error(
                    top + 1, "beside the region, name the columns as ranks (0, 1, ...), or as min, mean and max");
        }
        var profile = new ProfileBuilder();
        for (int line = top + 1; line < log.lines().size(); line++) {
            List<String> cells = cells(log.lines().get(line), separator);
            Place place = file.line(line + 1);
            if (!isBlank(cells)) {
                requireWhole(cells, names, place);
                double[] times = Arrays.stream(columns)
                        .mapToDouble(
                                column -> column < 0 ? Region.MISSING : number(cells.get(column), separator, place))
                        .toArray();
                profile.regions.add(Region.of(cells.get(column(names, REGION)), 0, times[0], times[1], times[2]));
            }
        }
        return finished(profile);
    }

    private static boolean isBlank(List<String> cells) {
        return String.join("", cells).isEmpty() || cells.get(0).startsWith("#");
    }

    private static void requireWhole(List<String> cells, List<String> names, Place place) {
        if (cells.size() < names.size()
                || !String.join("", cells.subList(names.size(), cells.size())).isEmpty()) {
            throw new BadInputException(
                    place,
                    "this row has " + Wording.count(cells.size(), "value") + ", but the header has " + names.size());
        }
    }

    private static ProfileBuilder profile(Map<String, Map<Integer, Double>> times) {
        var profile = new ProfileBuilder();
        var ranks = times.values().stream()
                .flatMap(byRank -> byRank.keySet().stream())
                .mapToInt(each -> each)
                .summaryStatistics();
        int first = ranks.getMin() == 1 ? 1 : 0;
        times.forEach((name, byRank) -> {
            double[] all = IntStream.rangeClosed(first, ranks.getMax())
                    .mapToDouble(each -> byRank.getOrDefault(each, Region.MISSING))
                    .toArray();
            double[] given =
                    Arrays.stream(all).filter(time -> !Double.isNaN(time)).toArray();
            Region region = Region.ofRanks(name, 0, given.length > 0 ? given : all);
            profile.regions.add(
                    given.length == all.length
                            ? region
                            : Region.of(name, 0, region.min(), region.mean(), region.max()));
            profile.ranks = OptionalInt.of(all.length);
            if (given.length < all.length) {
                profile.warnings.add(
                        Wording.quote(name) + " has no time for " + Wording.count(all.length - given.length, "rank"));
            }
        });
        return finished(profile);
    }

    private static ProfileBuilder finished(ProfileBuilder profile) {
        profile.overlapping = true;
        profile.totalFrom("total", "total_s", "wallclock");
        return profile;
    }

    private static int column(List<String> names, String pattern) {
        return IntStream.range(0, names.size())
                .filter(n -> names.get(n).matches(pattern))
                .findFirst()
                .orElse(-1);
    }

    private static List<String> cells(String line, char separator) {
        return org.apache.commons.text.StringTokenizer.getCSVInstance(line)
                .setDelimiterChar(separator)
                .getTokenList();
    }

    /** The cells of a header, without the empty ones at its end. */
    private static List<String> split(String line, char separator) {
        List<String> cells = cells(line, separator);
        return cells.subList(
                0,
                IntStream.range(0, cells.size())
                                .filter(n -> !cells.get(n).isEmpty())
                                .max()
                                .orElse(-1)
                        + 1);
    }

    private static double number(String cell, char separator, Place place) {
        if (separator != ';' && cell.matches("[1-9]\\d{0,2},\\d{3}")) {
            throw new BadInputException(
                    place,
                    "the comma in " + Wording.quote(cell)
                            + " may mark decimals or thousands; write it with a decimal point and no other separator");
        }
        return cell.matches("\\**")
                ? Region.MISSING
                : Numbers.parse(cell.replace(',', '.'))
                        .orElseThrow(() -> new BadInputException(
                                place, Wording.quote(cell) + " is not a number; give plain seconds"));
    }
}
