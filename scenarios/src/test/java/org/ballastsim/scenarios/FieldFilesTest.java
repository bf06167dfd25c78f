package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.ballastsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldFilesTest {
    private static final double[] VALUES = {1, 2.5, 3, 40, 5, 6};

    @TempDir
    Path folder;

    /** One rank a cell on a 3 x 2 grid, so that each rank's work is its cell's value. */
    private Comparison compare(byte[] content, String keys) throws IOException {
        Path file = Files.write(folder.resolve("f.dat"), content);
        return Runs.compare(Runs.row(
                "domain.grid=[3, 2]",
                "ranks=6",
                "fields={f: {file: '" + file + "'" + keys + "}}",
                "phases.0.cost=1us * f"));
    }

    private double[] read(byte[] content, String keys) throws IOException {
        return Runs.microseconds(compare(content, keys).predictions().get(0), Prediction::compute);
    }

    private static byte[] text(String escaped) {
        return escaped.translateEscapes().getBytes(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2.5 3\n40 5 6",
                "1,2.5,3\r\n40, 5, 6,\r\n",
                "1;2,5;3\r40;5;6\r;;",
                "1\t2,5\t3\n40\t5\t6",
                "1\n2.5\n3\n40\n5\n6\n\n",
                "1 2.5 3 40 5 6",
                "\uFEFFDepth, 2026\nx0,x1,x2\n\n\"1\",\"2.5\",\"3\"\n# north\n40,5,6 # last",
                "1.0D0 .25e1 +3\n4.0d+01 5. 6"
            })
    void readsATableAsPeopleSaveIt(String table) throws IOException {
        assertThat(read(text(table), "")).isEqualTo(VALUES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
    void readsOtherEncodingsEvenGzipped(String charset) throws IOException {
        assertThat(read(Runs.gzip("in µs\n1 2.5 3\n40 5 6".getBytes(charset)), ""))
                .isEqualTo(VALUES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2\\n3 4\\n5 6 | f.dat:1: this row has 2 numbers, but a row of the 3 x 2 grid has 3; are x and y swapped?
            1 2 3\\n4 5 | f.dat:2: this row has 2 numbers, but the first has 3
            1 2 3 | the file has 3 numbers, but the 3 x 2 grid has 6 cells
            l z 3\\n4 5 6 | line 1 was taken for a title
            l 2 3\\n4 5 6 | f.dat:1: value 1 is "l"
            1 2 3\\n4 5 6\\n7 8 9 | f.dat:3: there are too many numbers
            1 2 3\\n4 5f 6 | f.dat:2: value 2 is "5f"
            1,,3\\n4,5,6 | f.dat:1: value 2 is empty
            1,2,3\\n4,5,#N/A | value 3 is "#N/A"
            1 2,500 3\\n4 5 6 | may mark decimals or thousands
            \\0\\0\\0\\1 | a binary field needs its type
            CDF\\1 | cut short
            """)
    void refusesATable(String table, String message) {
        assertThatThrownBy(() -> read(text(table), ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void takesNanAndFillValuesAsZeroAndWarnsOfWetCells() throws IOException {
        Comparison result = compare(text("1 NaN 1\n1 1 9.96921e36"), "");
        assertThat(Runs.microseconds(result.predictions().get(0), Prediction::compute))
                .containsExactly(1, 0, 1, 1, 1, 0);
        assertThat(result.warnings())
                .singleElement()
                .asString()
                .contains("f has no number at 2 wet cells, starting with cell 1");
    }

    private static byte[] binary(String type, int count) {
        var buffer = ByteBuffer.allocate(count * (type.contains("64") ? 8 : 4))
                .order(type.endsWith("be") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        for (int n = 0; n < count; n++) {
            switch (type.substring(0, type.length() - 2)) {
                case "int32" -> buffer.putInt(n);
                case "float32" -> buffer.putFloat(n);
                default -> buffer.putDouble(n);
            }
        }
        return buffer.array();
    }

    @ParameterizedTest
    @ValueSource(strings = {"int32be", "int32le", "float32be", "float32le", "float64be", "float64le"})
    void readsRawBinary(String type) throws IOException {
        assertThat(read(binary(type, 6), ", type: " + type)).containsExactly(0, 1, 2, 3, 4, 5);
        // This record straddles two of the reader's batches.
        assertThat(read(Runs.gzip(binary(type, 9000)), ", record: 1365, type: " + type))
                .containsExactly(8190, 8191, 8192, 8193, 8194, 8195);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 | type: int32be | has 20 bytes, but the 3 x 2 grid has 6 cells, which take 24 bytes
            8 | type: int32be | record markers
            12 | type: int32be | pick one of its 2 fields
            12 | type: int32be, record: 2 | has records 0 to 1
            6 | type: int32 | did you mean int32be?
            """)
    void refusesRawBinary(int count, String keys, String message) {
        assertThatThrownBy(() -> read(binary("int32be", count), ", " + keys)).hasMessageContaining(message);
    }

    @Test
    void refusesAGzipFileThatIsCutShort() throws IOException {
        byte[] whole = Runs.gzip(text("1 2 3\n4 5 6"));
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 6), ""))
                .hasMessageContaining("cut short or damaged");
    }

    @ParameterizedTest
    @CsvSource({"int32be, int32le", "int32be, float32be", "float32le, float32be", "float64le, float64be"})
    void warnsOfALikelyWrongType(String written, String named) throws IOException {
        assertThat(compare(binary(written, 6), ", type: " + written).warnings()).isEmpty();
        assertThat(compare(binary(written, 6), ", type: " + named).warnings())
                .singleElement()
                .asString()
                .contains("byte order or the type");
    }

    @Test
    void boxesGiveTheirCellsAValueAndTheLaterOneCounts() {
        Scenario boxed = Runs.row(
                "fields.w={boxes: [[1, 0, 4, 1, 3], [4, 0, 2, 1, 5]], elsewhere: 1}",
                "phases=[{compute: a, cost: 1us * w}]");
        assertThat(Runs.microseconds(Runs.predict(boxed), Prediction::compute)).containsExactly(4, 6, 10, 2);
        assertThatThrownBy(() -> Runs.predict(boxed, "fields.w={boxes: [[7, 0, 2, 1, 3]]}"))
                .hasMessageContaining("beyond the 8 x 1 grid");
    }
}
