package org.ballastsim.scenarios.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.Cores;
import org.ballastsim.scenarios.internal.document.Machines;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.machine.Fabric;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.replay.Census;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Reads a scenario's {@code machine}. */
final class MachineReader {
    private static final String UNLIMITED = "unlimited";
    private static final List<String> COSTS = List.of("latency", "bandwidth", "overhead", "receive_overhead");
    private static final int SEEDS = 5;

    private final Setting machine;
    private final Scope scope;

    /** A scenario with no machine gets an empty one, which does for a schedule that only computes. */
    MachineReader(Setting scenario, Scope scope) {
        machine = Machines.resolve(scenario.getOr("machine", ""));
        this.scope = scope;
    }

    static void checkKeys(Setting written) {
        Setting machine = Machines.resolve(written);
        machine.allowOnly(List.of(
                "version",
                "description",
                "ranks_per_node",
                "network",
                "node",
                "call",
                "copy",
                "compute_scale",
                "injection",
                "topology",
                "noise"));
        for (String name : List.of("network", "node")) {
            Setting link = machine.getOr(name, "");
            link.allowOnly(costsAnd("eager_limit", "by_size"));
            link.find("by_size")
                    .ifPresent(tiers -> tiers.items()
                            .forEach(tier ->
                                    tier.allowOnly(costsAnd("from", "added_latency", "send_copy", "receive_copy"))));
        }
        machine.getOr("topology", "").allowOnly(List.of("type", "size", "fan_out", "hop_latency"));
        Setting noise = machine.getOr("noise", "");
        noise.allowOnly(List.of("jitter", "interruptions", "slow_nodes", "background", "seed", "seeds"));
        noise.getOr("interruptions", "").allowOnly(List.of("every", "length"));
        noise.getOr("slow_nodes", "").allowOnly(List.of("share", "slowdown"));
    }

    private static List<String> costsAnd(String... more) {
        return Stream.concat(COSTS.stream(), Arrays.stream(more)).toList();
    }

    int ranksPerNode() {
        return scope.count(machine.getOr("ranks_per_node", "1"), 1);
    }

    private boolean communicates() {
        return machine.find("network").isPresent() || machine.find("node").isPresent();
    }

    void requireNetwork(String path) {
        if (!communicates()) {
            throw machine.error("the phase " + Wording.quote(path) + " needs a machine with a network; add one,"
                    + " as in machine: {network: {latency: 2us, bandwidth: 10GB/s}}");
        }
    }

    /** Whether work may take less than it is said to. */
    boolean isJittery() {
        return machine.getOr("noise", "").find("jitter").isPresent();
    }

    Machine read(Schedule schedule, Placement placement) {
        boolean communicates = communicates();
        if (!communicates) {
            Census.take(schedule, (step, runs, varies) -> {
                if (!(step instanceof Step.Work)) {
                    requireNetwork(step.label().path());
                }
            });
        }
        Setting node = machine.getOr("node", "");
        Setting network = machine.getOr("network", "");
        // The network's figures by size say nothing of a node that has figures of its own.
        Setting inherited = node.entries().isEmpty() ? network : network.without("by_size");
        return new Machine(
                placement,
                communicates ? link(machine.require("network")) : Link.FREE,
                communicates ? link(Overlay.deep(inherited, node)) : Link.FREE,
                time(machine.getOr("call", "0")),
                speed(machine.getOr("copy", UNLIMITED)),
                new Machine.Wiring(
                        machine.find("topology")
                                .map(topology -> fabric(topology, schedule.ranks()))
                                .orElse(Fabric.FLAT),
                        time(machine.getOr("topology", "").getOr("hop_latency", "0")),
                        speed(machine.getOr("injection", UNLIMITED))),
                machine.find("noise").map(this::noise).orElse(Noise.NONE));
    }

    private Link link(Setting link) {
        List<Link.Tier> tiers = new ArrayList<>();
        for (Setting tier : link.find("by_size").map(Setting::items).orElse(List.of())) {
            double from = scope.amount(tier.require("from"), Quantity.SIZE);
            if (!tiers.isEmpty() && from <= tiers.get(tiers.size() - 1).from()) {
                throw tier.require("from").error("the sizes have to rise from one entry to the next");
            }
            tiers.add(new Link.Tier(
                    from,
                    link(Overlay.deep(link.without("by_size"), tier)),
                    speed(tier.getOr("send_copy", UNLIMITED)),
                    speed(tier.getOr("receive_copy", UNLIMITED))));
        }
        Setting overhead = link.getOr("overhead", "0");
        Setting eagerLimit = link.getOr("eager_limit", UNLIMITED);
        return new Link(
                Picoseconds.of(scope.amount(link.require("latency"), Quantity.TIME)
                        + scope.amount(link.getOr("added_latency", "0"), Quantity.TIME)),
                speed(link.require("bandwidth")),
                time(overhead),
                time(link.find("receive_overhead").orElse(overhead)),
                isUnlimited(eagerLimit) ? Double.POSITIVE_INFINITY : scope.amount(eagerLimit, Quantity.SIZE),
                List.copyOf(tiers));
    }

