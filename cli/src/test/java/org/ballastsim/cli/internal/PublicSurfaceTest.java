package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankProgram;
import org.ballastsim.mpi.internal.rank.RankResult;
import org.ballastsim.mpi.internal.rank.ReceivedTotals;
import org.ballastsim.mpi.internal.rank.ReplayOptions;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.schedule.CollectiveCall;
import org.ballastsim.validation.internal.replay.Replay;
import org.ballastsim.validation.internal.replay.Replayer;
import org.junit.jupiter.api.Test;

/**
 * What has been released is kept. The surface is listed in {@code public-surface.txt}: a line may be added there on
 * purpose, but none may go.
 */
class PublicSurfaceTest {
    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !List.of("values", "valueOf").contains(member.getName()) || !type.isEnum())
                .filter(member -> !List.of("toString", "equals", "hashCode").contains(member.getName()))
                .map(member ->
                        member instanceof Executable code ? code.toGenericString() : ((Field) member).toGenericString())
                .filter(signature -> !signature.contains("internal"))
                .map(signature -> type.getName().replace("org.ballastsim.", "") + ": "
                        + signature
                                .replace(type.getName() + ".", "")
                                .replaceAll("\\b(?:[a-z]+\\.)+(?=[A-Z])|public ", ""));
    }

    private static Stream<String> classes() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.ballastsim").stream()
                        .filter(type -> !type.getName().contains(".internal."))
                        .map(type -> type.reflect())
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(PublicSurfaceTest::members);
    }

    private static Stream<String> options() {
        return Main.commandLine().getSubcommands().entrySet().stream()
                .flatMap(command -> command.getValue().getCommandSpec().optionsMap().keySet().stream()
                        .filter(option ->
                                !List.of("-h", "--help", "-V", "--version").contains(option))
                        .map(option -> "ballast " + command.getKey() + " " + option));
    }

    private static Stream<String> keys(JsonNode json, String path) {
        return json.isArray()
                ? json.valueStream().flatMap(item -> keys(item, path))
                : json.propertyStream()
                        .flatMap(entry -> Stream.concat(
                                Stream.of(path + entry.getKey()), keys(entry.getValue(), path + entry.getKey() + ".")));
    }

    private static Stream<String> jsonKeys() throws IOException {
        List<String> keys = new ArrayList<>();
        for (String line : List.of(
                "compare scenario.yaml --per-rank",
                "explain scenario.json --show=all --per-rank",
                "advise scenario.yaml",
                "partition scenario.json --per-rank",
                "search scenario.yaml",
                "rebalance scenario.yaml",
                "place scenario.yaml",
                "calibrate scenario.yaml",
                "scale profiles/extrap.txt",
                "profile profiles/ranks.csv --per-rank")) {
            String[] words = (line + " --format=json").split(" ");
            words[1] = Sample.FOLDER.resolve(words[1]).toString();
            Outputs run = Outputs.of((Object[]) words);
            assertThat(run.status()).as(run.err()).isZero();
            keys(run.json(), "json of " + words[0] + ": ").distinct().forEach(keys::add);
        }
        keys(Outputs.of("list", "--format=json").json(), "json of list: ")
                .distinct()
                .forEach(keys::add);
        keys(
                        Outputs.of(
                                        "tune",
                                        "../examples/cice-runs/today",
                                        "../examples/cice-runs/sectors",
                                        "--format=json")
                                .json(),
                        "json of tune: ")
                .distinct()
                .forEach(keys::add);
        keys(replay(), "json of replay: ").distinct().forEach(keys::add);
        return keys.stream();
    }

    /** Stands in for MPI, which may not be installed. Each rank is slower than the one before, and makes every call. */
    private static final class MadeUpJob implements MpiJob {
        @Override
        public void require(int ranks) {}

        @Override
        public List<RankResult> execute(int ranks, IntFunction<RankJob> jobs, DoubleConsumer progress) {
            return IntStream.range(0, ranks)
                    .mapToObj(rank -> new RankResult(
                            "none",
                            "host" + rank,
                            BitSet.valueOf(new long[] {1}),
                            1,
                            jobs.apply(rank).programs().stream()
                                    .map(program -> runs(program, rank))
                                    .toList()))
                    .toList();
        }

        private static RankResult.ProgramRuns runs(RankProgram program, int rank) {
            var exits = LongArrayList.toList(
                    LongStream.rangeClosed(1, program.order().size()).map(step -> 1000 * step + 100 * rank));
            Map<CollectiveCall, Long> calls =
                    Stream.of(CollectiveCall.values()).collect(Collectors.toMap(call -> call, call -> 1L));
            return new RankResult.ProgramRuns(new ReceivedTotals(0, 0, calls), List.of(new RankResult.Run(exits, 0)));
        }
    }

    private static JsonNode replay() throws IOException {
        StudyRunner runner =
                Study.of(Scenario.load(Sample.FOLDER.resolve("scenario.yaml"))).internal();
        Replay replay = new Replayer(new MadeUpJob(), new ReplayOptions(false, 1, false), false)
                .replay(runner, Optional.empty());
        var text = new StringWriter();
        Format.JSON.print(replay, Set.of(), true, new PrintWriter(text, true));
        return new ObjectMapper().readTree(text.toString());
    }

    @Test
    void theClassesOptionsAndKeysAreThoseThatAreListed() throws IOException {
        List<String> surface = Stream.of(options(), classes(), jsonKeys())
                .flatMap(lines -> lines)
                .sorted()
                .toList();
        Files.write(Path.of("target/public-surface.txt"), surface);
        assertThat(surface)
                .as("target/public-surface.txt")
                .containsExactlyElementsOf(Files.readAllLines(Path.of("src/test/resources/public-surface.txt")));
    }
}
