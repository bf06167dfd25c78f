package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Fabric;

/** How a machine's nodes are wired: as a torus with rings of some sizes, or as a fat tree whose size is its fan-out. */
record TopologySpec(boolean isTorus, Setting size, Setting hopLatency) {
    static TopologySpec read(Setting keys) {
        boolean isTorus = keys.require("type")
                .oneOf("topology", List.of("torus", "fat_tree"))
                .equals("torus");
        return new TopologySpec(isTorus, keys.require(isTorus ? "size" : "fan_out"), keys.getOr("hop_latency", "0"));
    }

    Fabric evaluate(Scope scope, int ranks, int ranksPerNode) {
        if (!isTorus) {
            return new Fabric.FatTree(scope.count(size, 2));
        }
        List<Integer> rings =
                size.oneOrMore().stream().map(ring -> scope.count(ring, 1)).toList();
        double room = rings.stream().mapToDouble(ring -> ring).reduce(1, (a, b) -> a * b);
        int nodes = (ranks - 1) / ranksPerNode + 1;
        if (room < nodes) {
            throw size.error("the torus has " + Wording.count((long) room, "node") + ", but "
                    + Wording.count(ranks, "rank") + " need " + nodes + "; make it larger");
        }
        return new Fabric.Torus(rings);
    }
}
