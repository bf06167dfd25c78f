package org.ballastsim.simulator.domain;

import java.util.BitSet;
import java.util.List;

/** A topology, which of its cells are wet, and where they lie. */
public final class Domain {
    private final Topology topology;
    private final BitSet wet;
    private final List<double[]> coordinates;

    /** {@code coordinates} has one array an axis. Without any, a grid's cells lie at their indices. */
    public Domain(Topology topology, BitSet wet, List<double[]> coordinates) {
        this.topology = topology;
        this.wet = wet;
        this.coordinates = List.copyOf(coordinates);
    }

    public Topology topology() {
        return topology;
    }

    public int cells() {
        return topology.cells();
    }

    public boolean isWet(int cell) {
        return wet.get(cell);
    }

    public int wetCount() {
        return wet.cardinality();
    }

    /** The wet cells in rising order, in a new array. */
    public int[] wetCells() {
        int[] cells = new int[wet.cardinality()];
        for (int n = 0, cell = -1; n < cells.length; n++) {
            cell = wet.nextSetBit(cell + 1);
            cells[n] = cell;
        }
        return cells;
    }

    /** Whether the cells were given places, rather than lying at their indices or nowhere. */
    public boolean hasCoordinates() {
        return !coordinates.isEmpty();
    }

    /** How many coordinates a cell has; 0 for a graph that was given none. */
    public int axes() {
        return coordinates.isEmpty() && topology instanceof Grid grid ? grid.dimensions() : coordinates.size();
    }

    public double coordinate(int cell, int axis) {
        return coordinates.isEmpty() && topology instanceof Grid grid
                ? grid.index(cell, axis)
                : coordinates.get(axis)[cell];
    }
}
