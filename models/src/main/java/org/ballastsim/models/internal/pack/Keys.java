package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;

/** Makes the keys of a scenario from values in code. */
public final class Keys {
    private Keys() {}

    /** A list or a map becomes one of settings, and anything else its text. */
    public static Setting of(Place place, Object value) {
        if (value instanceof List<?> items) {
            return Setting.ofList(
                    place, items.stream().map(item -> of(place, item)).toList());
        } else if (value instanceof Map<?, ?> map) {
            Map<String, Setting> entries = new LinkedHashMap<>();
            map.forEach((key, entry) -> entries.put(key.toString(), of(place, entry)));
            return Setting.ofMap(place, entries);
        }
        return value instanceof Setting setting ? setting : Setting.ofText(place, value.toString());
    }

    /** Some keys with one more. */
    public static Setting with(Setting keys, String key, Object value) {
        return keys.with(key, of(keys.place(), value));
    }

    /** The keys of a partitioner that has only its type so far. */
    public static Setting partitioner(String type, Path settings) {
        return of(InputFile.of(settings).line(0), Map.of("type", type));
    }
}
