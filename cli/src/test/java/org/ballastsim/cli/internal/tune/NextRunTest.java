package org.ballastsim.cli.internal.tune;

import java.util.Map;
import java.util.List;
import java.util.stream.Stream;
import java.io.IOException;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import java.nio.file.Path;
import org.ballastsim.scenarios.Study;
import org.junit.jupiter.api.Test;
import org.ballastsim.scenarios.internal.search.Search;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.scenarios.internal.search.Candidate;
import java.util.ArrayList;
import org.junit.jupiter.api.io.TempDir;
import java.util.Random;
import java.nio.file.Files;
import static org.assertj.core.api.Assertions.assertThat;

/** The run that tune proposes finds the true best sooner than runs chosen at random do. */
class NextRunTest {
    private static final int TRIALS = Integer.getInteger("ballast.trials", 4);
    private static final int MOST_RUNS = 6;

    @TempDir
    Path root;

    /** Each truth has a patch of costly cells of which the scenario knows nothing. */
    private static List<String> truth(Random random) {
        return List.of("phases.thermodynamics.cost=column * ice + open_water * wet + 40us * wet * (abs(i - " + random.nextInt(24)
                + ") < 5 and abs(j - " + random.nextInt(20) + ") < 5)");
    }

    /** Counts the runs until the setting that is offered is within 3% of the best, which is the noise of a run. */
    private int runsNeeded(int seed, boolean asProposed) throws IOException {
        var random = new Random(31L * seed + 7);
        var cice = new SimulatedCice(root.resolve(seed + "-" + asProposed), 24, 20, truth(random));
        List<Object> line = new ArrayList<>(List.of("tune", cice.run(cice.folder("today", 4, 12, 10, "cartesian"), 1 + 0.03 * random.nextGaussian())));
        StudyRunner runner = Study.of(cice.scenario((Path) line.get(1)).with("search.top", "10000")).internal();
        var search = new Search(runner, runner.scenario().variant(null));
        search.run(Search.Shard.WHOLE);
        List<Candidate> all = search.ranking().best();
        for (int runs = 0; runs < MOST_RUNS; runs++) {
            Path out = root.resolve(seed + "-" + asProposed).resolve("out" + runs);
            Outputs tuned = Outputs.of(Stream.concat(line.stream(), Stream.of("-o", out)).toArray());
            assertThat(tuned.status()).as(tuned.err()).isZero();
            if (cice.time(cice.folder("best" + runs, Files.readString(out.resolve("best/ice_in")))) < 1.03 * all.get(0).time()) {
                return runs;
            }
            Path next = asProposed
                    ? cice.folder("run" + runs, Files.readString(out.resolve("next/ice_in")))
                    : folder(cice, "run" + runs, all.get(random.nextInt(all.size())).settings());
            line.add(cice.run(next, 1 + 0.03 * random.nextGaussian()));
        }
        return MOST_RUNS;
    }

    private static Path folder(SimulatedCice cice, String name, Map<String, String> settings) throws IOException {
        String[] block = settings.get("partitioner.block").replaceAll("[^\\d,]", "").split(",", -1);
        Path folder = cice.folder(name, 4, Integer.parseInt(block[0]), Integer.parseInt(block[1]), settings.get("partitioner.distribution_type"));
        Path namelist = folder.resolve("ice_in");
        Files.writeString(namelist, Files.readString(namelist).replace("square-pop", settings.get("partitioner.processor_shape")));
        return folder;
    }

    @Test
    void theProposedRunsFindTheBestSooner() throws IOException {
        int proposed = 0;
        int atRandom = 0;
        for (int seed = 0; seed < TRIALS; seed++) {
            proposed += runsNeeded(seed, true);
            atRandom += runsNeeded(seed, false);
            System.out.println("After " + (seed + 1) + " trials: " + proposed + " runs as proposed, and " + atRandom + " at random");
        }
        assertThat(proposed).isLessThan(atRandom);
    }
}
