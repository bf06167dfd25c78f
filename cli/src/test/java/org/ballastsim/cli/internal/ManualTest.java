package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual shows what the program really does. */
public class ManualTest {
    private static final Path ROOT = Path.of("..");

    /** The fenced blocks of one language in the README and the docs. */
    public static List<String> blocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(p -> p.toString().endsWith(".md")))
                    .toList()) {
                Pattern.compile("(?s)```" + language + "\n(.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(block -> blocks.add(block.group(1)));
            }
        }
        assertThat(blocks).isNotEmpty();
        return blocks;
    }

    @Test
    void eachTranscriptIsWhatItsCommandPrints(@TempDir Path folder) throws IOException {
        for (String transcript : blocks("console")) {
            String[] commandAndOutput = transcript.split("\n", 2);
            Object[] words = Pattern.compile("'([^']*)'|\\S+")
                    .matcher(commandAndOutput[0])
                    .results()
                    .skip(2)
                    .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                    .map(word -> word.endsWith(".yaml") || word.startsWith("examples/") ? ROOT.resolve(word) : word)
                    .toArray();
            int output = Arrays.asList(words).indexOf("-o") + 1;
            if (output > 0) {
                words[output] = folder.resolve((String) words[output]);
            }
            assertThat(Outputs.of(words).out().replace(folder + File.separator, ""))
                    .isEqualTo(commandAndOutput[1]);
        }
    }

    @Test
    void eachLinkLeadsToAFileAndAHeading() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(p -> p.toString().endsWith(".md")))
                    .toList()) {
                for (MatchResult link : Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)")
                        .matcher(Files.readString(page))
                        .results()
                        .toList()) {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    assertThat(target).exists();
                    if (!link.group(2).isEmpty()) {
                        assertThat(Files.readAllLines(target).stream()
                                        .filter(line -> line.startsWith("#"))
                                        .map(line -> line.toLowerCase(Locale.ROOT)
                                                .replaceAll("[^\\w -]", "")
                                                .strip()
                                                .replace(' ', '-')))
                                .as(page + link.group())
                                .contains(link.group(2));
                    }
                }
            }
        }
    }

    @Test
    void eachWholeScenarioRuns() throws IOException {
        List<String> whole = blocks("yaml").stream()
                .filter(yaml -> yaml.startsWith("version:"))
                .toList();
        assertThat(whole)
                .isNotEmpty()
                .allSatisfy(yaml -> assertThat(
                                Study.of(Scenario.parse(yaml)).compare().failures())
                        .isEmpty());
    }

    @Test
    void eachJavaProgramCompiles(@TempDir Path folder) throws IOException {
        for (String program : blocks("java")) {
            Matcher name = Pattern.compile("class (\\w+)").matcher(program);
            assertThat(name.find()).isTrue();
            Path source = Files.writeString(folder.resolve(name.group(1) + ".java"), program);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                    .isZero();
        }
    }
}
