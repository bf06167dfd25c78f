package org.ballastsim.formats.internal.netcdf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.Numbers;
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
    /** A limit of the valid values is kept under this prefix if its type is a real one. */
    private static final String REAL = "real ";

    /** Any dimension may be the unlimited one, so one of the map itself is not taken for time. */
    public Variable {
        List<Dimension> given = dimensions;
        int last = given.size() - 1;
        dimensions = IntStream.rangeClosed(0, last)
                .mapToObj(axis -> {
                    Dimension each = given.get(axis);
                    boolean horizontal = each.isX()
                            || each.isY()
                            || (axis == last - 1
                                    && given.get(last).isX()
                                    && !each.isLevel()
                                    && !each.name.matches("(?i).*(rec|step|iter).*"));
                    return new Dimension(each.name, each.length, each.unlimited && !horizontal);
                })
                .toList();
    }

    /** One axis. It counts as time if it is unlimited, or is named so. */
    public record Dimension(String name, long length, boolean unlimited) {
        public boolean isTime() {
            return unlimited || name.matches("(?i).*time.*|t|month");
        }

        public boolean isLevel() {
            return name.matches("(?i).*(lev|depth|layer|height|sigma).*|n?[zk]|z[_tlw].*|s[tw]_ocean|ncat|nc");
        }

        public boolean isX() {
            return name.matches("(?i)(.*_|n)?(lon.*|[xi][htuqp]?\\d*|xi|col(umn)?s?|west_east)(_.*)?");
        }

        public boolean isY() {
            return name.matches("(?i)(.*_|n)?(lat.*|[yj][htuqp]?\\d*|eta|rows?|south_north)(_.*)?");
        }
    }

    /** The name under which a reader keeps an attribute of real or of whole numbers. */
    static String key(String attribute, boolean real) {
        return real && attribute.startsWith("valid_") ? REAL + attribute : attribute;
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

    /** Some programs write an attribute's numbers as text, such as "-999" or "1.e+20f". */
    public double[] numbers(String attribute) {
        return attributes.get(attribute) instanceof double[] numbers
                ? numbers
                : text(attribute).stream()
                        .flatMap(Pattern.compile("[\\s,]+")::splitAsStream)
                        .flatMapToDouble(word -> Numbers.parse(word.replaceFirst("(?<=[\\d.])[fFsbL]$", "")).stream())
                        .toArray();
    }

    /** The stored numbers that stand for no value. */
    public double[] fills() {
        return DoubleStream.concat(
                        DoubleStream.of(number("_FillValue", defaultFill)), Arrays.stream(numbers("missing_value")))
                .toArray();
    }

    /** The same variable, with the numbers that its attributes call missing read as they are stored. */
    public Variable keepingFills() {
        Map<String, Object> kept = new HashMap<>(attributes);
        kept.keySet().removeAll(List.of("_FillValue", "missing_value"));
        return new Variable(name, dimensions, kept, Double.NaN, integerBytes, slabs);
    }

    public double number(String attribute, double otherwise) {
        return Arrays.stream(numbers(attribute)).findFirst().orElse(otherwise);
    }

    /**
     * The values at some indices of the first dimensions: unpacked, and with NaN for one that is missing or invalid.
     */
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
        double[] fills = fills();
        // The classic forms have no unsigned types, so an attribute says when one is meant.
        double wrap = integerBytes > 0 && text("_Unsigned").orElse("").equalsIgnoreCase("true")
                ? Math.pow(256, integerBytes)
                : 0;
        double scale = number("scale_factor", 1);
        double offset = number("add_offset", 0);
        // Limits of the variable's own type hold before unpacking. Real ones on packed integers hold after it.
        double[] whole = validRange("", wrap);
        double[] real = validRange(REAL, 0);
        for (int n = 0; n < values.length; n++) {
            double stored = values[n] < 0 ? values[n] + wrap : values[n];
            double unpacked = stored * scale + offset;
            boolean valid = isWithin(stored, whole, 0)
                    && (integerBytes > 0 ? isWithin(unpacked, real, Math.abs(scale) / 100) : isWithin(stored, real, 0));
            values[n] = valid && !isFill(values[n], fills) && !isFill(stored, fills) ? unpacked : Double.NaN;
        }
        return values;
    }

    /** The least and the greatest valid value. A range that holds nothing is a mistake of the file, and is no limit. */
    private double[] validRange(String prefix, double wrap) {
        double[] range = numbers(prefix + "valid_range").clone();
        if (range.length != 2) {
            range = new double[] {
                number(prefix + "valid_min", Double.NEGATIVE_INFINITY),
                number(prefix + "valid_max", Double.POSITIVE_INFINITY)
            };
        }
        range[1] += range[1] < 0 ? wrap : 0;
        return range[0] < range[1] ? range : new double[] {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
    }

    /** A limit is often given in another precision than the variable's, so both are compared in single. */
    private static boolean isWithin(double value, double[] range, double slack) {
        return (float) value >= (float) (range[0] - slack) && (float) value <= (float) (range[1] + slack);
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
