package org.ballastsim.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged program reads logs that are larger than its heap. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class LongLogIT {
    private static final int HEAP_MEBIBYTES = 24;
    private static final int LOG_BYTES = 32 << 20;
    private static final String STEP = "step      1234: energy 1.234567E+03, mass 7.654321E+09\n";

    @TempDir
    Path temporary;

    private static Path sample(String name) {
        return Path.of("../samples/profiles", name);
    }

    /** In the layout, T stands for the table and each dot for an equal share of the model's other output. */
    private static void write(OutputStream log, String layout, String table, String step) throws IOException {
        int steps = LOG_BYTES / step.length() / layout.replace("T", "").length();
        try (log) {
            for (char part : layout.toCharArray()) {
                log.write((part == 'T' ? table : step.repeat(steps)).getBytes(UTF_8));
            }
        }
    }

    private Process start(Object log) throws IOException {
        var command = new ProcessBuilder("../ballast", "profile", log.toString(), "--format=json")
                .redirectOutput(temporary.resolve("out").toFile())
                .redirectError(temporary.resolve("err").toFile());
        command.environment()
                .putAll(Map.of(
                        "JAVA_OPTS", "-Xmx" + HEAP_MEBIBYTES + "m", "JAVA_HOME", System.getProperty("java.home")));
        return command.start();
    }

    private Outputs finish(Process process) throws IOException, InterruptedException {
        var run = new Outputs(
                process.waitFor(),
                Files.readString(temporary.resolve("out")),
                Files.readString(temporary.resolve("err")));
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private static void assertReadsAs(Path sample, Outputs run) throws IOException {
        JsonNode expected = Outputs.of("profile", sample, "--format=json").json();
        for (String key : new String[] {"format", "ranks", "total_s", "regions"}) {
            assertThat(run.json().required(key)).as(key).isEqualTo(expected.required(key));
        }
    }

    @ParameterizedTest
    @CsvSource({"fms.txt, .T, log", "fms.txt, .T., log.gz", "cice.txt, .T.T.T., log"})
    void theTableMayBeAnywhere(String name, String layout, String file) throws Exception {
        Path log = temporary.resolve(file);
        OutputStream plain = Files.newOutputStream(log);
        write(file.endsWith(".gz") ? new GZIPOutputStream(plain) : plain, layout, Files.readString(sample(name)), STEP);
        assertReadsAs(sample(name), finish(start(log)));
    }

    @Test
    void theRanksAreFoundFarFromTheTableEvenInAPipe() throws Exception {
        Process process = start("/dev/stdin");
        process.getOutputStream().write("  Processors:  total = 77\n".getBytes(UTF_8));
        write(process.getOutputStream(), ".T", Files.readString(sample("cice.txt")), STEP);
        assertThat(finish(process).json().at("/ranks").asInt()).isEqualTo(77);
    }

    @Test
    void linesThatLookLikeRowsAreCountedAndNotKept() throws Exception {
        Path log = temporary.resolve("log");
        String unfinished = Files.readString(sample("fms.txt")).replace("MPP_STACK", "");
        write(Files.newOutputStream(log), "T.", unfinished, "a tracer's mean and spread are 1.234567 7.654321 here\n");
        Outputs run = finish(start(log));
        assertReadsAs(sample("fms.txt"), run);
        assertThat(run.out() + run.err()).contains("rows of its table cannot be read");
    }
}
