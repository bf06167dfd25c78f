package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Real profiles, against the figures in their manifest. */
@EnabledIf("org.ballastsim.cli.internal.Programs#hasReference")
class ReferenceProfilesTest {
    /**
     * Some files; what leads up to some figures in the manifest, as a pattern; and the region and keys that have to
     * give them. A region of - is the profile itself, # is the first, and ? is the pattern's group.
     */
    private static final String CHECKS = """
            .*;(?:ranks|PETs|total pes|rank \\d+ of)[= ];-;ranks
            .*esmf.*;(\\[\\w+] RunPhase1) \\([^)]*\\) (?:min/mean/max=)?;?;min_s mean_s max_s
            cesm/c.*timing.*;run time=;-;total_s
            cesm/c.*timing.*;(ICE|OCN)=;?;max_s
            .*model_timing.*;(CPL:\\w+) calls=\\d+ wall=;?;mean_s
            .*gptl_stats.*;(CPL:\\w+) on .*?max=;?;min_s mean_s max_s
            cice/.*;(Total|TimeLoop|Dynamics|Bound)=;?;max_s
            cice/.*;(Column) value/min/max=;?;one_rank_s min_s max_s
            cice/.*;(Total) node min/mean/max=;?;min_s mean_s max_s
            .*time.*txt;(Total)=;?;mean_s
            .*time.*txt;(main_?) avg=;?;mean_s imbalance_s imbalance_pct
            .*(samp.txt|pe.rpt);(Total)=;?;samples
            .*(samp.txt|pe.rpt);(\\S+) avg=;?;samples cs imbalance_pct
            .*csv.rpt;(USER) min/avg/max ;?;min_cs mean_cs max_cs
            cubex/.*;min/avg/max ;#;min_s mean_s max_s
            cubex/.*;total visits=;#;all_visits
            fms/.*;(Total runtime) max=;?;max_s
            fms/.*;"(.*)" min/avg/max=;?;min_s mean_s max_s std_s
            gprof/.*;last cumulative=;-;total_s
            gprof/.*;top (.*) self=;?;mean_s
            (imb|osu/osu_[al]).*;(\\d+ B)=;?;mean_us
            osu/osu_bw.*;(\\d+ B)=;?;MB/s
            (ipm|mpi).*;(?:wallclock|max wtime|max AppTime)=;-;total_s
            (ipm|mpi).*;(?:MPI|mtime|MPITime|comm) min/avg/max[= ];MPI;min_s mean_s max_s
            mpitrace/.*0;comm=;MPI;one_rank_s
            mpitrace/.*[68];comm=;MPI;mean_s
            """;

    private static Path profiles() {
        return Path.of(System.getenv("BALLAST_REFERENCE"), "profiles");
    }

    static Stream<Arguments> files() throws IOException {
        return Files.readAllLines(profiles().resolve("MANIFEST.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .filter(row -> !row[0].matches("(extrap|scaling|rank_order)/.*|.*\\.stat"))
                .map(row -> Arguments.of(row[0], row[6]));
    }

    private static double figure(JsonNode node, String key) {
        return switch (key) {
            case "cs" -> 100 * node.get("imbalance_s").asDouble();
            case "min_cs", "mean_cs", "max_cs" ->
                100 * node.get(key.replace("_cs", "_s")).asDouble();
            case "mean_us" -> 1e6 * node.get("mean_s").asDouble();
            case "MB/s" -> node.get("bytes").asDouble() / node.get("mean_s").asDouble() / 1e6;
            default -> node.get(key).asDouble(Double.NaN);
        };
    }

    private static JsonNode region(JsonNode profile, String name) {
        return name.equals("-")
                ? profile
                : StreamSupport.stream(profile.get("regions").spliterator(), false)
                        .filter(region ->
                                name.equals("#") || region.get("name").asText().equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    /** To the last digit that the manifest gives. */
    private static void assertFigure(double found, String expected, String what) {
        var number = new BigDecimal(expected.replace(",", ""));
        assertThat(found)
                .as(what)
                .isCloseTo(
                        number.doubleValue(),
                        within(number.scale() == 0 ? 1e-6 : 1.01 * number.ulp().doubleValue()));
    }

    @ParameterizedTest
    @MethodSource("files")
    void givesItsFigures(String file, String expected) throws IOException {
        JsonNode profile =
                Outputs.of("profile", profiles().resolve(file), "--format=json").json();
        int checked = 0;
        for (String[] check : CHECKS.lines()
                .map(line -> line.split(";"))
                .filter(check -> file.matches(check[0]))
                .toList()) {
            for (MatchResult match : Pattern.compile(check[1] + "(?=\\d)")
                    .matcher(expected)
                    .results()
                    .toList()) {
                Iterator<MatchResult> figures = Pattern.compile("\\d+(?:,\\d{3})*(?:\\.\\d+)?")
                        .matcher(expected.substring(match.end()))
                        .results()
                        .iterator();
                for (String key : check[3].split(" ")) {
                    assertFigure(
                            figure(region(profile, check[2].equals("?") ? match.group(1) : check[2]), key),
                            figures.next().group(),
                            match.group() + key);
                    checked++;
                }
            }
        }
        for (MatchResult sum : Pattern.compile("((?:mpi|critical|delay)_\\w+)=([\\d.]+)")
                .matcher(expected)
                .results()
                .toList()) {
            assertFigure(figure(region(profile, "#"), "all_" + sum.group(1)), sum.group(2), sum.group(1));
        }
        assertThat(checked).isGreaterThan(1);
    }

    private static JsonNode laws(String file) throws IOException {
        return Outputs.of("scale", profiles().resolve("extrap").resolve(file), "--format=json")
                .json()
                .get("laws");
    }

    @Test
    void extraPsOwnModels() throws IOException {
        JsonNode square = laws("one_parameter_1.txt").get(0);
        assertFigure(square.get("c0").asDouble(), "-0.88979340", "c0");
        assertFigure(square.get("c1").asDouble(), "0.20168243", "c1");
        assertThat(laws("one_parameter_6.txt"))
                .extracting(law -> law.get("law").asText().replaceFirst(".* p", "p"))
                .containsExactlyInAnyOrder("4.068", "p^2", "p^2", "p^2");
        assertThat(laws("json_new_input1.json").get(0).get("law").asText()).isEqualTo("1.500 + 0.5000 p");
        assertThat(laws("json_input_1.JSON")).isNotEmpty();
    }
}
