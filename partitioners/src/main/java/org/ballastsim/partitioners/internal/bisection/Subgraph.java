package org.ballastsim.partitioners.internal.bisection;

import java.util.Arrays;
import org.ballastsim.simulator.domain.Mesh;

/**
 * A copy of some cells of a mesh and of the links among them. Its vertices are numbered breadth first, so neighbours
 * lie close together in memory however the mesh is numbered. That numbering decides nothing: ties go by a cell's offset
 * in the list that was given, and a vertex keeps its links in the mesh's order.
 */
final class Subgraph {
    /** Marks a cell that is not in the subgraph. */
    static final int OUTSIDE = -2;

    private static final int UNSEEN = -1;

    private final int[] vertexAt;
    private final int[] first;
    private final int[] neighbours;
    private final double[] weights;

    /** {@code vertexOf} is room to work in. It holds {@link #OUTSIDE} for each cell of the mesh, before and after. */
    Subgraph(Mesh mesh, int[] cells, int[] vertexOf) {
        int links = 0;
        for (int cell : cells) {
            vertexOf[cell] = UNSEEN;
            links += mesh.degree(cell);
        }
        first = new int[cells.length + 1];
        neighbours = new int[links];
        weights = new double[links];
        copyLinks(mesh, cells, vertexOf);
        vertexAt = new int[cells.length];
        for (int offset = 0; offset < cells.length; offset++) {
            vertexAt[offset] = vertexOf[cells[offset]];
            vertexOf[cells[offset]] = OUTSIDE;
        }
    }

    private void copyLinks(Mesh mesh, int[] cells, int[] vertexOf) {
        int[] queue = new int[cells.length];
        for (int head = 0, tail = 0, unseen = 0, slot = 0; head < queue.length; head++) {
            if (head == tail) {
                while (vertexOf[cells[unseen]] != UNSEEN) {
                    unseen++;
                }
                vertexOf[cells[unseen]] = tail;
                queue[tail++] = cells[unseen];
            }
            int cell = queue[head];
            for (int link = 0; link < mesh.degree(cell); link++) {
                int other = mesh.neighbour(cell, link);
                if (vertexOf[other] == UNSEEN) {
                    vertexOf[other] = tail;
                    queue[tail++] = other;
                }
                if (vertexOf[other] != OUTSIDE) {
                    neighbours[slot] = vertexOf[other];
                    weights[slot++] = mesh.weight(cell, link);
                }
            }
            first[head + 1] = slot;
        }
    }

    int size() {
        return vertexAt.length;
    }

    /** The vertex of the cell at an offset in the list that was given. */
    int vertexAt(int offset) {
        return vertexAt[offset];
    }

    /** The first of a vertex's links, which run up to the first of the next vertex. */
    int firstLink(int vertex) {
        return first[vertex];
    }

    int neighbour(int link) {
        return neighbours[link];
    }

    double weight(int link) {
        return weights[link];
    }

    /** The weight of all of a vertex's links. */
    double weightAt(int vertex) {
        double weight = 0;
        for (int link = first[vertex]; link < first[vertex + 1]; link++) {
            weight += weights[link];
        }
        return weight;
    }

    /** Breadth-first distances. Islands follow one another, each further off than all before it. */
    int[] hops(int start) {
        int[] hops = new int[size()];
        Arrays.fill(hops, UNSEEN);
        int[] queue = new int[hops.length];
        queue[0] = start;
        hops[start] = 0;
        for (int head = 0, tail = 1, unseen = 0; head < hops.length; head++) {
            if (head == tail) {
                while (hops[vertexAt[unseen]] != UNSEEN) {
                    unseen++;
                }
                hops[vertexAt[unseen]] = hops[queue[head - 1]] + 1;
                queue[tail++] = vertexAt[unseen];
            }
            int vertex = queue[head];
            for (int link = first[vertex]; link < first[vertex + 1]; link++) {
                if (hops[neighbours[link]] == UNSEEN) {
                    hops[neighbours[link]] = hops[vertex] + 1;
                    queue[tail++] = neighbours[link];
                }
            }
        }
        return hops;
    }

    /** The vertex with the most hops; on a tie, the one at the lowest offset. */
    int furthest(int[] hops) {
        int furthest = vertexAt[0];
        for (int vertex : vertexAt) {
            if (hops[vertex] > hops[furthest]) {
                furthest = vertex;
            }
        }
        return furthest;
    }

    /** The vertices in order of their hops, and then of their offsets. */
    int[] nearestFirst(int[] hops) {
        return sorted(vertexAt, hops);
    }

    /** A stable counting sort of all the vertices, by a key for each. */
    static int[] sorted(int[] vertices, int[] keys) {
        int least = keys[0];
        int most = keys[0];
        for (int key : keys) {
            least = Math.min(least, key);
            most = Math.max(most, key);
        }
        int[] next = new int[most - least + 2];
        for (int key : keys) {
            next[key - least + 1]++;
        }
        for (int n = 1; n < next.length; n++) {
            next[n] += next[n - 1];
        }
        int[] sorted = new int[vertices.length];
        for (int vertex : vertices) {
            sorted[next[keys[vertex] - least]++] = vertex;
        }
        return sorted;
    }

    /** The weight of the links between the first {@code count} vertices of a line and the rest. */
    double severed(int[] line, int count) {
        boolean[] before = new boolean[line.length];
        for (int n = 0; n < count; n++) {
            before[line[n]] = true;
        }
        // The border is found in the order of memory. It is added up along the line, on which the rounding depends.
        boolean[] onBorder = new boolean[line.length];
        for (int vertex = 0; vertex < line.length; vertex++) {
            onBorder[vertex] = before[vertex] && weightLeaving(vertex, before) != 0;
        }
        double weight = 0;
        for (int n = 0; n < count; n++) {
            if (onBorder[line[n]]) {
                weight += weightLeaving(line[n], before);
            }
        }
        return weight;
    }

    private double weightLeaving(int vertex, boolean[] inside) {
        double weight = 0;
        for (int link = first[vertex]; link < first[vertex + 1]; link++) {
            if (!inside[neighbours[link]]) {
                weight += weights[link];
            }
        }
        return weight;
    }
}
