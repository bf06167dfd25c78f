package org.ballastsim.models.internal.drivers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.coupled.CountRule;
import org.ballastsim.models.internal.pack.coupled.DriverSettings;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The settings of UFS: {@code ufs.configure}, and for its atmosphere {@code model_configure} and {@code input.nml}. */
final class UfsSettings implements DriverSettings {
    private static final String BOUNDS = "_petlist_bounds";
    private static final String CORE = "fv_core_nml";

    private final EsmfConfig config;
    private final NamelistGroup model;
    private final Optional<Namelist> namelist;
    private final Map<String, String> labels = new LinkedHashMap<>();
    private final Map<String, Slot> layout = new LinkedHashMap<>();
    private final int writers;
    private final boolean hasNests;

    UfsSettings(CaseFiles files, EsmfConfig config) {
        this.config = config;
        model = files.settings("model_configure")
                .map(file -> new EsmfConfig(file).values())
                .orElse(new NamelistGroup(key -> Optional.empty()));
        namelist = files.settings("input\\.nml")
                .map(file -> new Namelist(InputFile.of(file), List.of(CORE, "fv_nest_nml"), warning -> {}));
        Setting listed = config.values()
                .find("EARTH_component_list")
                .orElseThrow(() -> InputFile.of(config.path()).error("it has no EARTH_component_list"));
        Numbers.words(listed.text()).forEach(label -> labels.put(RunSequence.component(label), label));
        long last = labels.values().stream()
                .flatMap(label -> bounds(label).stream())
                .mapToLong(pets -> pets[1])
                .max()
                .orElseThrow(() -> listed.error("no component has bounds, so the size of the job is not known"));
        labels.forEach((name, label) -> {
            long[] pets = bounds(label).orElse(new long[] {0, last});
            int threads = config.values().count(label + "_omp_num_threads").orElse(1);
            int stride = countsCores() ? threads : 1;
            layout.put(
                    name,
                    Slot.of(
                            Math.floor((double) (pets[1] - pets[0] + 1) / stride),
                            threads,
                            (double) pets[0],
                            stride,
                            config.values().find(label + BOUNDS).orElse(listed).place()));
        });
        hasNests = namelist.map(groups ->
                                groups.array("fv_nest_nml", "grid_pes").values().size() > 1)
                        .orElse(false)
                || files.settings("input_nest02\\.nml").isPresent();
        writers = model.isOn("quilting", false)
                ? model.count("write_groups").orElse(1)
                        * model.count("write_tasks_per_group").orElse(0)
                : files.all(DriverTimers.ESMF).stream()
                        .map(DriverTimers::new)
                        .filter(timers -> timers.mismatch(layout).isEmpty())
                        .mapToInt(DriverTimers::writers)
                        .findFirst()
                        .orElse(0);
    }

    private Optional<long[]> bounds(String label) {
        return config.values()
                .find(label + BOUNDS)
                .filter(value -> !value.text().equals("-1 -1"))
                .map(value -> {
                    if (!value.text().matches("\\d{1,9} \\d{1,9}")) {
                        throw value.error("expected the first and the last PET, as in 0 143");
                    }
                    return Numbers.words(value.text()).stream()
                            .mapToLong(Long::parseLong)
                            .toArray();
                });
    }

    Map<String, Slot> layout() {
        return layout;
    }

    @Override
    public Sequence sequence(Consumer<String> assumptions) {
        if (keepsItsAtmosphere()) {
            assumptions.accept("The atmosphere keeps its count, since a nest or a chemistry model has to suit it.");
        } else if (writers == 0) {
            assumptions.accept("The atmosphere is taken to have no ranks that only write; model_configure would tell.");
        }
        return config.sequence();
    }

    private boolean keepsItsAtmosphere() {
        return hasNests
                || layout.keySet().stream().anyMatch(name -> follows(name).isPresent());
    }

    /** A chemistry model works on the atmosphere's own decomposition. */
    @Override
    public Optional<String> follows(String component) {
        return Optional.of("atm").filter(atm -> component.matches("chm|aqm") && layout.containsKey(atm));
    }

