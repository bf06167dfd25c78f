package org.ballastsim.formats.internal.netcdf;

import io.jhdf.HdfFile;
import io.jhdf.api.Dataset;
import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.exceptions.HdfException;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.FloatingPoint;
import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** NetCDF-4, which is HDF5, through jHDF. */
final class HdfReader {
    private static final String MERE_DIMENSION = "This is a netCDF dimension but not a netCDF variable";

    /** NetCDF puts this before the name of a variable that is called like a dimension, and is not its axis. */
    private static final String NO_AXIS = "_nc4_non_coord_";

    private final Map<Long, String> namesByAddress = new HashMap<>();
    private final Map<String, Dataset> datasets = new LinkedHashMap<>();
    private final InputFile file;

    private HdfReader(InputFile file) {
        this.file = file;
    }

    static <T> T read(InputFile file, SeekableByteChannel channel, Function<NetCdf, T> reader) throws IOException {
        var opener = new HdfReader(file);
        long size = channel.size();
        try (HdfFile hdf = opener.guarded(() -> new HdfFile(channel, URI.create("file:///input")))) {
            long described = hdf.getHdfBackingStorage().getSuperblock().getEndOfFileAddress();
            if (described > size) {
                throw file.error("the file is cut short: it has " + Wording.count(size, "byte")
                        + ", but its header describes " + Wording.number((double) described)
                        + "; copy it again");
            }
            return reader.apply(opener.guarded(() -> opener.open(hdf)));
        }
    }

