package org.ballastsim.models.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlReader;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.comments.CommentLine;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Fills in the YAML resource of a first scenario, and keeps its comments. In such a resource:
 *
 * <ul>
 *   <li>{@code $name} stands for a value. Where that is an empty optional, the entry is left out.
 *   <li>A map with the key {@code if} is left out unless all its conditions hold. With {@code then}, it stands for that
 *       value. A condition names a value that is true or present, or is {@code timer NAME} for a timer of the log, and
 *       may start with {@code not}.
 *   <li>{@code {fit: X}} becomes X unless {@code fits} holds, as it does if there is a log.
 *   <li>The key {@code <<} brings in the entries of another template.
 *   <li>A comment that starts {@code if CONDITIONS:} depends on them. One that starts with a second # is left out.
 * </ul>
 */
public final class ScenarioTemplate {
    private static final Pattern NAME = Pattern.compile("\\$(\\w+)");
    private static final Pattern CONDITIONAL = Pattern.compile(" if ([\\w, ]+):(.*)");

    private final InitOptions options;
    private final Map<String, Optional<?>> values = new HashMap<>();

    /** Sets the values that every first scenario has: its name, its machine, and the measured run. */
    public ScenarioTemplate(Path source, InitOptions options) {
        this.options = options;
        Setting machine = options.machine()
                .filter(name -> Files.exists(Path.of(name)) || name.matches(".*[./].*"))
                .map(file -> options.naming(Path.of(file), Map.of()))
                .orElseGet(() -> Setting.ofMap(InputFile.of(source).line(0), Map.of())
                        .with("preset", options.machine().orElse("infiniband")));
        set("machine_keys", machine)
                .set("machine_is_known", options.machine().isPresent())
                .set("fits", options.log().isPresent());
        set("name", String.valueOf(source.toAbsolutePath().normalize().getFileName()));
        set("log", options.log())
                .set(
                        "machine",
                        options.log().isPresent()
                                ? machine.with("call", "library")
                                : machine.entries().values().iterator().next());
        set("measured", options.log().map(log -> options.naming(log.file(), Map.of("steps", "" + log.steps()))));
    }

    /** The value may be an optional. False counts as no value. */
    public ScenarioTemplate set(String name, Object value) {
        values.put(
                name,
                value instanceof Optional<?> optional
                        ? optional
                        : Optional.of(value).filter(given -> !given.equals(false)));
        return this;
    }

    /** Lays some keys over the machine, for the costs of a model's own code. */
    public ScenarioTemplate setMachine(String yaml) {
        Setting machine = (Setting) value("machine_keys").orElseThrow();
        for (Map.Entry<String, Setting> key :
                YamlReader.read(yaml, machine.place()).entries().entrySet()) {
            machine = machine.with(key.getKey(), key.getValue());
        }
        return set("machine", machine);
    }

    /** Sets the number of ranks, or if that is not known a power of two near a likely number. */
    public ScenarioTemplate setRanks(OptionalInt ranks, int likely) {
        return set("ranks_are_known", ranks.isPresent())
                .set("ranks", ranks.orElse(Math.min(4096, Integer.highestOneBit(Math.max(1, likely)))));
    }

    /**
     * Sets {@code mask} to a test of the field of this name, and that name to its file. Where cells with no value would
     * pass the test, {@code known} is a second field that keeps them out.
     */
    public ScenarioTemplate setMask(String field, MaskFile file, Water water) {
        Setting values = options.naming(file.path(), file.keys());
        Setting presence = values.with("present", "true");
        boolean gaps = water.admitsGaps(file.table());
        return set("mask", gaps ? "(" + water.expression(field) + ") and known > 0" : water.expression(field))
                .set(field, water.ofPresence() ? presence : values)
                .set("known", Optional.of(presence).filter(any -> gaps))
                .set("guessed_keys", file.guesses());
    }

    /** Fills in the resource of this name that lies beside a class. */
    public Node fill(Class<?> owner, String resource) {
        try (var text = new InputStreamReader(Objects.requireNonNull(owner.getResourceAsStream(resource)), UTF_8)) {
            return fill(YamlWriter.yaml().compose(text)).orElseThrow();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Optional<Node> fill(Node template) {
        Optional<Node> filled;
        if (template instanceof MappingNode map) {
            filled = fillMap(map);
        } else if (template instanceof SequenceNode list) {
            filled = Optional.of(new SequenceNode(
                    Tag.SEQ,
                    list.getValue().stream()
                            .flatMap(item -> fill(item).stream())
                            .toList(),
                    list.getFlowStyle()));
        } else {
            Matcher whole = NAME.matcher(text(template));
            filled = (whole.matches() ? value(whole.group(1)) : Optional.of(substituted(text(template))))
                    .map(YamlWriter::node);
        }
        filled.ifPresent(node -> {
            node.setBlockComments(comments(template.getBlockComments()));
            node.setInLineComments(comments(template.getInLineComments()));
        });
        return filled;
    }

    private Optional<Node> fillMap(MappingNode template) {
        List<NodeTuple> entries = new ArrayList<>();
        for (NodeTuple entry : template.getValue()) {
            String key = text(entry.getKeyNode());
            Node value = entry.getValueNode();
            if (key.equals("then") || (key.equals("fit") && !holds("fits"))) {
                return fill(value);
            } else if (key.equals("if")) {
                if (!(value instanceof SequenceNode all ? all.getValue() : List.of(value))
                        .stream().map(ScenarioTemplate::text).allMatch(this::holds)) {
                    return Optional.empty();
                }
            } else if (key.equals("<<")) {
                entries.addAll(((MappingNode) fill(value).orElseThrow()).getValue());
            } else {
                fill(value)
                        .ifPresent(filled -> entries.add(
                                new NodeTuple(fill(entry.getKeyNode()).orElseThrow(), filled)));
            }
        }
        return Optional.of(new MappingNode(Tag.MAP, entries, template.getFlowStyle()));
    }

    private List<CommentLine> comments(@Nullable List<CommentLine> written) {
        List<CommentLine> kept = new ArrayList<>();
        for (CommentLine comment : Objects.requireNonNullElse(written, List.<CommentLine>of())) {
            Matcher conditional = CONDITIONAL.matcher(comment.getValue());
            if (conditional.matches()
                    ? Stream.of(conditional.group(1).split(", ")).allMatch(this::holds)
                    : !comment.getValue().startsWith("#")) {
                substituted(conditional.matches() ? conditional.group(2) : comment.getValue())
                        .lines()
                        .forEach(line -> kept.add(
                                new CommentLine(null, null, Wording.printable(line), comment.getCommentType())));
            }
        }
        return kept;
    }

    private boolean holds(String condition) {
        String[] words = condition.split(" ", 2);
        return switch (words[0]) {
            case "not" -> !holds(words[1]);
            case "timer" ->
                options.log()
                        .filter(log -> log.profile().names().contains(words[1]))
                        .isPresent();
            default -> value(condition).isPresent();
        };
    }

    private Optional<?> value(String name) {
        return Objects.requireNonNull(values.get(name), name);
    }

    private String substituted(String text) {
        return NAME.matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(
                        value(name.group(1)).orElseThrow().toString()));
    }

    private static String text(Node scalar) {
        return ((ScalarNode) scalar).getValue();
    }
}
