package org.ballastsim.formats.internal.netcdf;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * A NetCDF variable of numbers, whose slowest dimension comes first.
 *
 * @param attributes each a string or a {@code double[]}
 * @param defaultFill what stands where nothing was written, unless an attribute says otherwise
 * @param integerBytes the size of its integers; 0 for floating point
 */
public record Variable(
        String name,
        List<Dimension> dimensions,
        Map<String, Object> attributes,
        double defaultFill,
        int integerBytes,
        Slabs slabs) {
    /** One axis. It counts as time if it is unlimited, or is named so. */
    public record Dimension(String name, long length, boolean unlimited) {
        public boolean isTime() {
            return unlimited || name.matches("(?i).*time.*|t|month");
        }

        public boolean isLevel() {
            return name.matches("(?i).*(lev|depth|layer|height|sigma).*|n?[zk]|z[_tlw].*|s[tw]_ocean|ncat|nc");
        }
    }

    /** Reads the numbers as they are stored. */
    @FunctionalInterface
    interface Slabs {
        /** All {@code count} of them at some indices of the first dimensions. */
        double[] read(int[] leading, int count);
    }

    public Optional<String> text(String attribute) {
        return attributes.get(attribute) instanceof String text ? Optional.of(text.strip()) : Optional.empty();
    }

    public double[] numbers(String attribute) {
        return attributes.get(attribute) instanceof double[] numbers ? numbers : new double[0];
    }

    public double number(String attribute, double otherwise) {
        return Arrays.stream(numbers(attribute)).findFirst().orElse(otherwise);
    }

    /** The values at some indices of the first dimensions: unpacked, and with NaN for a fill value. */
    public double[] read(int... leading) {
        double count = dimensions.stream()
                .skip(leading.length)
                .mapToDouble(axis -> (double) axis.length)
                .reduce(1, (a, b) -> a * b);
        if (count > Limits.ARRAY) {
            throw new BadInputException(this + " has too many values to read at once");
        }
        Heap.require(2.0 * Double.BYTES * count, () -> "reading " + this);
        double[] values = count == 0 ? new double[0] : slabs.read(leading, (int) count);
        double[] fills = DoubleStream.concat(
                        DoubleStream.of(number("_FillValue", defaultFill)), Arrays.stream(numbers("missing_value")))
                .toArray();
        // The classic forms have no unsigned types, so an attribute says when one is meant.
        double wrap = integerBytes > 0 && text("_Unsigned").orElse("").equalsIgnoreCase("true")
                ? Math.pow(256, integerBytes)
                : 0;
        double scale = number("scale_factor", 1);
        double offset = number("add_offset", 0);
        for (int n = 0; n < values.length; n++) {
            values[n] = isFill(values[n], fills)
                    ? Double.NaN
                    : (values[n] < 0 ? values[n] + wrap : values[n]) * scale + offset;
        }
        return values;
    }

    /** A fill value is often given in double precision for a variable that is in single. */
    private static boolean isFill(double value, double[] fills) {
        for (double fill : fills) {
            if (value == fill || value == (double) (float) fill) {
                return true;
            }
        }
        return false;
    }

    /** Such as "aice(time=12, nj=384, ni=320)". */
    @Override
    public String toString() {
        return Wording.printable(name
                + dimensions.stream()
                        .map(axis -> (axis.name.isEmpty() ? "" : axis.name + "=") + axis.length)
                        .collect(Collectors.joining(", ", "(", ")")));
    }
}
