package org.ballastsim.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.simulator.internal.limit.Heap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Damages each sample at random, with fixed seeds. Every outcome has to be a result or a refusal in one line. The build
 * runs this with a small heap, so that a size which a file merely claims cannot be allocated unnoticed.
 */
@Tag("slow")
class MutationIT {
    /** Raise it with {@code -Dmutations=N} for a longer hunt. */
    private static final int MUTATIONS = Integer.getInteger("mutations", 40);

    private static final List<String> WORDS = List.of(
            "0",
            "-1",
            "2147483647",
            "2147483648",
            "199999999",
            "4000000",
            "1e308",
            "-1e999",
            "NaN",
            "1e-320",
            "0.5",
            "99999999999999999999",
            "",
            "*****",
            "\n",
            "\0",
            "(",
            ")",
            "[",
            "{",
            "\"",
            "'",
            ",",
            ":",
            "^",
            "%",
            "é");
    private static final int[] INTEGERS = {0, -1, 1, 255, 65_536, 199_999_999, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final Pattern TOKEN = Pattern.compile("[\\w.]+|\\S");

    @TempDir
    static Path copy;

    @BeforeAll
    static void copySamples() throws IOException {
        assertThat(Runtime.getRuntime().maxMemory()).as("the heap").isLessThan(200L << 20);
        Sample.copyAllTo(copy);
    }

    private static String mutated(String text, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        if (tokens.isEmpty()) {
            return text;
        }
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String before = text.substring(0, token.start());
        String after = text.substring(token.end());
        List<String> lines = new ArrayList<>(text.lines().toList());
        return switch (random.nextInt(10)) {
            case 0 -> before;
            case 1 -> before + token.group().repeat(3000) + after;
            case 2 -> before + tokens.get(random.nextInt(tokens.size())).group() + after;
            case 3 -> {
                lines.remove(random.nextInt(lines.size()));
                yield String.join("\n", lines);
            }
            case 4 -> {
                lines.add(random.nextInt(lines.size()), lines.get(random.nextInt(lines.size())));
                yield String.join("\n", lines);
            }
            default -> before + WORDS.get(random.nextInt(WORDS.size())) + after;
        };
    }

    private static byte[] mutated(byte[] whole, Random random) {
        // Most of an archive or an HDF5 file is padding.
        int[] used =
                IntStream.range(0, whole.length - 4).filter(n -> whole[n] != 0).toArray();
        int at = used[random.nextInt(used.length)];
        var bytes = ByteBuffer.wrap(whole.clone())
                .order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        return switch (random.nextInt(8)) {
            case 0 -> Arrays.copyOf(whole, at);
            case 1, 2 -> bytes.put(at, (byte) random.nextInt()).array();
            case 3 -> bytes.put(at, (byte) (whole[at] ^ 1 << random.nextInt(8))).array();
            default ->
                bytes.putInt(at / 4 * 4, INTEGERS[random.nextInt(INTEGERS.length)])
                        .array();
        };
    }

    private static Optional<String> fault(ThrowingSupplier<Outputs> command) {
        Outputs run = assertTimeoutPreemptively(Duration.ofSeconds(60), command);
        List<String> errors = run.err()
                .lines()
                .filter(line -> !line.startsWith("ballast: warning: "))
                .toList();
        boolean clear = run.status() == ExitStatus.OK
                || (run.status() == ExitStatus.BAD_INPUT
                        && !errors.isEmpty()
                        && errors.stream().allMatch(line -> line.startsWith("ballast: ") && line.length() < 1000)
                        && !run.err().contains(Heap.exhausted())
                        && !run.err().matches("(?s).*(Exception|java\\.[a-z]+\\.).*"));
        return clear
                ? Optional.empty()
                : Optional.of(run.err().substring(0, Math.min(400, run.err().length())));
    }

    @ParameterizedTest
    @MethodSource("org.ballastsim.cli.internal.Sample#all")
    void aDamagedFileGivesAResultOrARefusal(Sample sample) throws IOException {
        assertThat(sample.run(copy, sample.bytes()).status()).isZero();
        Map<String, Integer> seedsOfFaults = new TreeMap<>();
        for (int seed = 0; seed < MUTATIONS; seed++) {
            var random = new Random(new SplittableRandom(seed).nextLong());
            String once = mutated(new String(sample.bytes(), UTF_8), random);
            byte[] content = sample.kind() == Sample.Kind.BINARY
                    ? mutated(sample.bytes(), random)
                    : (random.nextInt(4) == 0 ? mutated(once, random) : once).getBytes(UTF_8);
            int blamed = seed;
            fault(() -> sample.run(copy, content)).ifPresent(fault -> seedsOfFaults.putIfAbsent(fault, blamed));
        }
        assertThat(seedsOfFaults).as(sample.name()).isEmpty();
    }

    @Test
    void soDoesADamagedExpression() {
        var random = new Random(1);
        String cost = "if(i > 1 and not j == 2, max(1.5, sqrt(cell), 2 ^ -1) * 3us,"
                + " abs(cell % 3 - 1e-3) * 8kB / 4GB/s) + 2% * 1ms";
        for (int n = 0; n < 5 * MUTATIONS; n++) {
            String damaged = mutated(random.nextBoolean() ? mutated(cost, random) : cost, random);
            assertThat(fault(() -> Outputs.of(
                            "compare",
                            copy.resolve("scenario.json"),
                            "--set=phases.0.cost='" + damaged.replace("'", "''") + "'")))
                    .as(damaged)
                    .isEmpty();
        }
    }

    @Test
    void aSmallFileThatUnpacksToOneHugeLineIsRefused() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            byte[] digits = "1 ".repeat(1 << 19).getBytes(UTF_8);
            for (int n = 0; n < 200; n++) {
                out.write(digits);
            }
        }
        for (Sample sample : Sample.all()) {
            Outputs run = sample.run(copy, packed.toByteArray());
            assertThat(run.status()).as(sample.name()).isEqualTo(ExitStatus.BAD_INPUT);
            assertThat(fault(() -> run)).as(sample.name()).isEmpty();
        }
    }
}
