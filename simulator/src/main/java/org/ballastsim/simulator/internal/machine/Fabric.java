package org.ballastsim.simulator.internal.machine;

import java.util.List;

/** How the nodes are wired, which sets the number of hops between two of them. */
public sealed interface Fabric {
    /** Every pair of nodes is as near as any other. */
    Fabric FLAT = new Flat();

    int hops(int node, int other);

    /** A network in which no hops are counted. */
    record Flat() implements Fabric {
        @Override
        public int hops(int node, int other) {
            return 0;
        }
    }

    /** Nodes are numbered with the first axis fastest, and messages take the shorter way round each ring. */
    record Torus(List<Integer> size) implements Fabric {
        @Override
        public int hops(int node, int other) {
            int hops = 0;
            int a = node;
            int b = other;
            for (int ring : size) {
                int apart = Math.abs(a % ring - b % ring);
                hops += Math.min(apart, ring - apart);
                a /= ring;
                b /= ring;
            }
            return hops;
        }
    }

    /** Each switch has {@code fanOut} nodes or switches below it. A message goes up to the first that both share. */
    record FatTree(int fanOut) implements Fabric {
        @Override
        public int hops(int node, int other) {
            int hops = 0;
            for (int a = node, b = other; a != b; a /= fanOut, b /= fanOut) {
                hops += 2;
            }
            return hops;
        }
    }
}
