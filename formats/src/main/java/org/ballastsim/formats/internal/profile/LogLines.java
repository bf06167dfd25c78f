package org.ballastsim.formats.internal.profile;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.Numbers;

/** Lines of a job's output, without what a launcher puts in front of them. */
public record LogLines(List<String> lines) {
    /** A number, or the asterisks that Fortran prints for one that does not fit. */
    static final String NUMBER = "(\\*++|[-+]?(?:\\d[\\d,]*+\\.?+\\d*+|\\.\\d++)(?:[eEdD][-+]?\\d++)?)";

    /** Those of Slurm, MPT, Cray's PALS, Hydra and Open MPI, and terminals' colours. */
    private static final Pattern PREFIX =
            Pattern.compile("^(?: *\\d+:(?!\\d\\d:) ?|[a-z][a-z-]*+[\\d.][\\w.-]*+ \\d+: ?|\\[\\d+\\] ?"
                    + "|\\[[\\w@.-]+,\\d+\\]<std(?:out|err)>: ?)|\\e\\[[\\d;]*m");

    private static final int LONGEST_LINE = 4000;

    static LogLines of(String text) {
        return new LogLines(text.lines()
                .filter(line -> line.length() <= LONGEST_LINE)
                .map(line -> PREFIX.matcher(line.replace('\u00a0', ' '))
                        .replaceAll("")
                        .stripTrailing())
                .toList());
    }

    /** In a pattern, # stands for a number, which is also a group. */
    public static Pattern pattern(String pattern) {
        return Pattern.compile(pattern.replace("#", NUMBER).replace("@HASH", "#"));
    }

    /** NaN for asterisks, and for a group that did not match. */
    public static double number(MatchResult row, int group) {
        return row.group(group) == null
                ? Region.MISSING
                : Numbers.parse(row.group(group).replace(",", "")).orElse(Region.MISSING);
    }

    /** The lines that start with a pattern. */
    public Stream<MatchResult> rows(String pattern) {
        Pattern row = pattern(pattern);
        return lines.stream().map(row::matcher).filter(Matcher::lookingAt).map(Matcher::toMatchResult);
    }

    public boolean has(String pattern) {
        return rows(pattern).findAny().isPresent();
    }

    /** The first group of the first such line. */
    public double value(String pattern) {
        return rows(pattern).mapToDouble(row -> number(row, 1)).findFirst().orElse(Region.MISSING);
    }

    public OptionalInt count(String pattern) {
        return value(pattern) >= 1 ? OptionalInt.of((int) value(pattern)) : OptionalInt.empty();
    }

    /** From the first line that starts with one pattern, up to the next that starts with another. */
    public LogLines between(String start, String end) {
        Pattern first = pattern(start);
        Pattern last = pattern(end);
        return new LogLines(lines.stream()
                .dropWhile(line -> !first.matcher(line).lookingAt())
                .skip(1)
                .takeWhile(line -> !last.matcher(line).lookingAt())
                .toList());
    }

    boolean endsWith(String pattern) {
        return new LogLines(lines.stream().filter(line -> !line.isBlank()).reduce((a, b) -> b).stream()
                        .toList())
                .has(pattern);
    }
}
