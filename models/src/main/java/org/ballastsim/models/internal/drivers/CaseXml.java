package org.ballastsim.models.internal.drivers;

import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Xml;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.simulator.input.Setting;

/**
 * The variables in the XML files of a CIME case. One that has a value for each component goes by names such as
 * NTASKS_ATM.
 */
final class CaseXml {
    static final String PES = "env_mach_pes\\.xml";

    private static final int MOST_REFERENCES = 20;

    private final Map<String, Setting> values = new LinkedHashMap<>();

    CaseXml(CaseFiles files) {
        Stream.of(PES, "env_run\\.xml", "env_case\\.xml", "env_build\\.xml")
                .flatMap(name -> files.settings(name).stream())
                .map(InputFile::of)
                .forEach(this::read);
    }

    private void read(InputFile file) {
        parse(file, new Xml.Listener() {
            private String id = "";
            private String component = "";

            @Override
            public void start(String name, UnaryOperator<String> attributes, Deque<String> around) {
                component = attributes.apply("compclass") + attributes.apply("component");
                if (name.equals("entry")) {
                    id = attributes.apply("id");
                    put(id, attributes.apply("value"));
                }
            }

            @Override
            public void end(String name, String text, Deque<String> around) {
                if (name.equals("value") && !component.isEmpty()) {
                    put(id + "_" + component.toUpperCase(Locale.ROOT), text);
                }
            }

            private void put(String key, String value) {
                if (!value.isBlank()) {
                    values.put(key, Setting.ofText(file.line(0).child(key, 0), value.strip()));
                }
            }
        });
    }

    static void parse(InputFile file, Xml.Listener listener) {
        file.readText(text -> Xml.read(text, listener)).ifPresent(problem -> {
            throw file.error(problem);
        });
    }

    /** A value may stand for another, as $NTASKS_ATM does. */
    NamelistGroup values() {
        return new NamelistGroup(key -> {
            Setting value = values.get(key);
            for (int n = 0; value != null && value.text().matches("\\$\\{?\\w+}?"); n++) {
                Setting named = values.get(value.text().replaceAll("\\W", ""));
                if (named == null || n == MOST_REFERENCES) {
                    throw value.error(value.text() + " has no value in the case's files");
                }
                value = named;
            }
            return Optional.ofNullable(value);
        });
    }

    /** Whether roots count cores, and not ranks. */
    boolean countsCores() {
        return values().isOn("ESMF_AWARE_THREADING", false);
    }

    /** The most ranks on a node, whatever their threads. */
    private OptionalInt mostRanks() {
        NamelistGroup all = values();
        return Stream.of(
                        all.count("NGPUS_PER_NODE").isPresent() ? "MAX_CPUTASKS_PER_GPU_NODE" : "",
                        "MAX_MPITASKS_PER_NODE",
                        "PES_PER_NODE",
                        "MAX_TASKS_PER_NODE")
                .flatMapToInt(key -> all.count(key).stream())
                .findFirst();
    }

    /** CIME fills all nodes alike, to suit the component with the most threads. */
    OptionalInt ranksPerNode(Map<String, Slot> layout) {
        int threads = layout.values().stream().mapToInt(Slot::threads).max().orElse(1);
        OptionalInt cores = values().count("MAX_TASKS_PER_NODE");
        return countsCores()
                ? cores
                : IntStream.concat(mostRanks().stream(), cores.stream().map(all -> Math.max(1, all / threads)))
                        .min();
    }

    Map<String, Slot> layout() {
        NamelistGroup all = values();
        Map<String, Slot> layout = new LinkedHashMap<>();
        values.keySet().stream().filter(key -> key.matches("NTASKS_[A-Z]{3}")).forEach(key -> {
            String of = key.substring("NTASKS".length());
            double threads = all.number("NTHRDS" + of, 1);
            layout.put(
                    of.substring(1).toLowerCase(Locale.ROOT),
                    Slot.of(
                            inRanks(key),
                            threads,
                            inRanks("ROOTPE" + of),
                            all.number("PSTRID" + of, 1) * (countsCores() ? threads : 1),
                            all.find(key).orElseThrow().place()));
        });
        return layout;
    }

    /** A negative number counts nodes. */
    private double inRanks(String key) {
        return values().find(key)
                .map(value -> {
                    double number = NamelistGroup.whole(value);
                    return number >= 0
                            ? number
                            : -number
                                    * mostRanks()
                                            .orElseThrow(() -> value.error(
                                                    "this counts nodes, but MAX_MPITASKS_PER_NODE is not set"));
                })
                .orElse(0.0);
    }

    /** The variables that state a layout. */
    static Map<String, Integer> variables(String component, Slot slot) {
        String of = component.toUpperCase(Locale.ROOT);
        return new TreeMap<>(Map.of("NTASKS_" + of, slot.ranks(), "ROOTPE_" + of, slot.first()));
    }

    /** The text of a file with another value for a variable of a component. All else stays as it is. */
    static String with(String text, String variable, int value) {
        String[] parts = variable.split("_", 2);
        String entry = "<entry\\s+id=[\"']%s[\"']";
        // The quantifier stops at the end of the entry, so that no other is changed where this one lacks the component.
        String inside = "(?:[^<]*+<(?!/entry>)){1,99}?value\\s+comp\\w+=[\"']" + parts[1] + "[\"']\\s*>";
        return text.replaceFirst("(" + entry.formatted(variable) + "\\s+value=[\"'])[^\"']*", "$1" + value)
                .replaceFirst("(" + entry.formatted(parts[0]) + inside + ")[^<]*", "$1" + value);
    }
}
