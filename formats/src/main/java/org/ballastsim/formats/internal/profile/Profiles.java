package org.ballastsim.formats.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.ballastsim.formats.internal.text.Encodings;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.limit.Limits;

/** Reads a profile of any kind. Its content tells which. */
public final class Profiles {
    public static final List<ProfileFormat> TEXT_FORMATS = Stream.of(
                    TimerTables.FORMATS, ToolReports.FORMATS, Benchmarks.FORMATS)
            .flatMap(List::stream)
            .toList();

    public static final SortedMap<String, String> OTHER_FORMATS =
            Collections.unmodifiableSortedMap(new TreeMap<>(Map.of(
                    "csv",
                    "seconds by rank and region",
                    "cubex",
                    "the archives of Score-P and Scalasca",
                    "ipm_xml",
                    "IPM's XML log",
                    "otf2",
                    "the traces of Score-P",
                    "recording",
                    "what ballast record writes")));

    /** A log of fewer bytes is read from memory, and so never needs a temporary file. */
    private static final int SMALL = 1 << 20;

    private Profiles() {}

    /** {@code textFormats} are the tables to look for in a text file, in order of preference. */
    public static Profile read(InputFile file, List<ProfileFormat> textFormats) {
        return file.read(stream -> read(stream, file, textFormats));
    }

    private static Profile read(InputStream stream, InputFile file, List<ProfileFormat> textFormats)
            throws IOException {
        byte[] head = stream.readNBytes(SMALL);
        var all = new SequenceInputStream(new ByteArrayInputStream(head), stream);
        // Cube 4.8 writes a faulty version after the magic word of tar, so only that word is looked for.
        if (head.length > 262 && new String(head, 257, 5, UTF_8).equals("ustar")) {
            return Cubex.read(inMemory(all, file), file).finish(file, "cubex");
        }
        String start = Encodings.decodeLog(head);
        if (start.substring(0, Math.min(start.length(), 4096)).contains("<ipm_job_profile")) {
            return IpmXml.read(Encodings.decodeLog(inMemory(all, file)), file).finish(file, "ipm_xml");
        }
        InputFile.ChannelReader<Profile> reader =
                channel -> readLog(new LogLines(new LogFile(channel)), file, textFormats);
        if (head.length < SMALL) {
            return reader.read(new SeekableInMemoryByteChannel(head));
        }
        return file.path().filter(Files::isRegularFile).isPresent()
                ? file.readAtRandom(reader)
                : readCopy(all, file, reader);
    }

    private static byte[] inMemory(InputStream stream, InputFile file) throws IOException {
        // Its bytes and what is made of them are all held at once.
        int most = (int) Math.min(Limits.ARRAY, Runtime.getRuntime().maxMemory() / 8);
        byte[] bytes = stream.readNBytes(most);
        if (bytes.length == most) {
            throw file.error("the file is too large to read in this much memory; raise Java's memory with JAVA_OPTS");
        }
        return bytes;
    }

    /** A pipe cannot be opened a second time, and may have no end. */
    private static Profile readCopy(InputStream pipe, InputFile file, InputFile.ChannelReader<Profile> reader)
            throws IOException {
        try (SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("ballast-", ".log"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            IOUtils.copyLarge(pipe, Channels.newOutputStream(copy), 0, Limits.UNPACKED_BYTES);
            if (pipe.read() >= 0) {
                throw file.error("it is too large to read through a pipe; name a file, or cut out its table with tail");
            }
            return reader.read(copy);
        }
    }

    private static Profile readLog(LogLines log, InputFile file, List<ProfileFormat> formats) {
        List<IntList> starts = ProfileFormat.starts(formats, log);
        List<Profile> found = new ArrayList<>();
        for (int n = 0; n < formats.size(); n++) {
            ProfileFormat format = formats.get(n);
            format.read(log, starts.get(n)).ifPresent(profile -> found.add(profile.finish(file, format.name())));
        }
        if (!found.isEmpty()) {
            return found.stream()
                    .filter(profile -> !profile.regions().isEmpty())
                    .findFirst()
                    .orElseThrow(() -> file.error("its " + found.get(0).format()
                            + " table has no rows that can be read; was the job killed?"));
        }
        return RankTable.read(log, file)
                .map(profile -> profile.finish(file, "csv"))
                .filter(profile -> !profile.regions().isEmpty())
                .orElseThrow(() ->
                        file.error("it has no table of times that Ballast knows (see ballast list); a job that was"
                                + " killed leaves none, and a CSV file needs a column named rank or region"));
    }
}
