package org.ballastsim.models.internal.cice.log;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.Encodings;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.simulator.internal.Wording;

/** What CICE prints of its settings at the head of its log. */
public record CiceLog(String head) {
    private static final CiceLog NONE = new CiceLog("");

    /** The settings have been printed within so many bytes. */
    private static final int HEAD = 500_000;

    /** A key of the namelist, and the pattern of its value in the log. */
    private static final Map<String, String> ECHOES = patterns("""
            nprocs            Processors: +total *= *(\\d+)
            nx_global         Horizontal domain: nx *= *(\\d+)
            ny_global         Horizontal domain: nx.*\\n.*ny *= *(\\d+)
            block_size_x      block_size_x,_y *= *(\\d+)
            block_size_y      block_size_x,_y *= *\\d+ +(\\d+)
            distribution_type Distribution type *[=:] *(\\w+)
            distribution_wght Distribution weight *[=:] *(\\w+)
            processor_shape   Processor shape *[=:] *([\\w-]+)
            maskhalo_dyn      maskhalo_dyn *= *([TF])\\b
            maskhalo_remap    maskhalo_remap *= *([TF])\\b
            maskhalo_bound    maskhalo_bound *= *([TF])\\b
            npt               \\bnpt += *(\\d+)\\h*\\n
            npt_unit          \\bnpt_unit += *(\\w)\\b
            dt                \\bdt += *(\\d+)\\.0*\\s
            ndte              \\bndte += *(\\d+)
            """);

    private static Map<String, String> patterns(String table) {
        Map<String, String> patterns = new LinkedHashMap<>();
        table.lines().map(line -> line.split(" +", 2)).forEach(row -> patterns.put(row[0], row[1]));
        return patterns;
    }

    /** A pipe cannot be read a second time, so it tells nothing. */
    public static CiceLog of(Path file) {
        return Files.isRegularFile(file)
                ? new CiceLog(InputFile.of(file)
                        .read(stream -> Encodings.decodeLog(stream.readNBytes(HEAD)))
                        .replace("\r", ""))
                : NONE;
    }

    public static CiceLog of(InitOptions options) {
        return options.log().map(log -> of(log.file())).orElse(NONE);
    }

    public boolean hasBegun() {
        return head.contains("CICE model diagnostic output");
    }

    private Stream<String> all(String pattern) {
        return Pattern.compile(pattern).matcher(head).results().map(found -> found.group(1));
    }

    private IntStream numbers(String pattern) {
        return all(pattern).filter(digits -> digits.length() < 10).mapToInt(Integer::parseInt);
    }

    /** Says which of a namelist's values the log has otherwise. One of -1 leaves the choice to CICE. */
    public Optional<String> mismatch(Map<String, String> namelist) {
        return ECHOES.entrySet().stream()
                .flatMap(echo -> {
                    String value = namelist.getOrDefault(echo.getKey(), "-1")
                            .replace("'", "")
                            .replace(".true.", "T")
                            .replace(".false.", "F");
                    return all(echo.getValue())
                            .limit(1)
                            .filter(printed -> !value.startsWith("-") && !printed.equals(value))
                            .map(printed -> "it has " + echo.getKey() + " = " + printed + ", and the namelist "
                                    + Wording.printable(value));
                })
                .findFirst();
    }

    /** The size of the grid, which CICE 5 has compiled in. */
    public Optional<List<Integer>> size() {
        return Optional.of(Stream.of("nx_global", "ny_global")
                        .flatMap(key -> numbers(Objects.requireNonNull(ECHOES.get(key)))
                                .limit(1)
                                .boxed())
                        .toList())
                .filter(both -> both.size() == 2);
    }

    /** A block's cells along x or y. Every release prints them with their two ghost cells. */
    public OptionalInt block(String axis) {
        return numbers("\\bn" + axis + "_block *= *(\\d+)")
                .map(cells -> cells - 2)
                .filter(cells -> cells > 0)
                .findFirst();
    }

    /** The threads to which the first rank has dealt its blocks. */
    public int threads() {
        return 1 + numbers("block, thread = *\\d+ +(\\d+)").max().orElse(0);
    }
}
