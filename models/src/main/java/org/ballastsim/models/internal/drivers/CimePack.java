package org.ballastsim.models.internal.drivers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.coupled.CoupledCase;
import org.ballastsim.models.internal.pack.coupled.DriverPack;
import org.ballastsim.models.internal.pack.coupled.DriverSettings;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.simulator.input.BadInputException;

/** CESM, E3SM, NorESM and ACCESS-OM3, under the MCT driver or under NUOPC with CMEPS. */
public final class CimePack implements DriverPack {
    @Override
    public boolean recognises(Path source) {
        var files = new CaseFiles(source);
        return Stream.of(CaseXml.PES, CimeSettings.CONFIG, "nuopc\\.runseq", TimingSummary.NAME)
                        .anyMatch(files::standsFor)
                || (Files.isRegularFile(source) && RunFiles.isNamed(source, DefaultLayouts.NAME))
                || TimingSummary.isOne(source);
    }

    @Override
    public List<CoupledCase> read(Path source, Consumer<String> warnings) {
        // A summary that is named by itself may lie in the folder timing of its case.
        boolean isSummary = TimingSummary.isOne(source);
        var files = new CaseFiles(
                isSummary && source.resolveSibling("").endsWith("timing")
                        ? source.resolveSibling("..").normalize()
                        : source);
        var xml = new CaseXml(files);
        Optional<EsmfConfig> config = files.settings(CimeSettings.CONFIG).map(EsmfConfig::new);
        BiFunction<Optional<TimingSummary>, Map<String, Slot>, CimeSettings> settings =
                (summary, layout) -> new CimeSettings(files, xml, config, summary, layout);
        if (RunFiles.isNamed(source, DefaultLayouts.NAME)) {
            return DefaultLayouts.read(InputFile.of(source)).entrySet().stream()
                    .map(size -> new CoupledCase(
                            size.getKey(),
                            source,
                            size.getValue(),
                            Optional.empty(),
                            settings.apply(Optional.empty(), size.getValue())))
                    .toList();
        }
        List<CoupledCase> ran = summarised(source, files, xml, settings, warnings);
        Map<String, Slot> layout = files.settings(CaseXml.PES).isPresent() || config.isEmpty()
                ? xml.layout()
                : layout(config.get(), xml.countsCores());
        if (isSummary || (layout.isEmpty() && !ran.isEmpty())) {
            return ran;
        }
        if (layout.isEmpty()) {
            throw InputFile.of(source)
                    .error("it has no layout: no NTASKS in env_mach_pes.xml, and no ntasks in nuopc.runconfig");
        }
        Optional<CoupledCase> same = ran.stream()
                .filter(run -> run.timing().orElseThrow().seconds().keySet().stream()
                        .allMatch(name -> Objects.equals(run.layout().get(name), layout.get(name))))
                .findFirst();
        same.ifPresent(ran::remove);
        CimeSettings today = settings.apply(
                same.or(() -> ran.stream().findFirst()).map(run -> new TimingSummary(run.source())), layout);
        Optional<Timing> timing = same.flatMap(CoupledCase::timing)
                .or(() -> ran.isEmpty() ? timers(files, today, layout, warnings) : Optional.empty());
        Collections.reverse(ran);
        ran.add(0, new CoupledCase(files.name(), source, layout, timing, today));
        return ran;
    }

    /** The runs that have left a timing summary. */
    private static List<CoupledCase> summarised(
            Path source,
            CaseFiles files,
            CaseXml xml,
            BiFunction<Optional<TimingSummary>, Map<String, Slot>, CimeSettings> settings,
            Consumer<String> warnings) {
        boolean isSummary = TimingSummary.isOne(source);
        List<CoupledCase> ran = new ArrayList<>();
        for (Path file : isSummary ? List.of(source) : files.all(TimingSummary.NAME)) {
            var summary = new TimingSummary(file);
            Map<String, Slot> own = xml.countsCores() ? inCores(summary.layout()) : summary.layout();
            try {
                ran.add(new CoupledCase(
                        CaseFiles.name(file),
                        file,
                        own,
                        Optional.of(summary.timing()),
                        settings.apply(Optional.of(summary), own)));
            } catch (BadInputException unusable) {
                if (isSummary) {
                    throw unusable;
                }
                warnings.accept(unusable.getMessage() + "; it is left out");
            }
        }
        return ran;
    }

    private static Map<String, Slot> inCores(Map<String, Slot> layout) {
        layout.replaceAll(
                (name, slot) -> new Slot(slot.ranks(), slot.threads(), slot.first(), slot.stride() * slot.threads()));
        return layout;
    }

    private static Map<String, Slot> layout(EsmfConfig config, boolean countsCores) {
        NamelistGroup values = config.values();
        Map<String, Slot> layout = new LinkedHashMap<>();
        config.keys().stream()
                .filter(key -> key.matches("[a-z]{3}_ntasks"))
                .map(key -> key.substring(0, 3))
                .forEach(name -> layout.put(
                        name,
                        Slot.of(
                                values.number(name + "_ntasks", 0),
                                values.number(name + "_nthreads", 1),
                                values.number(name + "_rootpe", 0),
                                values.number(name + "_pestride", 1),
                                values.find(name + "_ntasks").orElseThrow().place())));
        return countsCores ? inCores(layout) : layout;
    }

    /** The newest table of timers that suits the layout. */
    static Optional<Timing> timers(
            CaseFiles files, DriverSettings settings, Map<String, Slot> layout, Consumer<String> warnings) {
        for (Path file : files.all(DriverTimers.GPTL + "|" + DriverTimers.ESMF)) {
            var timers = new DriverTimers(file);
            Optional<String> mismatch = timers.mismatch(layout);
            if (mismatch.isEmpty()) {
                return Optional.of(
                        timers.timing(layout.keySet(), settings.sequence(assumption -> {}), settings.days()));
            }
            warnings.accept(file + ": it is not used, since it is from another layout: " + mismatch.get());
        }
        return Optional.empty();
    }
}
