package org.ballastsim.formats.internal.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;

/** Reads JSON into settings. Numbers keep their spelling. */
public final class JsonReader {
    /** The ends of Jackson's messages that speak of its own settings. */
    private static final String PARSER_TALK =
            "(?s)(?: \\((?:start marker|for \\w+ starting|not recognized)|: enable `).*";

    private long values;

    private JsonReader() {}

    public static Setting read(String text, Place top) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            Setting document =
                    parser.nextToken() == null ? Setting.ofText(top, "") : new JsonReader().value(parser, top, 0);
            if (parser.nextToken() != null) {
                throw new BadInputException(
                        new Place(top.source(), line(parser), ""), "there is more after the scenario's closing brace");
            }
            return document;
        } catch (JsonProcessingException invalid) {
            int line = invalid.getLocation() == null ? 0 : invalid.getLocation().getLineNr();
            String problem = invalid.getOriginalMessage().replaceFirst(PARSER_TALK, "");
            throw new BadInputException(new Place(top.source(), line, ""), "this is not valid JSON: " + problem);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private Setting value(JsonParser parser, Place place, int depth) throws IOException {
        TreeLimits.checkDepth(depth, place);
        TreeLimits.checkCount(++values, place);
        if (parser.isExpectedStartArrayToken()) {
            List<Setting> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser, place.child(Integer.toString(items.size()), line(parser)), depth + 1));
            }
            return Setting.ofList(place, items);
        }
        if (parser.isExpectedStartObjectToken()) {
            Map<String, Setting> entries = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                Place child = place.child(key, line(parser));
                parser.nextToken();
                TreeLimits.put(entries, key, value(parser, child, depth + 1), child);
            }
            return Setting.ofMap(place, entries);
        }
        return Setting.ofText(place, parser.hasToken(JsonToken.VALUE_NULL) ? "" : parser.getText());
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }
}
