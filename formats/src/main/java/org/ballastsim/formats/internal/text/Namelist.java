package org.ballastsim.formats.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/**
 * The groups of a Fortran namelist file that a model reads, by the standard's rules for namelist input. No library on
 * Maven Central reads these.
 */
public final class Namelist {
    private static final Pattern GROUP = Pattern.compile("(?m)^(?:[^!\\n]*/)?\\h*([&$])(?!(?i:end)\\b)([A-Za-z]\\w*+)");
    private static final Pattern TOKEN = Pattern.compile("""
            (?x) !.*+
            | (?<key>[A-Za-z][\\w%]*+) (?<index>\\h*+\\([^()\\n]*+\\)[\\w%]*+)?+ (?:\\s|\\h)*+ =
            | (?<end>/ | [&$](?i:end)?+(?!\\w))
            | (?<separator>[,;])
            | (?<stray>[=&])
            | (?:(?<repeat>\\d{1,9}+)\\*)?+ (?<value>'(?:[^']++|'')*+' | "(?:[^"]++|"")*+" | [^\\s\\h=/,;!&'"]++)
            | (?<nulls>\\d++\\*)
            | (?<unclosed>['"])
            """);

    private final InputFile file;
    private final String text;

    /** The text as it was read, which differs only in how its comments start. */
    private final String original;

    private final Consumer<String> warnings;
    private final Map<String, Map<String, Entry>> groups = new LinkedHashMap<>();

    /** Each time that a key is given values, by the group and the key. */
    private final Map<List<String>, List<NamelistArray.Part>> parts = new HashMap<>();

    /** Where each group ends in the text. */
    private final Map<String, Integer> ends = new HashMap<>();

    /** All the values of each key in order, each in one spelling. */
    private final Map<String, String> assignments = new LinkedHashMap<>();

    /**
     * What a key was given: its last value and where that lies, and whether it was given more than a scalar can take.
     */
    private record Entry(Setting value, boolean isArray, int from, int to) {}

    /** Reads the first group of each of some names, as a model that seeks each from the top of the file does. */
    public Namelist(InputFile file, List<String> names, Consumer<String> warnings) {
        this(file, names::contains, false, warnings);
    }

    /** With {@code hashComments}, a line that starts with # is a comment too. */
    public Namelist(InputFile file, Predicate<String> wanted, boolean hashComments, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
        original = file.readText(reader -> reader.lines().collect(Collectors.joining("\n")));
        text = hashComments ? original.replaceAll("(?m)^(\\h*)#", "$1!") : original;
        List<MatchResult> starts = GROUP.matcher(text).results().toList();
        for (MatchResult start : starts) {
            String name = start.group(2).toLowerCase(Locale.ROOT);
            if (groups.containsKey(name)) {
                warnings.accept(place(start.end()) + ": &" + name
                        + " is given twice, and the model reads only the first; this one has no effect");
            } else if (wanted.test(name)) {
                groups.put(name, read(name, start.end()));
            } else if (start == starts.get(starts.size() - 1) && start.group(1).equals("&")) {
                // The last group is read only to see that the file is whole.
                read(name, start.end());
            }
        }
    }

    private Place place(int offset) {
        return file.line(
                1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count());
    }

    private Map<String, Entry> read(String group, int from) {
        Map<String, Entry> entries = new HashMap<>();
        Matcher token = TOKEN.matcher(text).region(from, text.length());
        Place place = place(from);
        String key = "";
        // These count the key's values so far, null ones too, and say whether the last still awaits its comma.
        long position = 0;
        boolean open = false;
        List<NamelistArray.Run> runs = new ArrayList<>();
        for (int last = from; token.find(); last = token.start()) {
            place = file.line(place.line()
                    + (int) text.substring(last, token.start())
                            .chars()
                            .filter(c -> c == '\n')
                            .count());
            if (token.group("end") != null) {
                ends.put(group, token.start());
                return entries;
            } else if (token.group("key") != null) {
                key = token.group("key").toLowerCase(Locale.ROOT);
                position = token.group("index") == null ? 0 : 1;
                runs = new ArrayList<>();
                parts.computeIfAbsent(List.of(group, key), any -> new ArrayList<>())
                        .add(new NamelistArray.Part(
                                Objects.requireNonNullElse(token.group("index"), ""), token.start(), runs));
                assignments.computeIfPresent(key, (again, before) -> token.group("index") == null ? null : before);
                open = false;
            } else if (token.group("separator") != null) {
                position += open ? 0 : 1;
                open = false;
            } else if (token.group("nulls") != null) {
                position += Numbers.parse(token.group("nulls").replace("*", "")).stream()
                        .mapToInt(count -> (int) count)
                        .sum();
                open = true;
            } else if (token.group("value") != null && !key.isEmpty()) {
                int times = Integer.parseInt(Objects.requireNonNullElse(token.group("repeat"), "1"));
                position += times;
                open = true;
                var value = Setting.ofText(place.child(key, place.line()), unquoted(token.group("value")));
                runs.add(new NamelistArray.Run(position - times, times, value, token.end()));
                entries.put(key, new Entry(value, position != 1, token.start(), token.end()));
                assignments.merge(key, plain(token), (before, next) -> before + ", " + next);
            } else if (!token.group().startsWith("!")) {
                throw new BadInputException(place, problem(token.group(), group));
            }
        }
        throw file.error("&" + group + " does not end with /; is the file cut short?");
    }

