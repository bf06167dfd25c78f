package org.ballastsim.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each text format gives the same result however an editor, Windows or a spreadsheet has saved it. */
class SavedFilesTest {
    private static final Map<String, Function<String, byte[]>> ENCODINGS = Map.of(
            "a byte-order mark", text -> ("\ufeff" + text).getBytes(UTF_8),
            "UTF-16", text -> text.getBytes(UTF_16),
            "UTF-16 from Windows", text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE),
            "Latin-1 with µs", text -> text.replaceAll("(?<=\\d)us", "µs").getBytes(StandardCharsets.ISO_8859_1),
            "UTF-8 with µs", text -> text.replaceAll("(?<=\\d)us", "µs").getBytes(UTF_8),
            "CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8),
            "no last line end", text -> text.stripTrailing().getBytes(UTF_8),
            "blanks and empty lines at the ends", text -> (text.replace("\n", " \n") + "\n\n").getBytes(UTF_8));

    private static final Map<String, UnaryOperator<String>> LAYOUTS = Map.of(
            "tabs", text -> parted(text, "\t"),
            "commas", text -> parted(text, ","),
            "semicolons and decimal commas", text -> parted(text, ";").replace('.', ','),
            "trailing separators", text -> parted(text, ";").replace("\n", ";;\n"),
            "a title", text -> "Exported from the März run\n\n" + text,
            "a comment", text -> "# 3 cells\n" + text,
            "empty rows", text -> text.replace("\n", "\n\n"),
            "headers in capitals",
                    text -> text.replace("rank", "RANK").replace("source,target,weight", "SOURCE,Target,WEIGHT"),
            "Fortran's exponents", text -> text.replace("0.001", "1.0D-3").replace("1.5", "0.15d+01"));

    @TempDir
    static Path copy;

    @BeforeAll
    static void copySamples() throws IOException {
        Sample.copyAllTo(copy);
    }

    private static String parted(String text, String separator) {
        return text.replaceAll(", ?| ", separator);
    }

    static Stream<Sample> texts() throws IOException {
        return Sample.all().stream().filter(sample -> sample.kind() != Sample.Kind.BINARY);
    }

    static Stream<Sample> tables() throws IOException {
        return texts().filter(sample -> sample.kind() == Sample.Kind.TABLE);
    }

    private static Outputs clean(Sample sample) throws IOException {
        Outputs clean = sample.run(copy, sample.bytes());
        assertThat(clean.status()).as(clean.err()).isZero();
        return clean;
    }

    @ParameterizedTest
    @MethodSource("texts")
    void theEncodingMakesNoDifference(Sample sample) throws IOException {
        Outputs clean = clean(sample);
        for (var encoding : ENCODINGS.entrySet()) {
            Outputs run = sample.run(copy, encoding.getValue().apply(new String(sample.bytes(), UTF_8)));
            // A changed script is shown as it was written.
            assertThat(new Outputs(run.status(), run.out().replace("µs", "us"), run.err()))
                    .as(encoding.getKey())
                    .isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void norDoesTheLayoutOfATable(Sample sample) throws IOException {
        String clean = clean(sample).out();
        for (var layout : LAYOUTS.entrySet()) {
            Outputs run = sample.run(
                    copy,
                    layout.getValue().apply(new String(sample.bytes(), UTF_8)).getBytes(UTF_8));
            if (sample.name().endsWith(".graph") && layout.getKey().equals("empty rows")) {
                // In a METIS graph, an empty line is a vertex.
                assertThat(run.err()).contains("empty line");
            } else {
                assertThat(run.out()).as(layout.getKey() + ": " + run.err()).isEqualTo(clean);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("texts")
    void norDoesTheLocale(Sample sample) throws IOException {
        Outputs clean = clean(sample);
        Locale usual = Locale.getDefault();
        try {
            for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(sample.run(copy, sample.bytes())).as(tag).isEqualTo(clean);
            }
        } finally {
            Locale.setDefault(usual);
        }
    }
}
