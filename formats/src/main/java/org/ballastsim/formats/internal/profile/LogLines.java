package org.ballastsim.formats.internal.profile;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.Numbers;

/**
 * Lines of a job's output, without what a launcher puts in front of them. They may be more than fit in memory, so take
 * views of the list and do not copy it.
 */
public record LogLines(List<String> lines) {
    /** A number, or the asterisks that Fortran prints for one that does not fit. */
    static final String NUMBER = "(\\*++|[-+]?(?:\\d[\\d,]*+\\.?+\\d*+|\\.\\d++)(?:[eEdD][-+]?\\d++)?)";

    /** Those of Slurm, MPT, Cray's PALS, Hydra and Open MPI, and terminals' colours. */
    private static final Pattern PREFIX =
            Pattern.compile("^(?: *\\d+:(?!\\d\\d:) ?|[a-z][a-z-]*+[\\d.][\\w.-]*+ \\d+: ?|\\[\\d+\\] ?"
                    + "|\\[[\\w@.-]+,\\d+\\]<std(?:out|err)>: ?)|\\e\\[[\\d;]*m");

    /** Fortran leaves NULs in its logs, so here they are blanks. */
    static String clean(String line) {
        String plain = line.replace('\0', ' ').replace('\u00a0', ' ');
        Matcher prefix = PREFIX.matcher(plain);
        // Only colours may stand anywhere in a line, and a search for them takes long.
        if (plain.indexOf('\u001b') >= 0) {
            return prefix.replaceAll("").stripTrailing();
        }
        return plain.substring(prefix.lookingAt() ? prefix.end() : 0).stripTrailing();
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
        double count = value(pattern);
        return count >= 1 ? OptionalInt.of((int) count) : OptionalInt.empty();
    }

    /** From the first line that starts with one pattern, up to the next that starts with another. */
    public LogLines between(String start, String end) {
        int from = Math.min(lines.size(), find(start, 0) + 1);
        return new LogLines(lines.subList(from, find(end, from)));
    }

    /** The first line from {@code from} that starts with a pattern, or else the number of lines. */
    private int find(String pattern, int from) {
        Matcher matcher = pattern(pattern).matcher("");
        int line = from;
        while (line < lines.size() && !matcher.reset(lines.get(line)).lookingAt()) {
            line++;
        }
        return line;
    }

    boolean endsWith(String pattern) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isBlank()) {
            end--;
        }
        return end > 0 && pattern(pattern).matcher(lines.get(end - 1)).lookingAt();
    }
}
