package org.ballastsim.models.internal.nemo;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.models.internal.pack.folder.FolderScenario;
import org.ballastsim.models.internal.pack.folder.Land;
import org.ballastsim.models.internal.pack.folder.LogText;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.internal.Wording;

/** Sets the values of NEMO's phase script from the settings, the report of its exchanges, and the ranks' times. */
final class NemoScript {
    private static final int LIKELY_LEVELS = 75;
    private static final int LIKELY_BAROTROPIC_STEPS = 30;

    /**
     * The starts of the names of the routines that exchange halos in each part of the step. The first that fits counts.
     */
    private static final List<Map.Entry<String, String>> PARTS = List.of(
            Map.entry("barotropic", "dynspg|bdydyn2d"),
            Map.entry("ice", "ice"),
            Map.entry("surface", "sbc|usrdef|geo2|fld|icb|isf"),
            Map.entry("mixing", "zdf|ldf"),
            Map.entry("passive", "trc|p[245]z"),
            Map.entry("tracer", "tra|bdytra"),
            Map.entry("momentum", ""));

    private NemoScript() {}

    static void set(FolderScenario scenario, NemoSettings settings) {
        NamelistGroup surface = settings.group("namsbc");
        boolean ice = surface.number("nn_ice", 0) >= 2;
        boolean passive = settings.beside("namelist_top_cfg").isPresent()
                || scenario.timed().hasTimer("trc_stp");
        Map<String, Long> exchanges = new HashMap<>(Map.of(
                "barotropic",
                settings.group("namdyn_spg").isOn("ln_dynspg_exp", false)
                        ? 0
                        : 3L * settings.barotropicSteps().orElse(LIKELY_BAROTROPIC_STEPS),
                "ice",
                ice ? 260L : 0,
                "surface",
                4L,
                "mixing",
                6L,
                "passive",
                passive ? 20L : 0,
                "tracer",
                9L,
                "momentum",
                4L));
        LogText report = LogText.of(new NemoSettings(scenario.timed().settings()).beside("communication_report.txt"));
        Optional<String> calls = report.word("lbc_lnk called((?s:.*?))[Gg]lobal communication");
        calls.ifPresent(list -> {
            exchanges.replaceAll((part, guess) -> 0L);
            Pattern.compile("(\\d{1,6})\\h+times by subroutine\\h*(\\w*)")
                    .matcher(list)
                    .results()
                    .forEach(row -> exchanges.merge(part(row.group(2)), Long.valueOf(row.group(1)), Long::sum));
        });
        ScenarioTemplate template = scenario.template();
        exchanges.forEach((part, count) -> template.set(
                part,
                Optional.of(count)
                        .filter(any -> count > 0 || !part.matches("ice|passive|barotropic"))
                        .map(any -> Math.max(1, count))));
        OptionalInt levels = IntStream.concat(
                        settings.beside("layout.dat").map(NemoSubdomains::read).stream()
                                .mapToInt(NemoSubdomains::levels),
                        settings.levels().stream())
                .findFirst();
        // NEMO 5 has a timer of its own for the exchanges.
        template.set("dyn_spg", settings.version().equals("5.0") ? "barotropic/work" : "barotropic")
                .set("reported", calls.isPresent())
                .set(
                        "sums",
                        calls.isPresent()
                                ? report.count("Global communications : #").orElse(0)
                                : 2)
                .set("levels", levels.orElse(LIKELY_LEVELS))
                .set("levels_are_known", levels.isPresent())
                .set("halo", settings.halo())
                .set("surface_steps", surface.count("nn_fsbc").orElse(1))
                .set(
                        "step",
                        settings.step().stream()
                                .mapToObj(seconds -> Wording.exact(seconds) + "s")
                                .findFirst());
    }

    private static String part(String routine) {
        return PARTS.stream()
                .filter(part -> routine.matches("(" + part.getValue() + ").*"))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    /**
     * Each subdomain's share of the work, for each of its cells. The script charges for a subdomain's shape beside
     * that, so the cells bear all the difference between the ranks.
     */
    static List<BoxField.Box> weights(Region computing, NemoLayout nemo, Tiling tiling, int[] tiles) {
        List<BoxField.Box> boxes = Arrays.stream(tiles)
                .mapToObj(tile -> Land.box(tiling, tile, 0, nemo.grid()))
                .toList();
        double mean = boxes.stream()
                .mapToDouble(box -> box.nx() * box.ny() + FolderScenario.usualShape(box.nx(), box.ny()))
                .average()
                .orElseThrow();
        return IntStream.range(0, tiles.length)
                .mapToObj(rank -> {
                    BoxField.Box box = boxes.get(rank);
                    double work = mean * computing.byRank().get(rank) / computing.mean()
                            - FolderScenario.usualShape(box.nx(), box.ny());
                    return new BoxField.Box(
                            box.i(), box.j(), box.nx(), box.ny(), Math.max(0, work) / box.nx() / box.ny());
                })
                .toList();
    }
}
