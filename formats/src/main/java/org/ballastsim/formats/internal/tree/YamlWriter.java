package org.ballastsim.formats.internal.tree;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.input.Setting;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Writes YAML. A {@link Setting} takes one line, and so does a list of words; other maps and lists are indented. */
public final class YamlWriter {
    private YamlWriter() {}

    /** A SnakeYAML that keeps comments, and takes every scalar for text, as Ballast's reader does. */
    public static Yaml yaml() {
        var reading = new LoaderOptions().setProcessComments(true);
        var writing = new DumperOptions();
        writing.setProcessComments(true);
        writing.setIndicatorIndent(2);
        writing.setIndentWithIndicator(true);
        writing.setSplitLines(false);
        return new Yaml(new SafeConstructor(reading), new Representer(writing), writing, reading, new Resolver() {
            @Override
            protected void addImplicitResolvers() {}
        });
    }

    public static String write(Object document) {
        var text = new StringWriter();
        yaml().serialize(node(document), text);
        return text.toString();
    }

    /** Converts a setting, a map or a list. A node stays as it is, and anything else becomes its text. */
    public static Node node(Object value) {
        if (value instanceof Setting setting) {
            return setting.isText()
                    ? scalar(
                            setting.text(),
                            setting.toString().startsWith("\"") ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN)
                    : setting.isList() ? list(setting.items(), FlowStyle.FLOW) : map(setting.entries(), FlowStyle.FLOW);
        } else if (value instanceof List<?> items) {
            return list(items, items.stream().allMatch(String.class::isInstance) ? FlowStyle.FLOW : FlowStyle.BLOCK);
        } else if (value instanceof Map<?, ?> entries) {
            return map(entries, FlowStyle.BLOCK);
        }
        return value instanceof Node node ? node : scalar(value.toString(), ScalarStyle.PLAIN);
    }

    /** Marks a map to be written on one line. */
    public static Object onOneLine(Map<?, ?> entries) {
        return map(entries, FlowStyle.FLOW);
    }

    /** The library puts quotes round a plain scalar that would not read back as it is. */
    private static Node scalar(String text, ScalarStyle style) {
        return new ScalarNode(Tag.STR, text, null, null, style);
    }

    private static Node list(List<?> items, FlowStyle style) {
        return new SequenceNode(Tag.SEQ, items.stream().map(YamlWriter::node).toList(), style);
    }

    private static Node map(Map<?, ?> entries, FlowStyle style) {
        return new MappingNode(
                Tag.MAP,
                entries.entrySet().stream()
                        .map(entry -> new NodeTuple(node(entry.getKey()), node(entry.getValue())))
                        .toList(),
                style);
    }
}