    @Override
    public Map<String, String> physics() {
        Sequence order = config.sequence();
        Map<String, String> physics =
                new LinkedHashMap<>(Map.of("EARTH_component_list", String.join(" ", labels.values())));
        order.components()
                .forEach(name -> physics.put(
                        "the interval of " + name,
                        Wording.number(order.interval(name).orElseThrow() * Sequence.DAY) + " s"));
        namelist.flatMap(groups -> groups.group(CORE).find("npx")).ifPresent(size -> physics.put("npx", size.text()));
        return physics;
    }

    @Override
    public OptionalInt ranksPerNode() {
        return OptionalInt.empty();
    }

    @Override
    public OptionalDouble days() {
        return CaseFiles.days("nhours", model.number("nhours_fcst", 0));
    }

    @Override
    public boolean countsCores() {
        return config.values().isOn("globalResourceControl", false);
    }

    /** The atmosphere and the ocean both start the library FMS, which one rank can do only once. */
    @Override
    public boolean mayShare(String one, String other) {
        return !Set.of("atm", "ocn").containsAll(List.of(one, other));
    }

    @Override
    public CountRule counts(String component) {
        if (follows(component).isPresent() || (component.equals("atm") && keepsItsAtmosphere())) {
            int today = Objects.requireNonNull(layout.get(component)).ranks();
            return new CountRule(count -> count == today, component.equals("atm") ? writers : 0, true);
        }
        return component.equals("atm")
                ? new CountRule(count -> tiling(count).isPresent(), writers, true)
                : CountRule.ANY;
    }

    /**
     * The squarest layout of a tile that makes so many ranks with the writers. It has to divide the tile, if that is
     * known.
     */
    private Optional<String> tiling(int count) {
        NamelistGroup core =
                namelist.map(groups -> groups.group(CORE)).orElse(new NamelistGroup(key -> Optional.empty()));
        int tiles = core.count("ntiles").orElse(6);
        int each = (count - writers) % tiles == 0 ? (count - writers) / tiles : 0;
        return IntStream.iterate((int) Math.sqrt(each), x -> x >= 1 && 3L * x * x >= each, x -> x - 1)
                .filter(x -> each % x == 0
                        && (core.count("npx").orElse(1) - 1) % x == 0
                        && (core.count("npy").orElse(1) - 1) % (each / x) == 0)
                .mapToObj(x -> x + ", " + each / x)
                .findFirst();
    }

    @Override
    public NewSettings with(Map<String, Slot> other) {
        Map<String, String> values = new LinkedHashMap<>();
        other.forEach((name, slot) ->
                values.put(labels.get(name) + BOUNDS, slot.first() + " " + (slot.end() + slot.stride() - 2)));
        NewSettings written = config.with(NewSettings.NONE, values);
        List<String> notes = new ArrayList<>(List.of("Ask for "
                + Wording.count(
                        other.values().stream()
                                .mapToInt(slot -> slot.end() + slot.stride() - 1)
                                .max()
                                .orElseThrow(),
                        "PET")
                + " in all."));
        Optional<String> tiling = Optional.ofNullable(other.get("atm"))
                .filter(slot -> slot.ranks() != layout.getOrDefault("atm", slot).ranks())
                .flatMap(slot -> tiling(slot.ranks()));
        if (tiling.isPresent() && namelist.isPresent()) {
            written = written.replacing(
                    namelist.get().file().path().orElseThrow(),
                    namelist.get().with(CORE, Map.of("layout", tiling.get())));
        } else {
            tiling.ifPresent(pair -> notes.add("Set layout = " + pair + " in input.nml."));
        }
        Optional.ofNullable(other.get("ice"))
                .filter(slot -> slot.ranks() != layout.getOrDefault("ice", slot).ranks())
                .ifPresent(slot -> notes.add("Set nprocs = " + slot.ranks() + " in ice_in, with blocks to suit."));
        return written.noting(notes);
    }
}
