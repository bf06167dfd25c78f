package org.ballastsim.partitioners.internal.curve;

/** Part of a lattice: the corner at which a curve enters it, and its edges. The curve advances along the first. */
record Box(int x, int y, int z, Edge ahead, Edge side, Edge up) {
    /** A run of lattice points that goes up an axis, with a sense of 1, or down it, with -1. */
    record Edge(int axis, int sense, int length) {
        Edge first(int points) {
            return new Edge(axis, sense, points);
        }

        Edge without(Edge part) {
            return first(length - part.length);
        }

        Edge reversed() {
            return new Edge(axis, -sense, length);
        }

        int along(int someAxis, int points) {
            return axis == someAxis ? sense * points : 0;
        }
    }

    /** A whole lattice from its origin, with the edges along the given axes. */
    static Box whole(int[] size, int ahead, int side, int up) {
        return new Box(
                0, 0, 0, new Edge(ahead, 1, size[ahead]), new Edge(side, 1, size[side]), new Edge(up, 1, size[up]));
    }

    /** The box with the given edges whose corner lies so many points along each of this box's edges. */
    Box part(int a, int s, int u, Edge newAhead, Edge newSide, Edge newUp) {
        return new Box(
                x + offset(0, a, s, u), y + offset(1, a, s, u), z + offset(2, a, s, u), newAhead, newSide, newUp);
    }

    private int offset(int axis, int a, int s, int u) {
        return ahead.along(axis, a) + side.along(axis, s) + up.along(axis, u);
    }

    /** Whether at most one edge is longer than a point. */
    boolean isLine() {
        return (ahead.length > 1 ? 1 : 0) + (side.length > 1 ? 1 : 0) + (up.length > 1 ? 1 : 0) <= 1;
    }

    /** The longest edge; on a tie, the first. */
    Edge longest() {
        Edge longer = side.length > ahead.length ? side : ahead;
        return up.length > longer.length ? up : longer;
    }

    /** How many points along an edge a position lies. */
    int distance(Edge edge, int[] position) {
        int corner = edge.axis == 0 ? x : edge.axis == 1 ? y : z;
        return (position[edge.axis] - corner) * edge.sense;
    }

    boolean contains(int[] position) {
        return spans(ahead, position) && spans(side, position) && spans(up, position);
    }

    private boolean spans(Edge edge, int[] position) {
        int distance = distance(edge, position);
        return distance >= 0 && distance < edge.length;
    }
}