    private Fabric fabric(Setting topology, int ranks) {
        if (topology.require("type")
                .oneOf("topology", List.of("torus", "fat_tree"))
                .equals("fat_tree")) {
            return new Fabric.FatTree(scope.count(topology.require("fan_out"), 2));
        }
        List<Integer> size = topology.require("size").oneOrMore().stream()
                .map(ring -> scope.count(ring, 1))
                .toList();
        double room = size.stream().mapToDouble(ring -> ring).reduce(1, (a, b) -> a * b);
        int nodes = (ranks - 1) / ranksPerNode() + 1;
        if (room < nodes) {
            throw topology.require("size")
                    .error("the torus has " + Wording.count((long) room, "node") + ", but "
                            + Wording.count(ranks, "rank") + " need " + nodes + "; make it larger");
        }
        return new Fabric.Torus(size);
    }

    private Noise noise(Setting noise) {
        Optional<Setting> pauses = noise.find("interruptions");
        long period = pauses.map(given -> time(given.require("every"))).orElse(1L);
        long pause = pauses.map(given -> time(given.require("length"))).orElse(0L);
        if (pause >= period) {
            throw pauses.orElseThrow().error("length has to be less than every, or no work would ever be done");
        }
        Optional<Setting> slow = noise.find("slow_nodes");
        return new Noise(
                scope.count(noise.getOr("seed", "1"), 0),
                share(noise.getOr("jitter", "0")),
                period,
                pause,
                slow.map(given -> share(given.require("share"))).orElse(0.0),
                slow.map(given -> slowdown(given.require("slowdown"))).orElse(0.0),
                time(noise.getOr("background", "0")));
    }

    /** How many runs to make, each with the next seed. */
    int seeds() {
        return machine.find("noise")
                .map(noise -> scope.count(noise.getOr("seeds", "" + SEEDS), 1))
                .orElse(1);
    }

    /** {@code compute_scale} is evaluated with the ranks in the place of cells. */
    Cores cores(int threads, Partition partition, Placement placement, Map<String, Setting> parameters) {
        int size = ranksPerNode();
        Optional<Setting> expression = machine.find("compute_scale");
        if (expression.isEmpty()) {
            return new Cores(size, threads, rank -> 1);
        }
        int ranks = partition.ranks();
        Groups patches = partition.patchCells();
        double[] cells = partition.sumByRank(
                IntStream.range(0, patches.count()).mapToDouble(patches::size).toArray());
        Groups byNode = placement.byNode(ranks);
        double[] neighbours = IntStream.range(0, ranks)
                .mapToDouble(rank -> byNode.size(placement.nodeOf(rank)))
                .toArray();
        var names = new Definitions(
                parameters,
                Map.of(),
                new TreeMap<>(Map.of("rank_cells", cells, "node_ranks", neighbours)),
                Optional.empty());
        double[] scale =
                new Namespace(new Grid(new int[] {ranks}), names, OptionalInt.of(ranks)).byRank(expression.get());
        return new Cores(size, threads, rank -> scale[rank]);
    }

    private double share(Setting value) {
        double share = scope.amount(value, Quantity.NUMBER);
        if (share > 1) {
            throw value.error("this is a share, so it is at most 100%; did you mean " + Wording.number(share) + "%?");
        }
        return share;
    }

    /** A bare 2 could mean 2%, twice as long, or three times. */
    private double slowdown(Setting value) {
        double more = scope.amount(value, Quantity.NUMBER);
        if (more >= 1 && value.text().matches("[\\d.\\s]+")) {
            throw value.error("write this in percent; 100% is twice as long");
        }
        return more;
    }

    private long time(Setting value) {
        return Picoseconds.of(scope.amount(value, Quantity.TIME));
    }

    private static boolean isUnlimited(Setting value) {
        return value.text().strip().equalsIgnoreCase(UNLIMITED);
    }

    private double speed(Setting value) {
        double speed = isUnlimited(value) ? Double.POSITIVE_INFINITY : scope.amount(value, Quantity.BANDWIDTH);
        if (speed == 0) {
            throw value.error("at a speed of 0 nothing would ever arrive; for no cost, write " + UNLIMITED);
        }
        return speed;
    }
}
