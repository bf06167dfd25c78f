package org.ballastsim.formats.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;

/**
 * The blocks of a recording. While a job runs it is a folder with a file for each rank, which is then packed into one.
 * Each block has a checksum, its rank and its length, and a rank's blocks together are one stream.
 */
public final class RecordingFile {
    /** The rank of the blocks that hold the names of the call sites. */
    static final int NAMES = -1;

    private static final String MARK = "ballast recording ";
    private static final String VERSION = "1";
    private static final int HEAD = 12;
    private static final int BLOCK = 1 << 16;

    private RecordingFile() {}

    private static List<Path> parts(Path recording) {
        File[] inside = recording.toFile().listFiles(file -> file.getName().matches("rank-\\d+"));
        return inside == null
                ? List.of(recording)
                : Arrays.stream(inside).map(File::toPath).sorted().toList();
    }

    /** A file that is named as a recording counts as one, so that it gets their messages however it is damaged. */
    public static boolean isOne(Path path) {
        return Files.isDirectory(path)
                ? !parts(path).isEmpty()
                : Files.isRegularFile(path)
                        && (path.toString().endsWith(".rec")
                                || InputFile.of(path).head().startsWith(MARK));
    }

    /** Each rank's blocks. One that the file ends in is left out. */
    static SortedMap<Integer, List<byte[]>> read(Path recording) {
        SortedMap<Integer, List<byte[]>> blocks = new TreeMap<>();
        for (Path part : parts(recording)) {
            InputFile file = InputFile.of(part);
            Heap.require(2.0 * part.toFile().length(), () -> "reading " + part);
            file.read(stream -> {
                String first = new String(stream.readNBytes(MARK.length() + VERSION.length() + 1), UTF_8);
                if (!(MARK + VERSION + "\n").startsWith(first)) {
                    throw file.error(
                            first.startsWith(MARK)
                                    ? "this Ballast reads recordings of version " + VERSION
                                            + ", and this is of another;" + " use a newer Ballast"
                                    : "this is no recording, or its start is damaged");
                }
                for (long at = first.length(); ; ) {
                    ByteBuffer head = ByteBuffer.wrap(stream.readNBytes(HEAD));
                    int length = head.limit() < HEAD ? 1 : head.getInt(8);
                    byte[] body = stream.readNBytes(Math.max(0, Math.min(BLOCK, length)));
                    if (body.length < length && length <= BLOCK) {
                        return blocks;
                    }
                    if (!head.equals(head(head.getInt(4), body))) {
                        throw file.error("the recording is damaged after byte " + Wording.number((double) at)
                                + "; copy it again, or record again");
                    }
                    blocks.computeIfAbsent(head.getInt(4), rank -> new ArrayList<>())
                            .add(body);
                    at += HEAD + length;
                }
            });
        }
        return blocks;
    }

    private static ByteBuffer head(int rank, byte[] body) {
        ByteBuffer head = ByteBuffer.allocate(HEAD).putInt(4, rank).putInt(8, body.length);
        var sum = new CRC32();
        sum.update(head.array(), 4, 8);
        sum.update(body);
        return head.putInt(0, (int) sum.getValue());
    }

    /**
     * Writes a folder as one file, with the names of its sites. The ranks take turns, so any start of it covers them
     * all.
     */
    public static void pack(Path folder, OutputStream out) throws IOException {
        SortedMap<Integer, List<byte[]>> blocks = read(folder);
        byte[] names = RecordingReader.names(folder, blocks).getBytes(UTF_8);
        out.write((MARK + VERSION + "\n").getBytes(UTF_8));
        for (int from = 0; from < names.length; from += BLOCK) {
            write(NAMES, Arrays.copyOfRange(names, from, Math.min(names.length, from + BLOCK)), out);
        }
        for (int turn = 0; !blocks.isEmpty(); turn++) {
            for (Map.Entry<Integer, List<byte[]>> rank : blocks.entrySet()) {
                write(rank.getKey(), rank.getValue().get(turn), out);
            }
            int done = turn + 1;
            blocks.values().removeIf(own -> own.size() == done);
        }
    }

    private static void write(int rank, byte[] body, OutputStream out) throws IOException {
        out.write(head(rank, body).array());
        out.write(body);
    }
}
