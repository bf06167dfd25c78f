package org.ballastsim.formats.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.ballastsim.formats.internal.text.BoundedStreams;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** The CUBE4 archives of Score-P and Scalasca. A rank's time is that of its first thread. */
final class Cubex {
    private static final String DATA = "CUBEX.DATA";
    private static final int INDEX_MAGIC = "CUBEX.INDEX".length();

    private final CubeAnchor anchor = new CubeAnchor();
    private final Map<String, byte[]> members = new HashMap<>();
    private final InputFile file;

    private Cubex(byte[] bytes, InputFile file) throws IOException {
        this.file = file;
        try (var archive = new TarArchiveInputStream(new ByteArrayInputStream(bytes))) {
            for (TarArchiveEntry member; (member = archive.getNextEntry()) != null; ) {
                members.put(member.getName().replaceFirst("^\\./", ""), archive.readAllBytes());
            }
        }
    }

    static ProfileBuilder read(byte[] bytes, InputFile file) {
        try {
            return new Cubex(bytes, file).profile();
        } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException damage) {
            throw file.error("this Cube archive is cut short or damaged; copy it again");
        }
    }

    private ProfileBuilder profile() throws IOException {
        byte[] text = members.get("anchor.xml");
        if (text == null) {
            throw file.error("this archive has no anchor.xml, so it is cut short or is no .cubex file");
        }

        InputStream stream = text[0] == 0x1f
                ? BoundedStreams.gunzip(new ByteArrayInputStream(text), Limits.UNPACKED_BYTES)
                : new ByteArrayInputStream(text);
        Xml.read(new InputStreamReader(stream, UTF_8), anchor).ifPresent(problem -> {
            throw file.error("its anchor.xml is not valid: " + problem);
        });
        CubeAnchor.Metric time = anchor.metrics.stream()
                .filter(metric -> metric.name.equals("time"))
                .findFirst()
                .orElseThrow(() -> file.error("it has no metric named time"));
        if (!time.isPlain()) {
            throw file.error("its times are of the type " + Wording.quote(time.type) + ", which Ballast cannot read;"
                    + " measure again with SCOREP_PROFILING_FORMAT=cube4");
        }
        if (anchor.firstThreads.isEmpty()) {
            throw file.error("its anchor.xml lists no process with a thread");
        }
        double[][] times = values(time);
        for (int call = times.length - 1; call >= 0 && !time.inclusive; call--) {
            int parent = anchor.calls.get(call).parent();
            for (int n = 0; parent >= 0 && n < anchor.locations; n++) {
                times[parent][n] += times[call][n];
            }
        }
        var profile = new ProfileBuilder();
        if (anchor.threadsAreSummed) {
            profile.warnings.add("its times are sums over threads, and too long if a rank had several;"
                    + " measure again with SCOREP_PROFILING_FORMAT=cube4");
        }
        int[] threads = anchor.firstThreads.values().stream()
                .mapToInt(location -> location)
                .toArray();
        double[] wall = new double[threads.length];
        double[] outsideMpi = new double[threads.length];
        for (int n = 0; n < times.length; n++) {
            CubeAnchor.Call call = anchor.calls.get(n);
            double[] row = times[n];
            String name = anchor.regionNames.getOrDefault(call.region(), call.region());
            profile.regions.add(Region.ofRanks(
                    name,
                    call.depth(),
                    Arrays.stream(threads).mapToDouble(thread -> row[thread]).toArray()));
            Arrays.setAll(wall, rank -> wall[rank] + (call.depth() == 0 ? row[threads[rank]] : 0));
            Arrays.setAll(
                    outsideMpi,
                    rank -> outsideMpi[rank]
                            + (call.depth() == 0 ? 1 : name.startsWith("MPI_") ? -1 : 0) * row[threads[rank]]);
        }
        profile.regions.set(0, withSums(profile.regions.get(0)));
        profile.regions.add(Region.ofRanks(Profile.COMPUTE, 0, outsideMpi).with(Profile.DERIVED, 1));
        profile.ranks = OptionalInt.of(threads.length);
        profile.total = Arrays.stream(wall).max().orElseThrow();
        return profile;
    }

    /** The visits, and Scalasca's waits and delays, each summed over all calls and threads. */
    private Region withSums(Region root) {
        Region region = root;
        for (CubeAnchor.Metric metric : anchor.metrics) {
            if (metric.name.matches("visits|mpi_late.*|mpi_.*wait.*|critical_.*|delay_.*")
                    && metric.isPlain()
                    && members.containsKey(metric.id + ".data")) {
                double[][] values = values(metric);
                region = region.with(
                        "all_" + metric.name,
                        IntStream.range(0, values.length)
                                .filter(call -> !metric.inclusive
                                        || anchor.calls.get(call).parent() < 0)
                                .mapToDouble(call -> Arrays.stream(values[call]).sum())
                                .sum());
            }
        }
        return region;
    }

    /** A metric's values by call path and by thread. What the file does not list is 0. */
    private double[][] values(CubeAnchor.Metric metric) {
        Heap.require(8.0 * anchor.calls.size() * (anchor.locations + 16), () -> "reading " + file.name());
        double[][] values = new double[anchor.calls.size()][anchor.locations];
        if (!members.containsKey(metric.id + ".index") || !members.containsKey(metric.id + ".data")) {
            return values;
        }
        ByteBuffer index = ByteBuffer.wrap(members.get(metric.id + ".index"));
        ByteBuffer data = ByteBuffer.wrap(members.get(metric.id + ".data"));
        index.position(INDEX_MAGIC)
                .order(index.order(ByteOrder.BIG_ENDIAN).getInt() == 1 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                .getShort();
        boolean sparse = index.get() == 1;
        int[] order = anchor.order(metric);
        int rows = sparse ? index.getInt() : order.length;
        if (rows > 0 && data.get(0) == 'Z') {
            throw file.error("its data is compressed, which Ballast cannot read; write it again with"
                    + " CUBE_ZLIB_COMPRESSION=false");
        }
        data.position(Math.min(data.limit(), DATA.length())).order(index.order());
        for (int row = 0; row < rows; row++) {
            Arrays.setAll(
                    values[order[sparse ? index.getInt() : row]],
                    location -> metric.type.contains("INT") ? (double) data.getLong() : data.getDouble());
        }
        return values;
    }
}
