package org.ballastsim.simulator.input;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/**
 * One value of a scenario, with the place it was written: a text, a list, or keys with values.
 *
 * <p>Scalars stay text until a reader asks for a type, so {@code no} and {@code 010} can be names. Asking for the wrong
 * shape throws a {@link BadInputException} that names the place.
 */
public final class Setting {
    private static final Set<String> NOTHING = Set.of("", "~", "null");

    private static final Pattern PLAIN = Pattern.compile("[\\wµμ(](?:[\\wµμ ./*+^%<>=()-]*[\\wµμ%)])?");

    private final Place place;
    private final @Nullable String text;
    private final @Nullable List<Setting> items;
    private final @Nullable Map<String, Setting> entries;

    private Setting(
            Place place, @Nullable String text, @Nullable List<Setting> items, @Nullable Map<String, Setting> entries) {
        this.place = place;
        this.text = text;
        this.items = items;
        this.entries = entries;
    }

    public static Setting ofText(Place place, String text) {
        return new Setting(place, text, null, null);
    }

    public static Setting ofList(Place place, List<Setting> items) {
        return new Setting(place, null, List.copyOf(items), null);
    }

    public static Setting ofMap(Place place, Map<String, Setting> entries) {
        return new Setting(place, null, null, Collections.unmodifiableMap(new LinkedHashMap<>(entries)));
    }

    public Place place() {
        return place;
    }

    public boolean isText() {
        return text != null;
    }

    public boolean isList() {
        return items != null;
    }

    public boolean isMap() {
        return entries != null;
    }

    public String text() {
        if (text == null) {
            throw error("expected a single value, but found " + shape());
        }
        return text;
    }

    public List<Setting> items() {
        if (items == null) {
            throw error("expected a list, as in [a, b], but found " + shape());
        }
        return items;
    }

    /** The items of a list, or this value alone. */
    public List<Setting> oneOrMore() {
        return items == null ? List.of(this) : items;
    }

    /** The keys and their values, in the order written. A key with nothing after it has none. */
    public Map<String, Setting> entries() {
        if (entries != null) {
            return entries;
        }
        if (text != null && NOTHING.contains(text)) {
            return Map.of();
        }
        throw error("expected keys with values, as in {key: value}, but found " + shape());
    }

    public Optional<Setting> find(String key) {
        return Optional.ofNullable(entries().get(key));
    }

    public Setting require(String key) {
        return find(key).orElseThrow(() -> error("the key \"" + key + "\" is missing; add it"));
    }

    /** The value of a key, or a default that is read as if the user had written it there. */
    public Setting getOr(String key, String fallback) {
        return find(key).orElseGet(() -> ofText(place.child(key, place.line()), fallback));
    }

    /** These keys with one set to a text, as if the user had written it. */
    public Setting with(String key, String value) {
        return with(key, ofText(getOr(key, "").place(), value));
    }

    public Setting with(String key, Setting value) {
        Map<String, Setting> changed = new LinkedHashMap<>(entries());
        changed.put(key, value);
        return ofMap(place, changed);
    }

    /** These keys without some. */
    public Setting without(String... keys) {
        Map<String, Setting> changed = new LinkedHashMap<>(entries());
        changed.keySet().removeAll(List.of(keys));
        return ofMap(place, changed);
    }

    /** Refuses the first key that is not among these, suggesting the nearest. */
    public void allowOnly(Collection<String> keys) {
        entries().forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw value.error(Wording.unknown("key", key, keys));
            }
        });
    }

    /** This text, which has to be one of the choices; {@code what} is their name in the refusal. */
    public String oneOf(String what, Collection<String> choices) {
        if (!choices.contains(text())) {
            throw error(Wording.unknown(what, text(), choices));
        }
        return text();
    }

    public boolean isTrue() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw error("expected true or false, but found " + shape());
        };
    }

    /** A refusal that names this value's place. */
    public BadInputException error(String problem) {
        return new BadInputException(place, problem);
    }

    private String shape() {
        if (text != null) {
            return text.isEmpty() ? "nothing" : Wording.quote(text);
        }
        return items != null ? "a list" : "keys with values";
    }

    /** The value as YAML on one line. */
    @Override
    public String toString() {
        if (text != null) {
            return quoted(text);
        }
        if (items != null) {
            return items.stream().map(Setting::toString).collect(Collectors.joining(", ", "[", "]"));
        }
        return entries().entrySet().stream()
                .map(entry -> quoted(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static String quoted(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : '"' + Wording.printable(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}
