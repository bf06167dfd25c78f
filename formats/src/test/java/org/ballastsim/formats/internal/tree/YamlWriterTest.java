package org.ballastsim.formats.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlWriterTest {
    private static final Place PLACE = new Place(new Source("s", null), 1, "");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no",
                "010",
                "a: b",
                "max(a, b)",
                "# x",
                "- y",
                "*z",
                "it's \"so\"",
                "two\nlines",
                " µ ",
                "",
                "\u001b[1m"
            })
    void anyTextReadsBackAsAKeyAndAsAValue(String text) {
        Setting flow = Setting.ofMap(PLACE, Map.of(text, Setting.ofText(PLACE, text)));
        for (Object document : List.of(flow, Map.of(text, text))) {
            assertThat(YamlReader.read(YamlWriter.write(document), PLACE)
                            .require(text)
                            .text())
                    .isEqualTo(text);
        }
    }

    @Test
    void settingsTakeOneLineAndTheRestIsIndented() {
        Setting change = YamlReader.read("widen: evp/velocity\nby: 2", PLACE);
        assertThat(YamlWriter.write(Map.of("changes", List.of(change))))
                .isEqualTo("changes:\n  - {widen: evp/velocity, by: 2}\n");
    }
}
