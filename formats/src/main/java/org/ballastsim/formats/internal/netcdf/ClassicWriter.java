package org.ballastsim.formats.internal.netcdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Writes arrays of one shape as a NetCDF file with 64-bit offsets, which every tool opens. The only library on Maven
 * Central that could is many times the size of Ballast.
 */
public final class ClassicWriter {
    private static final int DIMENSIONS = 10;
    private static final int VARIABLES = 11;
    private static final int ATTRIBUTES = 12;
    private static final int TEXT = 2;
    private static final int FLOAT = 5;

    /** NaN stands for no value. */
    public record Array(String name, String meaning, String units, IntToDoubleFunction values) {}

    private final DataOutputStream out;

    private ClassicWriter(OutputStream out) {
        this.out = new DataOutputStream(out);
    }

    /** The last of the dimensions changes fastest. */
    public static void write(String title, Map<String, Integer> dimensions, List<Array> arrays, OutputStream out)
            throws IOException {
        var trial = new ClassicWriter(OutputStream.nullOutputStream());
        int length = dimensions.values().stream().reduce(1, Math::multiplyExact);
        trial.header(title, dimensions, arrays, 0, length);
        var writer = new ClassicWriter(out);
        writer.header(title, dimensions, arrays, trial.out.size(), length);
        for (Array array : arrays) {
            for (int n = 0; n < length; n++) {
                writer.out.writeFloat((float) array.values.applyAsDouble(n));
            }
        }
    }

    private void header(String title, Map<String, Integer> dimensions, List<Array> arrays, long start, long length)
            throws IOException {
        out.writeBytes("CDF\2");
        numbers(0, DIMENSIONS, dimensions.size());
        for (Map.Entry<String, Integer> dimension : dimensions.entrySet()) {
            text(dimension.getKey());
            numbers(dimension.getValue());
        }
        numbers(ATTRIBUTES, 1);
        attribute("title", title);
        numbers(VARIABLES, arrays.size());
        for (int n = 0; n < arrays.size(); n++) {
            text(arrays.get(n).name);
            numbers(dimensions.size());
            numbers(IntStream.range(0, dimensions.size()).toArray());
            numbers(ATTRIBUTES, 3);
            attribute("long_name", arrays.get(n).meaning);
            attribute("units", arrays.get(n).units);
            text("_FillValue");
            numbers(FLOAT, 1, Float.floatToIntBits(Float.NaN), FLOAT, (int) (Float.BYTES * length));
            out.writeLong(start + n * length * Float.BYTES);
        }
    }

    private void attribute(String name, String value) throws IOException {
        text(name);
        numbers(TEXT);
        text(value);
    }

    private void text(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        numbers(bytes.length);
        out.write(Arrays.copyOf(bytes, (bytes.length + 3) / 4 * 4));
    }

    private void numbers(int... numbers) throws IOException {
        for (int number : numbers) {
            out.writeInt(number);
        }
    }
}
