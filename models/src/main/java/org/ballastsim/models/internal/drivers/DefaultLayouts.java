package org.ballastsim.models.internal.drivers;

import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ballastsim.formats.internal.profile.Xml;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads the layouts that CIME's {@code config_pes.xml} lists. */
final class DefaultLayouts implements Xml.Listener {
    static final String NAME = "config_pes.*\\.xml";

    private final InputFile file;
    private final Map<String, Map<String, Slot>> layouts = new LinkedHashMap<>();
    private final Map<String, Double> numbers = new LinkedHashMap<>();
    private String size = "";

    private DefaultLayouts(InputFile file) {
        this.file = file;
    }

    /** By their sizes, such as S and M. */
    static Map<String, Map<String, Slot>> read(InputFile file) {
        var reader = new DefaultLayouts(file);
        CaseXml.parse(file, reader);
        if (reader.layouts.isEmpty()) {
            throw file.error("it lists no layout");
        }
        return reader.layouts;
    }

    @Override
    public void start(String name, UnaryOperator<String> attributes, Deque<String> around) {
        if (name.equals("pes")) {
            size = attributes.apply("pesize");
            numbers.clear();
        }
    }

    @Override
    public void end(String name, String text, Deque<String> around) {
        if (name.matches("(ntasks|nthrds|rootpe|pstrid)_[a-z]{3}|MAX_MPITASKS_PER_NODE")) {
            numbers.put(name, (double)
                    NamelistGroup.whole(Setting.ofText(file.line(0).child(name, 0), text)));
        } else if (name.equals("pes")) {
            Map<String, Slot> layout = new LinkedHashMap<>();
            numbers.keySet().stream()
                    .filter(key -> key.startsWith("ntasks_"))
                    .map(key -> key.substring("ntasks_".length()))
                    .forEach(of -> layout.put(
                            of,
                            Slot.of(
                                    inRanks("ntasks_" + of),
                                    numbers.getOrDefault("nthrds_" + of, 1.0),
                                    inRanks("rootpe_" + of),
                                    numbers.getOrDefault("pstrid_" + of, 1.0),
                                    file.line(0).child(size, 0))));
            layouts.put(layouts.containsKey(size) ? size + " " + (layouts.size() + 1) : size, layout);
        }
    }

    private double inRanks(String key) {
        double number = numbers.getOrDefault(key, 0.0);
        if (number < 0 && !numbers.containsKey("MAX_MPITASKS_PER_NODE")) {
            throw file.error(key + " of the size " + Wording.quote(size)
                    + " counts nodes, whose size it does not give; make a case with that layout");
        }
        return number < 0 ? -number * numbers.getOrDefault("MAX_MPITASKS_PER_NODE", 0.0) : number;
    }
}
