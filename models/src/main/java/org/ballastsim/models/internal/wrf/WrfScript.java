package org.ballastsim.models.internal.wrf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.models.internal.pack.folder.FolderScenario;
import org.ballastsim.simulator.internal.Wording;

/**
 * Fills in the phases of each domain, with each nest inside its parent. All domains have one layout, so a rank's patch
 * of a nest is its patch of the first domain, stretched along each axis.
 */
final class WrfScript {
    private final WrfNamelist namelist;
    private final FolderScenario scenario;
    private final Map<String, Object> paces = new LinkedHashMap<>();
    private final Map<String, Object> timers = new LinkedHashMap<>();

    WrfScript(WrfNamelist namelist, FolderScenario scenario) {
        this.namelist = namelist;
        this.scenario = scenario;
    }

    void set() {
        Object first = domain(1, WrfTimers.domain(1));
        scenario.template()
                .set("first_domain", first)
                .set("paces", paces)
                .set("nest_timers", timers)
                .set("nested", !paces.isEmpty())
                .set("levels", namelist.levels(1))
                .set("step", Wording.exact(namelist.step()) + "s");
    }

    private Object domain(int number, String path) {
        List<Object> nests = namelist.domains()
                .skip(1)
                .filter(nest -> namelist.parent(nest) == number)
                .mapToObj(nest -> domain(nest, path + "/nests/" + WrfTimers.domain(nest)))
                .toList();
        ScenarioTemplate template = scenario.template()
                .set("region", WrfTimers.domain(number))
                .set("is_nest", number > 1)
                .set("ratio", namelist.stepRatio(number))
                .set("nests", Optional.of(nests).filter(any -> !nests.isEmpty()))
                .set("acoustic_steps", 1 + namelist.soundSteps(number) * 3 / 2)
                .set("radiation_steps", namelist.stepsToRadiation(number))
                .set(
                        "radiation",
                        number == 1 ? "radiation" : "radiation / " + Wording.exact(namelist.stepsInOne(number)));
        if (number == 1) {
            template.set("own", "levels")
                    .set("edge", "levels")
                    .set("rows", "levels * row * patch_ny")
                    .set("patch", "levels * " + FolderScenario.SHAPE);
        } else {
            setStretch(number, template);
            paces.put("pace_" + number, YamlWriter.onOneLine(new TreeMap<>(Map.of("fit", 1, "within", 2))));
            if (scenario.timed().hasTimer(WrfTimers.domain(number))) {
                timers.put(WrfTimers.domain(number), path);
            }
        }
        return template.fill(WrfScript.class, "domain.yaml");
    }

    /** A halo grows along both axes, so it takes the geometric mean of the two factors. */
    private void setStretch(int nest, ScenarioTemplate template) {
        String x = namelist.size(nest).get(0) + " / " + namelist.size(1).get(0);
        String y = namelist.size(nest).get(1) + " / " + namelist.size(1).get(1);
        String work = "pace_" + nest + " * " + namelist.levels(nest) + " * ";
        template.set("own", work + x + " * " + y)
                .set("edge", namelist.levels(nest) + " * sqrt(" + x + " * " + y + ")")
                .set("rows", work + "row * patch_ny * " + y)
                .set("patch", work + "(rim * (2 * patch_nx * " + x + " + 4) + (2 * rim + row) * patch_ny * " + y + ")");
    }
}
