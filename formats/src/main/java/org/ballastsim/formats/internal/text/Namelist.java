package org.ballastsim.formats.internal.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** The scalars of a Fortran namelist file, whatever their groups. No library on Maven Central reads these. */
public final class Namelist {
    /** A comment, a string, one of the marks, or a bare word. A decimal comma stays in its word, to be refused. */
    private static final Pattern TOKEN =
            Pattern.compile("!.*+|'(?:[^']|'')*+'|\"(?:[^\"]|\"\")*+\"|[=/]|\\d++,\\d[^\\s=/;!]*+|[^\\s=/,;!'\"]++");

    private final InputFile file;
    private final Map<String, Setting> values = new HashMap<>();

    public Namelist(InputFile file) {
        this.file = file;
        List<Setting> tokens = new ArrayList<>();
        file.readText(text -> {
            int number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                Place place = file.line(++number);
                TOKEN.matcher(line.replace('\u00a0', ' '))
                        .results()
                        .filter(token -> !token.group().startsWith("!"))
                        .forEach(token -> tokens.add(Setting.ofText(place, token.group())));
            }
            return number;
        });
        boolean inGroup = false;
        for (int n = 0; n < tokens.size(); n++) {
            String word = tokens.get(n).text();
            if (word.equals("/") || word.matches("[&$].*")) {
                inGroup = !word.matches("(?i)/|[&$](end)?");
            } else if (inGroup && word.equals("=") && n + 1 < tokens.size() && !isNull(tokens, n + 1)) {
                String key = tokens.get(n - 1).text().toLowerCase(Locale.ROOT);
                Setting value = tokens.get(n + 1);
                values.put(
                        key,
                        Setting.ofText(value.place().child(key, value.place().line()), unquoted(value.text())));
            }
        }
        if (inGroup) {
            throw file.error("the last group does not end with /; is the file cut short?");
        }
    }

    /** A key with nothing after it keeps its default. */
    private static boolean isNull(List<Setting> tokens, int at) {
        return tokens.get(at).text().equals("/")
                || (at + 1 < tokens.size() && tokens.get(at + 1).text().equals("="));
    }

    private static String unquoted(String token) {
        String quote = token.substring(0, 1);
        return "'\"".contains(quote)
                ? token.substring(1, token.length() - 1)
                        .replace(quote + quote, quote)
                        .strip()
                : token;
    }

    public InputFile file() {
        return file;
    }

    public Optional<Setting> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    public String text(String key, String otherwise) {
        return find(key).map(Setting::text).orElse(otherwise);
    }

    public double number(String key, double otherwise) {
        return find(key)
                .map(value -> {
                    double number = Numbers.parse(value.text()).orElse(Double.NaN);
                    if (!Double.isFinite(number)) {
                        throw value.error(Wording.quote(value.text()) + " is not a number");
                    }
                    return number;
                })
                .orElse(otherwise);
    }

    /** A whole number. Empty if it is missing or below 1, which models take to mean that they should work it out. */
    public OptionalInt count(String key) {
        double number = number(key, 0);
        if (number != Math.rint(number) || number > Integer.MAX_VALUE) {
            throw find(key).orElseThrow().error("expected a whole number");
        }
        return number < 1 ? OptionalInt.empty() : OptionalInt.of((int) number);
    }

    public boolean isOn(String key, boolean otherwise) {
        return find(key)
                .map(value -> {
                    if (!value.text().matches("(?i)\\.?[tf].*")) {
                        throw value.error("expected .true. or .false.");
                    }
                    return value.text().matches("(?i)\\.?t.*");
                })
                .orElse(otherwise);
    }
}
