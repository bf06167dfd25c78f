package org.ballastsim.formats.internal.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads YAML into settings. It takes the events of SnakeYAML, the parser inside Jackson's YAML module, because
 * Jackson's tokens lose the anchors of scalars. Scalars stay text, and tags never make objects.
 */
public final class YamlReader {
    private static final int LONGEST_LINE = 1 << 20;

    private record Anchored(Setting value, long size, int height) {}

    private final ParserImpl parser;
    private final Place top;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private int deepest;

    private YamlReader(String text, Place top) {
        this.top = top;
        var options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        parser = new ParserImpl(new StreamReader(withoutLongLines(text, top)), options);
    }

    /** Lines are counted only if {@code top} has one. */
    public static Setting read(String text, Place top) {
        try {
            return new YamlReader(text, top).document();
        } catch (MarkedYAMLException invalid) {
            throw new BadInputException(
                    at(invalid.getProblemMark(), top), "this is not valid YAML: " + explain(invalid, top));
        } catch (ReaderException invalid) {
            throw new BadInputException(
                    new Place(top.source(), 0, top.key()),
                    String.format("the character U+%04X is not allowed in YAML; remove it", invalid.getCodePoint()));
        } catch (YAMLException invalid) {
            throw new BadInputException(top, "this is not valid YAML: " + invalid.getMessage());
        }
    }

    /** SnakeYAML's time grows with the square of a token's length. */
    private static String withoutLongLines(String text, Place top) {
        if (text.length() <= LONGEST_LINE) {
            return text;
        }
        var kept = new StringBuilder();
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.length() > LONGEST_LINE && !line.stripLeading().startsWith("#")) {
                throw new BadInputException(
                        new Place(top.source(), number, ""),
                        "the line is longer than the limit of " + Wording.count(LONGEST_LINE, "character"));
            }
            kept.append(line.length() > LONGEST_LINE ? "" : line).append('\n');
        }
        return kept.toString();
    }

    private static String explain(MarkedYAMLException invalid, Place top) {
        String problem = String.valueOf(invalid.getProblem());
        if (problem.contains("(TAB)")) {
            return "a tab cannot indent; use spaces";
        }
        int from = at(invalid.getContextMark(), top).line();
        return problem
                + (invalid.getContext() != null && from > 0 ? ", " + invalid.getContext() + " from line " + from : "")
                + "; check the indentation and brackets, and put quotes round a value that has \": \" in it or starts"
                + " with a symbol";
    }

    private static Place at(@Nullable Mark mark, Place top) {
        return new Place(top.source(), mark == null || top.line() == 0 ? 0 : mark.getLine() + 1, top.key());
    }

    private int nextLine() {
        return at(parser.peekEvent().getStartMark(), top).line();
    }

    private Setting document() {
        parser.getEvent();
        if (parser.getEvent().is(Event.ID.StreamEnd)) {
            return Setting.ofText(top, "");
        }
        Setting document = value(top, 0);
        parser.getEvent();
        if (!parser.checkEvent(Event.ID.StreamEnd)) {
            throw new BadInputException(
                    at(parser.peekEvent().getStartMark(), top), "a second document starts here; remove the ---");
        }
        return document;
    }

    private Setting value(Place place, int depth) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        if (event instanceof AliasEvent) {
            Anchored anchored = anchors.get(event.getAnchor());
            if (anchored == null) {
                throw new BadInputException(
                        place, Wording.unknown("alias", event.getAnchor(), new TreeSet<>(anchors.keySet())));
            }
            count(anchored.size(), depth + anchored.height(), place);
            return anchored.value();
        }
        long valuesBefore = values;
        int deepestBefore = deepest;
        deepest = 0;
        count(1, depth, place);
        Setting value;
        if (event instanceof ScalarEvent scalar) {
            value = Setting.ofText(place, scalar.getValue());
        } else {
            value = event.is(Event.ID.SequenceStart) ? list(place, depth) : map(place, depth);
            parser.getEvent();
        }
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchored(value, values - valuesBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return value;
    }

    private void count(long more, int depth, Place place) {
        TreeLimits.checkDepth(depth, place);
        deepest = Math.max(deepest, depth);
        values += more;
        TreeLimits.checkCount(values, place);
    }

    private Setting list(Place place, int depth) {
        List<Setting> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(value(place.child(Integer.toString(items.size()), nextLine()), depth + 1));
        }
        return Setting.ofList(place, items);
    }

    private Setting map(Place place, int depth) {
        Map<String, Setting> entries = new LinkedHashMap<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            int line = nextLine();
            String key = value(new Place(place.source(), line, place.key()), depth + 1)
                    .text();
            Place child = place.child(key, line);
            Setting value = value(child, depth + 1);
            refuseSplitCall(value);
            TreeLimits.put(entries, key, value, child);
        }
        Setting merged = entries.remove("<<");
        if (merged != null) {
            merged.oneOrMore().forEach(defaults -> defaults.entries().forEach(entries::putIfAbsent));
        }
        return Setting.ofMap(place, entries);
    }

    /** In {@code {cost: max(a, b)}} the comma ends the value, and {@code b)} would be reported as an unknown key. */
    private void refuseSplitCall(Setting value) {
        if (value.isText()
                && value.text().matches("(?s).*\\b(?:if|min|max)\\([^)]*")
                && parser.peekEvent() instanceof ScalarEvent next
                && next.getStartMark().getLine() + 1
                        == Math.max(1, value.place().line())) {
            throw value.error("inside { } a comma ends the value; put the whole expression in quotes");
        }
    }
}
