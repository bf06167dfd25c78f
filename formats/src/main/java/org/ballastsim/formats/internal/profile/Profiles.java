package org.ballastsim.formats.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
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
                    "IPM's XML log")));

    private Profiles() {}

    /** {@code textFormats} are the tables to look for in a text file, in order of preference. */
    public static Profile read(InputFile file, List<ProfileFormat> textFormats) {
        return file.read(stream -> read(stream, file, textFormats));
    }

    private static Profile read(InputStream stream, InputFile file, List<ProfileFormat> textFormats)
            throws IOException {
        // Its bytes, its text and its lines are all held at once.
        int most = (int) Math.min(Limits.ARRAY, Runtime.getRuntime().maxMemory() / 8);
        byte[] bytes = stream.readNBytes(most);
        if (bytes.length == most) {
            throw file.error("the file is too large to read in this much memory; cut out its table, as with tail");
        }
        // Cube 4.8 writes a faulty version after the magic word of tar, so only that word is looked for.
        if (bytes.length > 262 && new String(bytes, 257, 5, UTF_8).equals("ustar")) {
            return Cubex.read(bytes, file).finish(file, "cubex");
        }
        String text = Encodings.decodeLog(bytes);
        if (text.substring(0, Math.min(text.length(), 4096)).contains("<ipm_job_profile")) {
            return IpmXml.read(text, file).finish(file, "ipm_xml");
        }
        LogLines log = LogLines.of(text);
        List<Profile> found = textFormats.stream()
                .flatMap(format -> format.read(log).map(profile -> profile.finish(file, format.name())).stream())
                .toList();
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
