package org.ballastsim.formats.internal.netcdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * The classic, 64-bit offset and CDF-5 forms. The only Java library on Maven Central that reads the first two is old,
 * large, and does not know the third.
 */
final class ClassicReader {
    private static final int BATCH = 1 << 16;

    /**
     * In the order of their numbers in the file, from 1. A byte has no default fill, since all its values are in use.
     */
    private enum Type {
        BYTE(1, Double.NaN),
        CHAR(1, Double.NaN),
        SHORT(2, -32_767),
        INT(4, -2_147_483_647),
        FLOAT(4, 9.969209968386869e36),
        DOUBLE(8, 9.969209968386869e36),
        UBYTE(1, Double.NaN),
        USHORT(2, 65_535),
        UINT(4, 4_294_967_295.0),
        INT64(8, -0x1p63),
        UINT64(8, 0x1p64);

        final int width;
        final double fill;

        Type(int width, double fill) {
            this.width = width;
            this.fill = fill;
        }

        double take(ByteBuffer bytes) {
            return switch (this) {
                case BYTE, CHAR -> bytes.get();
                case SHORT -> bytes.getShort();
                case INT -> bytes.getInt();
                case FLOAT -> bytes.getFloat();
                case DOUBLE -> bytes.getDouble();
                case INT64 -> (double) bytes.getLong();
                case UBYTE -> Byte.toUnsignedInt(bytes.get());
                case USHORT -> Short.toUnsignedInt(bytes.getShort());
                case UINT -> (double) Integer.toUnsignedLong(bytes.getInt());
                case UINT64 -> Double.parseDouble(Long.toUnsignedString(bytes.getLong()));
            };
        }
    }

    /** Where a variable lies. One that has the unlimited dimension has a slice in each record. */
    private record Stored(
            String name, List<Variable.Dimension> dimensions, Map<String, Object> attributes, Type type, long begin) {
        boolean inRecords() {
            return !dimensions.isEmpty() && dimensions.get(0).unlimited();
        }

        /** Of the whole, or of one record's slice. */
        double bytes() {
            return dimensions.stream()
                    .skip(inRecords() ? 1 : 0)
                    .mapToDouble(axis -> (double) axis.length())
                    .reduce(type.width, (a, b) -> a * b);
        }
    }

    private final InputFile file;
    private final SeekableByteChannel channel;
    private final DataInputStream header;
    private final long size;
    private final int version;
    private long recordBytes;

    /** The channel stands after the first four bytes. */
    ClassicReader(InputFile file, SeekableByteChannel channel, int version) throws IOException {
        this.file = file;
        this.channel = channel;
        this.version = version;
        size = channel.size();
        header = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
    }

    NetCdf open() throws IOException {
        try {
            long records = wide();
            if (records < 0) {
                throw file.error("the file was never closed, and does not say how many records it has; copy it"
                        + " with nccopy");
            }
            List<Variable.Dimension> dimensions = new ArrayList<>();
            for (int n = listLength(); n > 0; n--) {
                String name = name();
                long length = version == 5 ? header.readLong() : Integer.toUnsignedLong(header.readInt());
                if (length < 0) {
                    throw damaged();
                }
                dimensions.add(new Variable.Dimension(name, length == 0 ? records : length, length == 0));
            }
            Map<String, Object> global = attributes();
            List<Stored> stored = new ArrayList<>();
            for (int n = listLength(); n > 0; n--) {
                stored.add(variable(dimensions));
            }
            checkSize(stored, records);
            Map<String, Variable> variables = new LinkedHashMap<>();
            stored.stream()
                    .filter(variable -> variable.type != Type.CHAR || variable.dimensions.isEmpty())
                    .forEach(variable -> variables.put(variable.name, open(variable)));
            return new NetCdf(file, variables, global);
        } catch (EOFException cut) {
            throw file.error("the file is cut short inside its header; copy it again");
        }
    }

    private BadInputException damaged() {
        return file.error("the NetCDF header is damaged, or the file is cut short; copy it again");
    }

    private long wide() throws IOException {
        return version == 5 ? header.readLong() : header.readInt();
    }

    /** A number of things that each take at least a byte of the file. */
    private int count() throws IOException {
        long count = wide();
        if (count < 0 || count > Math.min(size, Limits.SCENARIO_BYTES)) {
            throw damaged();
        }
        return (int) count;
    }

    private int listLength() throws IOException {
        header.readInt();
        return count();
    }

