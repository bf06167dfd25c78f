package org.ballastsim.models.internal.drivers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.coupled.CountRule;
import org.ballastsim.models.internal.pack.coupled.DriverSettings;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.simulator.internal.Wording;

/** The settings of a run under MCT or CMEPS: a case's XML files, CMEPS's own, or only what a timing summary tells. */
record CimeSettings(
        CaseFiles files,
        CaseXml xml,
        Optional<EsmfConfig> config,
        Optional<TimingSummary> summary,
        Map<String, Slot> layout)
        implements DriverSettings {
    static final String CONFIG = "nuopc\\.runconfig";

    private static final int USUAL_COUPLINGS = 48;

    private NamelistGroup values() {
        return config.map(own -> xml.values().or(own.values())).orElse(xml.values());
    }

    private Optional<Sequence> runSequence() {
        return files.settings("nuopc\\.runseq").map(EsmfConfig::new).map(EsmfConfig::sequence);
    }

    @Override
    public Sequence sequence(Consumer<String> assumptions) {
        return runSequence().orElseGet(() -> {
            int couplings = summary.stream()
                    .flatMapToInt(own -> own.oceanCouplings().stream())
                    .findFirst()
                    .orElse(USUAL_COUPLINGS);
            boolean isNuopc = config.isPresent()
                    || values().text("COMP_INTERFACE", "").equals("nuopc")
                    || summary.flatMap(own -> own.field("Driver")).equals(Optional.of("CMEPS"));
            if (isNuopc || values().find("CPL_SEQ_OPTION").isEmpty()) {
                assumptions.accept(
                        "With no " + (isNuopc ? "nuopc.runseq" : "env_run.xml") + ", the order is taken to be that of "
                                + MctSequence.USUAL + ", in which the ocean runs beside all else.");
            }
            if (values().find("ATM_NCPL").isEmpty()) {
                assumptions.accept(
                        "All components are taken to couple " + Wording.count(couplings, "time") + " a day.");
            }
            return MctSequence.of(values(), couplings);
        });
    }

    @Override
    public Map<String, String> physics() {
        Map<String, String> physics = new LinkedHashMap<>();
        Stream.of(
                        "CPL_SEQ_OPTION",
                        "NCPL_BASE_PERIOD",
                        "ATM_NCPL",
                        "OCN_NCPL",
                        "ICE_NCPL",
                        "LND_NCPL",
                        "ROF_NCPL",
                        "COMPSET",
                        "GRID")
                .forEach(key -> values().find(key).ifPresent(value -> physics.put(key, value.text())));
        Stream.of("compset", "grid")
                .forEach(key -> summary.flatMap(own -> own.field(key)).ifPresent(value -> physics.put(key, value)));
        runSequence()
                .ifPresent(order -> order.components()
                        .forEach(name -> physics.put(
                                "the interval of " + name,
                                Wording.number(order.interval(name).orElseThrow() * Sequence.DAY) + " s")));
        return physics;
    }

    @Override
    public OptionalInt ranksPerNode() {
        return IntStream.concat(
                        xml.ranksPerNode(layout).stream(),
                        summary.stream().flatMapToInt(own -> own.ranksPerNode().stream()))
                .findFirst();
    }

    @Override
    public OptionalDouble days() {
        return CaseFiles.days(
                values().text("STOP_OPTION", values().text("stop_option", "")),
                values().number("STOP_N", values().number("stop_n", 0)));
    }

    @Override
    public boolean countsCores() {
        return xml.countsCores();
    }

    /**
     * A spectral-element atmosphere takes as long as the rank with the most elements, so only the counts that lower
     * that number are of use.
     */
    @Override
    public CountRule counts(String component) {
        int instances = values().count("NINST_" + component.toUpperCase(Locale.ROOT))
                .orElse(summary.map(own -> own.instances(component)).orElse(1));
        Matcher grid = Pattern.compile("(?:a%)?ne([1-9]\\d{0,3})(?:np|pg).*")
                .matcher(values().text(
                                "ATM_GRID",
                                summary.flatMap(own -> own.field("grid")).orElse("")));
        if (!component.equals("atm") || !grid.matches() || model(component).equals("datm")) {
            return new CountRule(count -> count % instances == 0, 0, false);
        }
        int elements = 6 * Integer.parseInt(grid.group(1)) * Integer.parseInt(grid.group(1));
        IntUnaryOperator share = ranks -> (elements - 1) / ranks + 1;
        return new CountRule(
                count -> count % instances == 0
                        && count / instances == share.applyAsInt(share.applyAsInt(count / instances)),
                0,
                true);
    }

    @Override
    public boolean isStub(String component) {
        return model(component).equals("s" + component);
    }

    private String model(String component) {
        String name = component.toUpperCase(Locale.ROOT);
        return values().text(
                        "COMP_" + name,
                        values().text(
                                        name + "_model",
                                        summary.flatMap(own -> own.model(component))
                                                .orElse("")));
    }

    @Override
    public NewSettings with(Map<String, Slot> other) {
        Optional<Path> pes = files.settings(CaseXml.PES);
        NewSettings written = NewSettings.NONE;
        List<String> notes = new ArrayList<>();
        if (pes.isPresent() || config.isEmpty()) {
            written = forCime(other, pes);
            notes.add("Then run ./case.setup --reset, and build again.");
        }
        if (config.isPresent()) {
            Map<String, String> values = new LinkedHashMap<>();
            other.forEach((name, slot) -> Map.of("_ntasks", slot.ranks(), "_rootpe", slot.first()).entrySet().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .filter(value -> config.get().keys().contains(name + value.getKey()))
                    .forEach(value -> values.put(name + value.getKey(), "" + value.getValue())));
            NewSettings both = config.get().with(written, values);
            written = pes.isPresent() ? new NewSettings(both.files(), written.changes(), List.of()) : both;
            notes.add(
                    pes.isPresent()
                            ? "That writes nuopc.runconfig too."
                            : "These go in PELAYOUT_attributes. Ask for " + Wording.count(Slot.end(other), "rank")
                                    + " in all.");
        }
        other.forEach((name, slot) -> {
            if (slot.ranks() != layout.getOrDefault(name, slot).ranks()
                    && model(name).startsWith("mpas")) {
                notes.add(model(name) + " stops without a partition file for " + slot.ranks()
                        + " ranks; gpmetis makes one from its graph.");
            }
        });
        return written.noting(notes);
    }

    /** Every component gets its line, since the present values may count nodes or follow one another. */
    private static NewSettings forCime(Map<String, Slot> other, Optional<Path> pes) {
        List<String> lines = new ArrayList<>();
        String text = pes.map(file -> InputFile.of(file)
                        .readText(reader -> reader.lines().collect(Collectors.joining("\n", "", "\n"))))
                .orElse("");
        for (Map.Entry<String, Slot> component : other.entrySet()) {
            var line = new StringJoiner(",", "./xmlchange ", "");
            for (Map.Entry<String, Integer> variable :
                    CaseXml.variables(component.getKey(), component.getValue()).entrySet()) {
                line.add(variable.toString());
                text = CaseXml.with(text, variable.getKey(), variable.getValue());
            }
            lines.add(line.toString());
        }
        NewSettings script = NewSettings.NONE
                .adding("xmlchange.sh", String.join("\n", lines) + "\n")
                .listing(lines);
        return pes.isPresent() ? script.adding("env_mach_pes.xml", text) : script;
    }
}
