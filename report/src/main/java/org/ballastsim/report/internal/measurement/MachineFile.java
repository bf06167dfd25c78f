package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.probe.ExchangeTimes;
import org.ballastsim.validation.internal.probe.FittedLink;
import org.ballastsim.validation.internal.probe.Probe;

/** A probe as a machine that scenarios can name, with its measurements in comments. */
public final class MachineFile {
    private MachineFile() {}

    public static void write(Probe probe, PrintWriter out) {
        out.println("# Written by ballast probe. Packing is not measured: add copy, and call, for your model.");
        probe.doubts().forEach(doubt -> out.println("# Inconclusive: " + doubt + "."));
        out.print(YamlWriter.write(Map.of("version", 1)));
        out.print(YamlWriter.write(Map.of("description", "probed with " + probe.library())));
        out.println("# Check this against the ranks that your jobs put on a node.");
        out.println(YamlWriter.write(Map.of("ranks_per_node", probe.nodeCores())));
        if (probe.network().isEmpty()) {
            out.println("# Only the link within a node was measured, so its figures stand in for the network.");
        } else if (probe.node().isEmpty()) {
            out.println("# Only the network was measured, so its figures stand in for the link within a node.");
        }
        link("network", probe.network().or(probe::node).orElseThrow(), out);
        if (probe.network().isPresent() && probe.node().isPresent()) {
            out.println();
            link("node", probe.node().get(), out);
        }
    }

    private static void link(String name, FittedLink link, PrintWriter out) {
        Map<String, Object> keys = withCosts(Map.of(), link.ranges().get(0));
        keys.put("eager_limit", Double.isFinite(link.eagerLimit()) ? Figures.exact(link.eagerLimit()) : "unlimited");
        keys.put("by_size", link.ranges().stream().map(MachineFile::tier).toList());
        out.print(YamlWriter.write(Map.of(name, keys)));
        var table = new TextTable(1);
        table.add("  #", "bytes", "exchange", "post", "late await", "error of the fit");
        link.samples()
                .forEach(sample -> table.add(
                        "  #",
                        Figures.exact(sample.bytes()),
                        Figures.time(sample.time()),
                        Figures.time(sample.posting()),
                        Figures.time(sample.receiving()),
                        Figures.error(link.time(sample.bytes()), sample.time())));
        table.print(out);
    }

    private static Object tier(FittedLink.Range range) {
        Map<String, Object> keys = withCosts(Map.of("from", Figures.exact(range.from())), range);
        keys.put("send_copy", speed(range.sending()));
        keys.put("receive_copy", speed(range.receiving()));
        return YamlWriter.onOneLine(keys);
    }

    private static Map<String, Object> withCosts(Map<String, Object> first, FittedLink.Range range) {
        Map<String, Object> keys = new LinkedHashMap<>(first);
        keys.put("latency", time(range.flight()));
        keys.put("bandwidth", speed(range.flight()));
        keys.put("overhead", time(range.sending()));
        keys.put("receive_overhead", time(range.receiving()));
        return keys;
    }

    private static String time(FittedLink.Line line) {
        return Math.round(line.fixed() * 1e9) + "ns";
    }

    /** A speed of more than a terabyte a second is the noise of the fit. */
    private static String speed(FittedLink.Line line) {
        return line.perByte() < 1e-12 ? "unlimited" : Figures.brief(1e-9 / line.perByte()) + "GB/s";
    }

    /** A few lines for the terminal. */
    public static void summary(Probe probe, PrintWriter out) {
        var table = new TextTable(1);
        table.add(
                Wording.printable(probe.library()),
                "latency",
                "overhead",
                "receive overhead",
                "large messages",
                "eager limit");
        BiConsumer<String, FittedLink> row = (name, link) -> {
            FittedLink.Range small = link.ranges().get(0);
            ExchangeTimes largest = link.samples().get(link.samples().size() - 1);
            table.add(
                    name,
                    Figures.time(small.flight().fixed()),
                    Figures.time(small.sending().fixed()),
                    Figures.time(small.receiving().fixed()),
                    Figures.bytes(largest.bytes() / largest.time()) + "/s",
                    Double.isFinite(link.eagerLimit()) ? Figures.bytes(link.eagerLimit()) : "none");
        };
        probe.node().ifPresent(link -> row.accept("within a node", link));
        probe.network().ifPresent(link -> row.accept("between nodes", link));
        table.print(out);
    }
}
