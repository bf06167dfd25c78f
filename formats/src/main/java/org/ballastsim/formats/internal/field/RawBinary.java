package org.ballastsim.formats.internal.field;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** Numbers of one kind end to end, with no header, as Fortran writes them with direct or stream access. */
record RawBinary(String kind, int width, ToDoubleFunction<ByteBuffer> decoder, ByteOrder order) implements FieldFormat {
    private static final int BATCH = 1 << 13;

    static Stream<FieldFormat> all() {
        return Stream.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)
                .flatMap(order -> Stream.of(
                        new RawBinary("int32", Integer.BYTES, ByteBuffer::getInt, order),
                        new RawBinary("float32", Float.BYTES, ByteBuffer::getFloat, order),
                        new RawBinary("float64", Double.BYTES, ByteBuffer::getDouble, order)));
    }

    @Override
    public String name() {
        return kind + (order == ByteOrder.BIG_ENDIAN ? "be" : "le");
    }

    @Override
    public String description() {
        return "raw binary, " + (order == ByteOrder.BIG_ENDIAN ? "big" : "little") + "-endian, x fastest";
    }

    @Override
    public List<String> keys() {
        return List.of("record");
    }

    @Override
    public double[] read(InputFile file, Topology topology, FieldSelection pick) {
        OptionalInt record = pick.record();
        double[] values = new double[topology.cells()];
        long first = (long) record.orElse(0) * values.length;
        long size = file.read(stream -> {
            byte[] bytes = new byte[BATCH * width];
            long total = 0;
            for (int got; (got = stream.readNBytes(bytes, 0, bytes.length)) > 0; total += got) {
                var buffer = ByteBuffer.wrap(bytes, 0, got).order(order);
                for (long cell = total / width - first; buffer.remaining() >= width; cell++) {
                    double value = decoder.applyAsDouble(buffer);
                    if (cell >= 0 && cell < values.length) {
                        values[(int) cell] = value;
                    }
                }
            }
            return total;
        });
        checkSize(size, topology, record, file.line(0));
        return values;
    }

    /** Small integers with their bytes swapped are huge and round; most other mix-ups give vanishingly small floats. */
    @Override
    public Optional<String> doubt(double[] values, Topology topology) {
        boolean integers = kind.startsWith("int");
        long odd = Arrays.stream(values)
                .filter(x -> x != 0 && (integers ? Math.abs(x) >= 1 << 24 && x % (1 << 16) == 0 : Math.abs(x) < 1e-30))
                .count();
        long all = Arrays.stream(values).filter(x -> x != 0).count();
        return odd > all * (integers ? 0.5 : 0.05)
                ? Optional.of("as " + name() + ", many of the numbers are "
                        + (integers ? "huge multiples of 65,536" : "below 1e-30")
                        + "; is the byte order or the type wrong?")
                : swappedAxes(values, topology);
    }

    /** A field is far smoother from row to row if the rows have their true length. */
    private static Optional<String> swappedAxes(double[] values, Topology topology) {
        IntToDoubleFunction roughness = row -> IntStream.range(row, Math.min(values.length, 1 << 22))
                .mapToDouble(cell -> Math.abs(values[cell] - values[cell - row]))
                .filter(step -> step < 1e20)
                .average()
                .orElse(0);
        return topology instanceof Grid grid
                        && Math.min(grid.size(0), grid.size(1)) >= 8
                        && 2 * roughness.applyAsDouble(grid.size(1)) < roughness.applyAsDouble(grid.size(0))
                ? Optional.of("its rows line up far better on a " + grid.size(1) + " x " + grid.size(0)
                        + " grid; are x and y swapped?")
                : Optional.empty();
    }

    private void checkSize(long size, Topology topology, OptionalInt record, Place file) {
        long each = (long) width * topology.cells();
        String sizes = "the file has " + Wording.count(size, "byte") + ", but " + FieldFiles.size(topology)
                + ", which take " + Wording.count(each, "byte") + " as " + name();
        if (size == each + 2 * Integer.BYTES && size % each != 0) {
            throw new BadInputException(
                    file, sizes + "; it seems to have Fortran's record markers, so write it with access='stream'");
        } else if (size == 0 || size % each != 0) {
            throw new BadInputException(file, sizes + "; check the type and the size of the domain");
        } else if (record.isEmpty() && size > each) {
            throw new BadInputException(
                    file, sizes + "; check the type, or pick one of its " + size / each + " fields with record: 0");
        } else if (record.orElse(0) >= size / each) {
            throw new BadInputException(
                    file,
                    "there is no record " + record.orElse(0) + "; the file has records 0 to " + (size / each - 1));
        }
    }
}
