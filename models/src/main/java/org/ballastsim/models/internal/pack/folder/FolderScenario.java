package org.ballastsim.models.internal.pack.folder;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Builds the scenario of some run folders round a pack's phase script, which is the resource {@code phases.yaml}. */
public final class FolderScenario {
    /** For {@code per_patch}: the cells that a patch's ghosts and the starts of its rows are worth. */
    public static final String SHAPE = "(rim * patch_ghosts + row * patch_ny)";

    private final RunFolderFormat format;
    private final List<RunFolder> runs;
    private final InitOptions options;
    private final ScenarioTemplate template;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final Map<String, Object> variants = new LinkedHashMap<>();
    private final List<String> assumptions = new ArrayList<>();
    private final Set<String> used = new HashSet<>();
    private String water = "All cells are worked on.";

    public FolderScenario(RunFolderFormat format, List<RunFolder> runs, InitOptions options) {
        this.format = format;
        this.runs = runs;
        this.options = options;
        template = new ScenarioTemplate(runs.get(0).folder(), options.withLog(timed().log()))
                .set("fits", true)
                .set("shape", SHAPE);
        Stream.of("grid", "graph", "mesh", "boundary", "mask", "sea", "known")
                .forEach(name -> template.set(name, false));
    }

    /** What {@link #SHAPE} comes to for a rectangle, with the priors of shapes.yaml. */
    public static double usualShape(int nx, int ny) {
        return 2.0 * (nx + ny) + 4 + 8.0 * ny;
    }

    /** The first run that has a log, or else today's. */
    public RunFolder timed() {
        return runs.stream().filter(run -> run.log().isPresent()).findFirst().orElse(runs.get(0));
    }

    /** The values of the phase script are set here. */
    public ScenarioTemplate template() {
        return template;
    }

    /** Sets the grid, with its boundaries as a scenario names them. */
    public void grid(int nx, int ny, String x, String y) {
        Setting boundary = Keys.of(InputFile.of(runs.get(0).settings()).line(0), Map.of("x", x))
                .with("y", y);
        template.set("grid", List.of("" + nx, "" + ny)).set("boundary", boundary);
    }

    public void grid(Grid grid) {
        Function<Boundary, String> name = boundary ->
                boundary == Boundary.TRIPOLE_T ? "tripoleT" : boundary.name().toLowerCase(Locale.ROOT);
        grid(grid.size(0), grid.size(1), name.apply(grid.boundary(0)), name.apply(grid.boundary(1)));
    }

    /** The choices where too little is known to offer another partition. {@code remedy} says what would supply it. */
    public static Map<String, List<?>> onlyToday(Partition today, PartitionRequest request, int ranks, String remedy) {
        if (ranks < today.ranks()) {
            throw new BadInputException("today's run leaves out land that no file here describes,"
                    + " so no layout for fewer ranks can be chosen; " + remedy);
        }
        return Map.of(RunFolderFormat.PARTITIONER, List.of(request.options()), "ranks", List.of(today.ranks()));
    }

    public void land(Land land) {
        land.setIn(template);
        water = land.sentence();
    }

    /** Records that some of the user's options have had an effect. The others get a warning. */
    public void uses(String... names) {
        used.addAll(List.of(names));
    }

    /** Records that a mask's file was read, and passes it on. */
    public Land usesMask(Land land) {
        uses("--mask", "--variable", "--type", "--water");
        return land;
    }

    public void field(String name, Object value) {
        fields.put(name, value);
    }

    public void assume(String sentence) {
        assumptions.add(Wording.printable(sentence));
    }

    /** The ranks of a run. If its folder does not say, they are those of the user's options. */
    public int ranks(RunFolder run) {
        return run.ranks().orElseGet(() -> {
            int given = options.ranks()
                    .orElseThrow(() -> InputFile.of(run.folder())
                            .error("neither its settings nor a log says how many ranks this run has;"
                                    + " give them with --ranks"));
            assume(Wording.quote(run.name()) + " is taken to run on " + Wording.count(given, "rank")
                    + ", as --ranks says.");
            return given;
        });
    }

    /** Adds the variant of a run, and returns its keys for the pack to add to. */
    public Map<String, Object> variant(RunFolder run, int ranks, Setting partitioner) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("ranks", ranks);
        keys.put("steps", run.steps());
        run.log()
                .ifPresent(log -> keys.put(
                        "measured",
                        options.naming(
                                log.file(),
                                log.steps() == run.steps() ? Map.of() : Map.of("steps", "" + log.steps()))));
        keys.put("partitioner", partitioner);
        if (run.equals(timed())) {
            template.setMachine("{call: library, copy: packing, network: {overhead: message},"
                    + " compute_scale: core * crowding ^ (log(ranks / " + ranks + ") / log(2))}");
        }
        variants.put(run.name(), keys);
        return keys;
    }

    public ScenarioDraft finish() {
        Stream.of(
                        options.mask().map(any -> "--mask").stream(),
                        options.grid().map(any -> "--grid").stream(),
                        options.reading().given().stream())
                .flatMap(names -> names)
                .filter(option -> !used.contains(option))
                .forEach(option -> options.warnings()
                        .accept(option
                                + switch (option) {
                                    case "--mask" -> " (or --kmt)";
                                    case "--grid" -> " (or --mesh)";
                                    default -> "";
                                }
                                + " has no effect, since nothing that is read of this run of " + format.title()
                                + " needs it"));
        template.set("fields", fields)
                .set("variants", variants)
                .set("usual", template.fill(FolderScenario.class, "parameters.yaml"))
                .set("shapes", template.fill(FolderScenario.class, "shapes.yaml"))
                .set("phases", template.fill(format.getClass(), "phases.yaml"));
        return new ScenarioDraft(
                YamlWriter.write(template.fill(FolderScenario.class, "scenario.yaml")), water, assumptions);
    }
}
