package org.ballastsim.models.internal.pack.folder;

import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.Encodings;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.RunFolder;

/**
 * The start and the end of a log, where a model says what it runs and how long that took. A log may be of any length.
 */
public final class LogText {
    private static final int END_BYTES = 1 << 21;

    private final String text;

    private LogText(String text) {
        this.text = text;
    }

    /** A binary file has no text. */
    public static LogText of(Path log) {
        InputFile file = InputFile.of(log);
        return new LogText(
                file.isBinary() || NetCdf.isOne(file)
                        ? ""
                        : file.readAtRandom(channel -> {
                            long tail = Math.max(END_BYTES, channel.size() - END_BYTES);
                            String head = Encodings.decodeLog(
                                    Channels.newInputStream(channel).readNBytes(END_BYTES));
                            return head + "\n"
                                    + Encodings.decodeLog(Channels.newInputStream(channel.position(tail))
                                            .readNBytes(END_BYTES));
                        }));
    }

    /** With no file, nothing is ever found. */
    public static LogText of(Optional<Path> log) {
        return log.map(LogText::of).orElse(new LogText(""));
    }

    public static LogText of(RunFolder run) {
        return of(run.log().map(InitOptions.Log::file));
    }

    /** In the pattern, a blank stands for any blanks or none, and # for a whole number, which is also a group. */
    public Stream<MatchResult> all(String pattern) {
        return Pattern.compile(pattern.replace(" ", "\\h*+").replace("#", "(\\d{1,9}+)"), Pattern.MULTILINE)
                .matcher(text)
                .results();
    }

    public boolean has(String pattern) {
        return all(pattern).findAny().isPresent();
    }

    /** The first group of the first match. */
    public Optional<String> word(String pattern) {
        return all(pattern).findFirst().map(match -> match.group(1));
    }

    /** The numbers of the first match. */
    public Optional<List<Integer>> numbers(String pattern) {
        return all(pattern)
                .findFirst()
                .map(match -> IntStream.rangeClosed(1, match.groupCount())
                        .mapToObj(group -> Integer.parseInt(match.group(group)))
                        .toList());
    }

    /** The number of the first match, if it is above 0. */
    public OptionalInt count(String pattern) {
        return numbers(pattern).stream()
                .mapToInt(numbers -> numbers.get(0))
                .filter(number -> number > 0)
                .findFirst();
    }

    /** Says how the numbers of the first match differ from those of the settings, if they do. */
    public Optional<String> differs(String pattern, String what, List<Integer> inSettings) {
        return numbers(pattern)
                .filter(inLog -> !inLog.equals(inSettings))
                .map(inLog -> "its " + what + " is " + crossed(inLog) + ", and theirs " + crossed(inSettings));
    }

    private static String crossed(List<Integer> numbers) {
        return numbers.stream().map(Object::toString).collect(Collectors.joining(" x "));
    }
}
