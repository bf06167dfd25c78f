package org.ballastsim.models.internal.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which of the locations in a Cube archive stand for ranks. */
class CubeLocationsTest {
    private static final int TAR_BLOCK = 512;

    @TempDir
    Path folder;

    private static String group(int rank, String type, String... locations) {
        return "<locationgroup><rank>" + rank + "</rank><type>" + type + "</type>" + String.join("", locations)
                + "</locationgroup>";
    }

    private static String location(int id, String name, String type) {
        return "<location Id='" + id + "'><name>" + name + "</name><type>" + type + "</type></location>";
    }

    /** A file in a tar archive: a block with its name and its size in octal, and then its content in whole blocks. */
    private static byte[] member(String name, byte[] content) {
        return ByteBuffer.allocate(TAR_BLOCK * (1 + (content.length + TAR_BLOCK - 1) / TAR_BLOCK))
                .put(0, name.getBytes(UTF_8))
                .put(124, Integer.toOctalString(content.length).getBytes(UTF_8))
                .put(257, "ustar".getBytes(UTF_8))
                .put(TAR_BLOCK, content)
                .array();
    }

    /** An archive with one call path, and its time at each location. */
    private Profile read(String type, String groups, double... times) throws IOException {
        String anchor = "<cube><metric id='3' type='INCLUSIVE'><uniq_name>time</uniq_name><dtype>" + type
                + "</dtype></metric><program><region id='1'><name>solver</name></region><cnode calleeId='1'/>"
                + "</program>" + groups + "</cube>";
        var index = ByteBuffer.allocate(18).put("CUBEX.INDEX".getBytes(UTF_8)).putInt(1);
        var data = ByteBuffer.allocate(10 + Double.BYTES * times.length).put("CUBEX.DATA".getBytes(UTF_8));
        Arrays.stream(times).forEach(data::putDouble);
        var tar = new ByteArrayOutputStream();
        tar.write(member("3.index", index.array()));
        tar.write(member("3.data", data.array()));
        tar.write(member("anchor.xml", anchor.getBytes(UTF_8)));
        return Profiles.read(InputFile.of(Files.write(folder.resolve("run.cubex"), tar.toByteArray())), List.of());
    }

    @Test
    void aRankIsTheFirstThreadOfAProcess() throws IOException {
        Profile profile = read(
                "DOUBLE",
                group(0, "metrics", location(0, "power", "metric"))
                        + group(2, "process", location(1, "counters", "metric"), location(2, "main", "thread"))
                        + group(1, "accelerator", location(3, "main", "thread"))
                        + group(0, "process", location(4, "main", "thread"), location(5, "worker", "thread")),
                0,
                0,
                7,
                1,
                5,
                2);
        assertThat(profile.ranks()).hasValue(2);
        assertThat(profile.find("solver").orElseThrow().byRank()).containsExactly(5.0, 7.0);
        assertThat(profile.warnings()).isEmpty();
    }

    @Test
    void sumsOverThreadsAreNamed() throws IOException {
        assertThat(read("DOUBLE", group(0, "process", location(0, "aggregated threads", "thread")), 8)
                        .warnings())
                .singleElement()
                .asString()
                .contains("sums over threads");
    }

    @Test
    void tuplesAndArchivesWithoutProcessesAreRefused() {
        assertThatThrownBy(() -> read("TAU_ATOMIC", group(0, "process", location(0, "main", "thread")), 1, 2, 3, 4, 5))
                .hasMessageContaining("TAU_ATOMIC");
        assertThatThrownBy(() -> read("DOUBLE", group(0, "accelerator", location(0, "stream", "gpu")), 1))
                .hasMessageContaining("no process");
    }
}
