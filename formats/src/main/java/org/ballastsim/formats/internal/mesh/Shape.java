package org.ballastsim.formats.internal.mesh;

/** The kinds of element, with their corners in the order that Gmsh and METIS share. */
enum Shape {
    LINE(1, "01"),
    /** Any number of corners, in a ring. */
    POLYGON(2, ""),
    TETRAHEDRON(3, "01 02 03 12 13 23"),
    HEXAHEDRON(3, "01 12 23 30 45 56 67 74 04 15 26 37"),
    PRISM(3, "01 12 20 34 45 53 03 14 25"),
    PYRAMID(3, "01 12 23 30 04 14 24 34");

    /** Also how many corners two elements share if they are neighbours. */
    final int dimension;

    private final String edges;

    Shape(int dimension, String edges) {
        this.dimension = dimension;
        this.edges = edges;
    }

    void addEdges(int[] corners, Links links) {
        for (int n = 0; this == POLYGON && n < corners.length; n++) {
            links.add(corners[n], corners[(n + 1) % corners.length]);
        }
        for (int n = 0; n < edges.length(); n += 3) {
            links.add(corners[edges.charAt(n) - '0'], corners[edges.charAt(n + 1) - '0']);
        }
    }
}