    private byte[] padded(int bytes) throws IOException {
        byte[] content = new byte[bytes];
        header.readFully(content);
        header.skipNBytes(-bytes & 3);
        return content;
    }

    private String name() throws IOException {
        return new String(padded(count()), UTF_8);
    }

    private Type type() throws IOException {
        int number = header.readInt();
        if (number < 1 || number > Type.values().length) {
            throw damaged();
        }
        return Type.values()[number - 1];
    }

    private Map<String, Object> attributes() throws IOException {
        Map<String, Object> attributes = new HashMap<>();
        for (int n = listLength(); n > 0; n--) {
            String name = name();
            Type type = type();
            int count = count();
            byte[] content = padded(count * type.width);
            ByteBuffer numbers = ByteBuffer.wrap(content);
            attributes.put(
                    Variable.key(name, type == Type.FLOAT || type == Type.DOUBLE),
                    type == Type.CHAR
                            ? new String(content, UTF_8).replace("\0", "")
                            : IntStream.range(0, count)
                                    .mapToDouble(each -> type.take(numbers))
                                    .toArray());
        }
        return attributes;
    }

    private Stored variable(List<Variable.Dimension> all) throws IOException {
        String name = name();
        List<Variable.Dimension> dimensions = new ArrayList<>();
        for (int n = count(); n > 0; n--) {
            int id = count();
            if (id >= all.size()) {
                throw damaged();
            }
            dimensions.add(all.get(id));
        }
        Map<String, Object> attributes = attributes();
        Type type = type();
        // The size that is stored here overflows for large variables, so it is worked out instead.
        wide();
        long begin = version == 1 ? header.readInt() : header.readLong();
        if (begin < 0) {
            throw damaged();
        }
        return new Stored(name, dimensions, attributes, type, begin);
    }

    /** Slices are padded to four bytes, unless a record has only one. */
    private void checkSize(List<Stored> stored, long records) {
        List<Stored> slices = stored.stream().filter(Stored::inRecords).toList();
        recordBytes = (long) slices.stream()
                .mapToDouble(slice -> slices.size() == 1 ? slice.bytes() : 4 * Math.ceil(slice.bytes() / 4))
                .sum();
        double needed = stored.stream()
                .filter(variable -> records > 0 || !variable.inRecords())
                .mapToDouble(variable -> (double) variable.begin
                        + variable.bytes()
                        + (variable.inRecords() ? (records - 1.0) * (double) recordBytes : 0))
                .max()
                .orElse(0);
        if (needed > (double) size) {
            throw file.error("the file is cut short: it has " + Wording.count(size, "byte")
                    + ", but its header describes " + Wording.number(needed) + "; copy it again");
        }
    }

    private Variable open(Stored variable) {
        return new Variable(
                variable.name,
                variable.dimensions,
                variable.attributes,
                variable.type.fill,
                variable.type == Type.FLOAT || variable.type == Type.DOUBLE ? 0 : variable.type.width,
                (leading, count) -> {
                    double[] values = new double[count];
                    int runs = variable.inRecords() && leading.length == 0
                            ? (int) variable.dimensions.get(0).length()
                            : 1;
                    for (int run = 0; run < runs; run++) {
                        fill(
                                values,
                                run * (count / runs),
                                count / runs,
                                start(variable, leading) + run * recordBytes,
                                variable.type);
                    }
                    return values;
                });
    }

    private long start(Stored variable, int[] leading) {
        long offset = 0;
        for (int axis = variable.inRecords() ? 1 : 0; axis < variable.dimensions.size(); axis++) {
            offset = offset * variable.dimensions.get(axis).length() + (axis < leading.length ? leading[axis] : 0);
        }
        return variable.begin
                + offset * variable.type.width
                + (variable.inRecords() && leading.length > 0 ? leading[0] * recordBytes : 0);
    }

    private void fill(double[] values, int from, int count, long position, Type type) {
        var bytes = ByteBuffer.allocate(Math.min(BATCH, count) * type.width);
        try {
            channel.position(position);
            for (int done = 0; done < count; ) {
                bytes.clear().limit(Math.min(BATCH, count - done) * type.width);
                while (bytes.hasRemaining()) {
                    if (channel.read(bytes) < 0) {
                        throw damaged();
                    }
                }
                for (bytes.flip(); bytes.hasRemaining(); done++) {
                    values[from + done] = type.take(bytes);
                }
            }
        } catch (IOException failure) {
            throw file.error("reading failed: " + failure.getMessage());
        }
    }
}