    /** Turns any exception into a refusal, since jHDF reports damage with exceptions of all kinds. */
    private <T> T guarded(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RuntimeException failure) {
            Throwable cause = failure.getCause() == null ? failure : failure.getCause();
            throw file.error("this NetCDF-4 file is cut short or damaged, or uses a feature that Ballast lacks ("
                    + Wording.quote(String.valueOf(cause.getMessage()))
                    + "); try a copy made with nccopy -k cdf5");
        }
    }

    private NetCdf open(HdfFile hdf) {
        collect(hdf, "", 0);
        Map<String, Variable> variables = new LinkedHashMap<>();
        datasets.forEach((stored, dataset) -> {
            String name = stored.replace(NO_AXIS, "");
            Map<String, Object> attributes = attributes(dataset);
            boolean numeric = dataset.isScalar()
                    || dataset.getJavaType().isPrimitive()
                    || dataset.getJavaType() == BigInteger.class;
            if (numeric && !String.valueOf(attributes.get("NAME")).startsWith(MERE_DIMENSION)) {
                variables.put(
                        name,
                        new Variable(
                                name,
                                dimensions(dataset),
                                attributes,
                                defaultFill(dataset),
                                dataset.getDataType() instanceof FixedPoint whole ? whole.getSize() : 0,
                                (leading, count) -> {
                                    checkChunks(name, dataset, leading.length);
                                    return guarded(() -> slab(dataset, leading, count));
                                }));
            }
        });
        return new NetCdf(file, variables, attributes(hdf));
    }

    /** A link may lead to another file, and is never followed. */
    private void collect(io.jhdf.api.Group group, String prefix, int depth) {
        group.getChildren().forEach((name, node) -> {
            if (node instanceof Dataset dataset && !node.isLink()) {
                datasets.put(prefix + name, dataset);
                namesByAddress.put(node.getAddress(), name);
            } else if (node instanceof io.jhdf.api.Group inner && !node.isLink() && depth < 8) {
                collect(inner, prefix + name + "/", depth + 1);
            }
        });
    }

    private static Map<String, Object> attributes(io.jhdf.api.Node node) {
        Map<String, Object> attributes = new HashMap<>();
        node.getAttributes().forEach((name, attribute) -> {
            if (!attribute.isEmpty() && !name.endsWith("_LIST")) {
                List<Object> leaves = leaves(attribute.getData()).toList();
                attributes.put(
                        Variable.key(name, attribute.getDataType() instanceof FloatingPoint),
                        leaves.stream().allMatch(Number.class::isInstance)
                                ? leaves.stream()
                                        .mapToDouble(number -> ((Number) number).doubleValue())
                                        .toArray()
                                : leaves.stream().map(String::valueOf).collect(Collectors.joining(" ")));
            }
        });
        return attributes;
    }

    private static Stream<Object> leaves(Object data) {
        return data.getClass().isArray()
                ? IntStream.range(0, Array.getLength(data))
                        .mapToObj(n -> Array.get(data, n))
                        .flatMap(HdfReader::leaves)
                : Stream.of(data);
    }

    private List<Variable.Dimension> dimensions(Dataset dataset) {
        long[] lengths = dataset.getDimensionsAsLong();
        var list = dataset.getAttribute("DIMENSION_LIST");
        List<Object> addresses = list == null
                ? List.of(dataset.getAddress())
                : leaves(list.getData()).toList();
        return IntStream.range(0, lengths.length)
                .mapToObj(axis -> new Variable.Dimension(
                        addresses.size() == lengths.length
                                ? namesByAddress.getOrDefault((Long) addresses.get(axis), "")
                                : "",
                        lengths[axis],
                        dataset.getMaxSize()[axis] < 0))
                .toList();
    }

    /**
     * NetCDF stores its default as HDF5's fill value. For a byte, as in the classic forms, that is a value like any
     * other.
     */
    private static double defaultFill(Dataset dataset) {
        return dataset.getDataType().getSize() > 1
                        && dataset.getFillValue() instanceof Number fill
                        && fill.doubleValue() != 0
                ? fill.doubleValue()
                : Double.NaN;
    }

    /** A chunk is unpacked whole, however little of it is wanted, and a small file can declare huge ones. */
    private void checkChunks(String name, Dataset dataset, int leading) {
        if (dataset instanceof ChunkedDataset chunked) {
            int[] chunk = guarded(chunked::getChunkDimensions);
            long[] lengths = dataset.getDimensionsAsLong();
            double each = Arrays.stream(chunk)
                    .asDoubleStream()
                    .reduce(dataset.getDataType().getSize(), (a, b) -> a * b);
            double all = IntStream.range(leading, Math.min(lengths.length, chunk.length))
                    .mapToDouble(axis -> Math.ceil((double) lengths[axis] / chunk[axis]))
                    .reduce(each, (a, b) -> a * b);
            if (all > Limits.UNPACKED_BYTES || each > Limits.ARRAY) {
                throw file.error("the chunks that hold one field of " + Wording.quote(name) + " unpack to "
                        + Wording.number(all) + " bytes, and the limit is " + (Limits.UNPACKED_BYTES >> 30)
                        + " GiB, or half that for one chunk; make a copy with smaller ones, as with nccopy -c");
            }
            Heap.require(all, () -> "unpacking the chunks of " + Wording.quote(name) + " in " + file.name());
        }
    }

    private static double[] slab(Dataset dataset, int[] leading, int count) {
        double[] values = new double[count];
        int[] lengths = dataset.getDimensions();
        if (dataset.isEmpty()) {
            Arrays.fill(values, Double.NaN);
        } else if (IntStream.range(0, leading.length).allMatch(axis -> lengths[axis] == 1)) {
            flatten(dataset.isScalar() ? new Object[] {dataset.getData()} : dataset.getDataFlat(), values, 0);
        } else {
            long[] start = IntStream.range(0, lengths.length)
                    .mapToLong(axis -> axis < leading.length ? leading[axis] : 0)
                    .toArray();
            int[] extent = lengths.clone();
            Arrays.fill(extent, 0, leading.length, 1);
            flatten(dataset.getData(start, extent), values, 0);
        }
        if (dataset instanceof ChunkedDataset chunked && !dataset.isEmpty()) {
            markUnwritten(chunked, leading, values);
        }
        return values;
    }

    /** A chunk that was never written is not in the file. jHDF gives 0 for it, where NetCDF gives the fill value. */
    private static void markUnwritten(ChunkedDataset dataset, int[] leading, double[] values) {
        int[] lengths = dataset.getDimensions();
        int[] chunk = dataset.getChunkDimensions();
        int last = lengths.length - 1;
        Map<List<Integer>, Boolean> written = new HashMap<>();
        for (int n = 0; n < values.length; ) {
            int[] index = Arrays.copyOf(leading, lengths.length);
            for (int axis = last, rest = n; axis >= leading.length; rest /= lengths[axis--]) {
                index[axis] = rest % lengths[axis];
            }
            int run = Math.min(
                    values.length - n, Math.min(lengths[last] - index[last], chunk[last] - index[last] % chunk[last]));
            Arrays.setAll(index, axis -> index[axis] - index[axis] % chunk[axis]);
            if (!written.computeIfAbsent(Arrays.stream(index).boxed().toList(), corner -> holds(dataset, index))) {
                Arrays.fill(values, n, n + run, Double.NaN);
            }
            n += run;
        }
    }

    private static boolean holds(ChunkedDataset dataset, int[] corner) {
        try {
            return dataset.getRawChunkBuffer(corner).capacity() > 0;
        } catch (HdfException absent) {
            return false;
        }
    }

    /** Copies a nested array of numbers into a flat one, and returns the position after the last value. */
    private static int flatten(Object array, double[] values, int from) {
        int next = from;
        if (array instanceof float[] floats) {
            for (float value : floats) {
                values[next++] = value;
            }
        } else if (array instanceof Object[] rows) {
            for (Object row : rows) {
                next = flatten(row instanceof Number number ? new double[] {number.doubleValue()} : row, values, next);
            }
        } else {
            for (int n = 0, length = Array.getLength(array); n < length; n++) {
                values[next++] = Array.getDouble(array, n);
            }
        }
        return next;
    }
}
