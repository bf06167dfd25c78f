package org.ballastsim.validation.internal.profile;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.Numbers;
import org.ballastsim.simulator.input.Place;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Wording;

/**
 * A plain table of seconds: a row for each rank and a column for each region, or the reverse, or a row for each pair.
 */
final class RankTable {
    private static final String RANK = "(?i)rank|pe|task";
    private static final String REGION = "(?i)region|timer|name|phase";

    private RankTable() {}

    static Optional<Sheet> read(Log log, InputFile file) {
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
        Map<String, Map<Integer, Double>> times = new LinkedHashMap<>();
        for (int line = top + 1; line < log.lines().size(); line++) {
            List<String> cells = split(log.lines().get(line), separator);
            Place place = file.line(line + 1);
            if (String.join("", cells).isEmpty() || cells.get(0).startsWith("#")) {
                continue;
            }
            if (cells.size() < names.size()) {
                throw place.error("this row has " + cells.size() + " values, but the header has " + names.size()
                        + "; is the file cut short?");
            }
            int[] values = IntStream.range(0, names.size())
                    .filter(n -> n != rank && n != region)
                    .toArray();
            if (rank >= 0 && region >= 0 && values.length != 1) {
                throw file.line(top + 1).error("beside rank and region there has to be one column, of seconds");
            }
            for (int n : values) {
                double who = number(rank >= 0 ? cells.get(rank) : names.get(n).replaceFirst("^\\D+", ""), place);
                String name = region >= 0 ? cells.get(region) : names.get(n);
                if (!(who >= 0 && who == Math.rint(who) && who < Limits.RANKS)) {
                    throw place.error("a rank has to be a whole number from 0");
                }
                if (times.computeIfAbsent(name, key -> new HashMap<>()).put((int) who, number(cells.get(n), place))
                        != null) {
                    throw place.error("rank " + (int) who + " has two times for " + Wording.quote(name)
                            + "; keep one run in a file");
                }
            }
        }
        return Optional.of(sheet(times));
    }

    private static Sheet sheet(Map<String, Map<Integer, Double>> times) {
        var sheet = new Sheet();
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
            sheet.regions.add(
                    given.length == all.length
                            ? region
                            : Region.of(name, 0, region.min(), region.mean(), region.max()));
            sheet.ranks = OptionalInt.of(all.length);
            if (given.length < all.length) {
                sheet.warnings.add(
                        Wording.quote(name) + " has no time for " + Wording.count(all.length - given.length, "rank"));
            }
        });
        sheet.overlapping = true;
        sheet.totalFrom("total", "total_s", "wallclock");
        return sheet;
    }

    private static int column(List<String> names, String pattern) {
        return IntStream.range(0, names.size())
                .filter(n -> names.get(n).matches(pattern))
                .findFirst()
                .orElse(-1);
    }

    private static List<String> split(String line, char separator) {
        var cells = org.apache.commons.text.StringTokenizer.getCSVInstance(line)
                .setDelimiterChar(separator)
                .getTokenList();
        return cells.subList(
                0,
                IntStream.range(0, cells.size())
                                .filter(n -> !cells.get(n).isEmpty())
                                .max()
                                .orElse(-1)
                        + 1);
    }

    private static double number(String cell, Place place) {
        return cell.matches("\\**")
                ? Region.MISSING
                : Numbers.parse(cell.replace(',', '.'))
                        .orElseThrow(() -> place.error(Wording.quote(cell) + " is not a number; give plain seconds"));
    }
}
