package org.ballastsim.scenarios.internal.spec;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.document.Machines;
import org.ballastsim.scenarios.internal.document.OptionalSection;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.machine.Fabric;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/**
 * A variant's machine, with any preset or file that it names filled in. An empty one does for a run that only computes.
 */
public final class MachineSpec {

    private static final List<String> KEYS =
            Wording.words("version description ranks_per_node cores_per_node network node"
                    + " call copy compute_scale injection topology noise");

    private final Place place;
    private final Optional<Setting> ranksPerNode;
    private final Optional<Setting> coresPerNode;
    private final Optional<Place> ownNodeLink;
    private final OptionalSection<LinkSpec> network;
    private final OptionalSection<LinkSpec> node;
    private final OptionalSection<TopologySpec> topology;
    private final OptionalSection<NoiseSpec> noise;
    private final Setting call;
    private final Setting copy;
    private final Setting injection;
    private final Optional<Setting> computeScale;

    MachineSpec(Setting written) {
        Setting machine = Machines.resolve(written);
        Setting between = machine.getOr("network", "");
        Setting within = machine.getOr("node", "");
        machine.allowOnly(KEYS);
        Stream.of(between, within).forEach(LinkSpec::checkKeys);
        machine.getOr("topology", "").allowOnly(List.of("type", "size", "fan_out", "hop_latency"));
        NoiseSpec.checkKeys(machine.getOr("noise", ""));
        place = machine.place();
        ranksPerNode = machine.find("ranks_per_node");
        coresPerNode = machine.find("cores_per_node");
        ownNodeLink = machine.find("node").map(Setting::place);
        Optional<Setting> anyLink = machine.find("network").or(() -> machine.find("node"));
        network = OptionalSection.read(anyLink, link -> LinkSpec.read(machine.require("network")));
        // The network's figures by size say nothing of a node that has figures of its own.
        node = OptionalSection.read(
                anyLink,
                link -> LinkSpec.read(
                        Overlay.deep(within.entries().isEmpty() ? between : between.without("by_size"), within)));
        topology = OptionalSection.read(machine.find("topology"), TopologySpec::read);
        noise = OptionalSection.read(machine.find("noise"), NoiseSpec::read);
        call = machine.getOr("call", "0");
        copy = machine.getOr("copy", LinkSpec.UNLIMITED);
        injection = machine.getOr("injection", LinkSpec.UNLIMITED);
        computeScale = machine.find("compute_scale");
    }

    /** Each thread takes a core, so unless the ranks of a node are stated, more threads leave room for fewer. */
    int ranksPerNode(Scope scope, IntSupplier threads) {
        return ranksPerNode
                .map(count -> scope.count(count, 1))
                .or(() -> coresPerNode.map(count -> Math.max(1, scope.count(count, 1) / threads.getAsInt())))
                .orElse(1);
    }

    /** The ranks on a node of a preset or of a machine file. */
    public static int ranksPerNode(String name) {
        var machine = new MachineSpec(Setting.ofText(new Place(new Source("--machine", Path.of("")), 0, ""), name));
        if (!machine.statesItsNodes()) {
            throw new BadInputException("--machine: " + name + " has no ranks_per_node or cores_per_node");
        }
        return machine.ranksPerNode(Namespace.ofParameters(Map.of(), OptionalInt.empty()), () -> 1);
    }

    public OptionalInt coresPerNode(Scope scope) {
        return coresPerNode.stream().mapToInt(count -> scope.count(count, 1)).findFirst();
    }

    /** Whether it says how many ranks or cores a node has. */
    public boolean statesItsNodes() {
        return ranksPerNode.isPresent() || coresPerNode.isPresent();
    }

    /** Whether the size of a node changes a run's time. */
    public boolean nodesMatter() {
        return statesItsNodes() || topology.isPresent() || !injection.toString().equals(LinkSpec.UNLIMITED);
    }

    /** A sentence on the size of a node, if that is a preset's or the default, and not the user's own. */
    public Optional<String> assumedNode(Scope scope) {
        if (!statesItsNodes()) {
            return Optional.of("Each rank is taken to have a node to itself; machine.cores_per_node changes that.");
        }
        return coresPerNode
                .filter(count -> ranksPerNode.isEmpty() && Machines.isPresets(count))
                .map(count -> "A node is taken to have the preset's " + Wording.count(scope.count(count, 1), "core")
                        + "; machine.cores_per_node changes that.");
    }

    /** Says so, if a node's ranks have more threads than it has cores. */
    public Optional<String> crowding(Scope scope, int threads) {
        long needed = (long) threads * ranksPerNode(scope, () -> threads);
        return coresPerNode
                .filter(count -> needed > scope.count(count, 1))
                .map(count -> count.place() + ": a node's ranks have " + Wording.count(needed, "thread")
                        + ", and it has " + Wording.count(scope.count(count, 1), "core")
                        + "; the time is too short, since each thread is given a core");
    }

    /** Where {@code machine.node} is written, if nothing says how large a node is and so no use for it. */
    Optional<Place> unusedNodeLink() {
        return ownNodeLink.filter(link -> !statesItsNodes());
    }

    /** The factor on a rank's work, as an expression of its cells and of the ranks on its node. */
    public Optional<Setting> computeScale() {
        return computeScale;
    }

    /** Whether work may take less than it is said to. */
    public boolean isJittery() {
        return noise.value().flatMap(NoiseSpec::jitter).isPresent();
    }

    /** How many runs to make, each with the next seed. */
    public int seeds(Scope scope) {
        return noise.value().map(given -> scope.count(given.seeds(), 1)).orElse(1);
    }

    /** Refuses a machine that has no network for the phase of this path. */
    public void requireNetwork(String path) {
        if (!network.isPresent()) {
            throw new BadInputException(
                    place,
                    "the phase " + Wording.quote(path) + " needs a machine with a network; add one,"
                            + " as in machine: {network: {latency: 2us, bandwidth: 10GB/s}}");
        }
    }

    /** The machine that the engines take, to run a schedule on. */
    public Machine evaluate(Scope scope, Schedule schedule, Placement placement) {
        if (!network.isPresent()) {
            StepCounts.forEach(schedule, (step, runs, varies) -> {
                if (!(step instanceof Step.Work || step instanceof Step.Meeting)) {
                    requireNetwork(step.label().path());
                }
            });
        }
        Link between = network.value().map(link -> link.evaluate(scope)).orElse(Link.FREE);
        Link within = node.value().map(link -> link.evaluate(scope)).orElse(Link.FREE);
        Optional<TopologySpec> given = topology.value();
        var wiring = new Machine.Wiring(
                given.map(fabric -> fabric.evaluate(scope, schedule.ranks(), placement.ranksPerNode()))
                        .orElse(Fabric.FLAT),
                given.map(fabric -> LinkSpec.time(fabric.hopLatency(), scope)).orElse(0L),
                LinkSpec.speed(injection, scope));
        Noise disturbances = noise.value().map(kinds -> kinds.evaluate(scope)).orElse(Noise.NONE);
        return new Machine(
                placement,
                between,
                within,
                LinkSpec.time(call, scope),
                LinkSpec.speed(copy, scope),
                wiring,
                disturbances);
    }
}