    private static String plain(Matcher token) {
        String value = token.group("value");
        String spelled = value.matches("(?i)\\.?[tf][a-z]*\\.?")
                ? (value.matches("(?i)\\.?t.*") ? ".true." : ".false.")
                : Numbers.parse(value).stream()
                        .filter(Double::isFinite)
                        .mapToObj(number -> Wording.exact(number))
                        .findFirst()
                        .orElseGet(() -> "'" + unquoted(value) + "'");
        int times = Integer.parseInt(Objects.requireNonNullElse(token.group("repeat"), "1"));
        return times > 100 ? times + "*" + spelled : String.join(", ", Collections.nCopies(times, spelled));
    }

    /** The values of all keys, as texts that are equal however a number or a logical was spelled. */
    public Map<String, String> assignments() {
        return Collections.unmodifiableMap(assignments);
    }

    /** Those of the keys that do not match a pattern. */
    public Map<String, String> assignmentsBut(Pattern keys) {
        Map<String, String> rest = new LinkedHashMap<>(assignments);
        rest.keySet().removeIf(keys.asMatchPredicate());
        return rest;
    }

    /**
     * The file's text with other values, as Fortran writes them, for some keys of a group. An empty value takes its key
     * out. All else stays as it is.
     */
    public String with(String group, Map<String, String> values) {
        record Edit(int from, int to, String text) {}
        List<Edit> edits = new ArrayList<>();
        var added = new StringBuilder();
        values.forEach((written, value) -> {
            String key = written.toLowerCase(Locale.ROOT);
            Entry entry = groups.getOrDefault(group, Map.of()).get(key);
            if (entry != null && !entry.isArray && !value.isEmpty()) {
                edits.add(new Edit(entry.from, entry.to, value));
                return;
            }
            parts.getOrDefault(List.of(group, key), List.of()).stream()
                    .filter(part -> !part.runs().isEmpty())
                    .forEach(part -> edits.add(new Edit(part.start(), afterComma(part.end()), "")));
            added.append(value.isEmpty() ? "" : "    " + written + " = " + value + "\n");
        });
        Integer end = ends.get(group);
        if (end == null) {
            return original + "\n&" + group + "\n" + added + "/\n";
        }
        int lineStart = text.lastIndexOf('\n', end) + 1;
        if (text.substring(lineStart, end).isBlank()) {
            edits.add(new Edit(lineStart, lineStart, added.toString()));
        } else if (!added.isEmpty()) {
            edits.add(new Edit(end, end, "\n" + added));
        }
        var edited = new StringBuilder(original);
        edits.stream()
                .sorted(Comparator.comparingInt(edit -> -edit.from))
                .forEach(edit -> edited.replace(edit.from, edit.to, edit.text));
        return edited + "\n";
    }

    private int afterComma(int offset) {
        Matcher comma = Pattern.compile("\\h*,").matcher(text).region(offset, text.length());
        return comma.lookingAt() ? comma.end() : offset;
    }

    private static String problem(String token, String group) {
        return switch (token) {
            case "&" -> "&" + group + " has not ended; put a / before this line";
            case "'", "\"" -> "this quote is never closed; is the file cut short?";
            default -> "expected KEY = VALUE, but found " + Wording.quote(token) + "; a comment starts with !";
        };
    }

    /** A string may go on in the next line, and the break is no part of it. */
    private static String unquoted(String token) {
        String quote = token.substring(0, 1);
        return "'\"".contains(quote)
                ? token.substring(1, token.length() - 1)
                        .replace(quote + quote, quote)
                        .replace("\n", "")
                        .strip()
                : token;
    }

    public InputFile file() {
        return file;
    }

    /** The keys that have a value in any of the groups, in lower case. */
    public Set<String> keys() {
        return groups.values().stream()
                .flatMap(group -> group.keySet().stream())
                .collect(Collectors.toSet());
    }

    /** The scalars of one group. A key that has strayed into another of the model's groups is taken, with a warning. */
    public NamelistGroup group(String name) {
        return new NamelistGroup(key -> Stream.concat(Stream.of(name), groups.keySet().stream())
                .filter(group -> groups.getOrDefault(group, Map.of()).containsKey(key))
                .findFirst()
                .map(group -> scalar(group, key, name)));
    }

    /** The values of a key that is an array. It has none if the group does not set it. */
    public NamelistArray array(String group, String key) {
        return new NamelistArray(parts.getOrDefault(List.of(group, key), List.of()));
    }

    /** One value of each of a group's arrays, as for one of several domains. It counts from 1. */
    public NamelistGroup column(String group, int index) {
        return new NamelistGroup(key -> array(group, key).get(index, 1));
    }

    private Setting scalar(String group, String key, String expected) {
        Entry entry =
                Objects.requireNonNull(Objects.requireNonNull(groups.get(group)).get(key));
        if (entry.isArray) {
            throw entry.value.error("this takes one value; write decimals with a point, and start a comment with !");
        } else if (!group.equals(expected)) {
            warnings.accept(
                    entry.value.place() + ": the model reads this in &" + expected + ", and stops on it in &" + group);
        }
        return entry.value;
    }
}
