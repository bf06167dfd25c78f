package org.ballastsim.models.internal.mitgcm;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/**
 * The rectangles that MITgcm's package exch2 joins at their edges, and where their cells lie in the domain's grid. A
 * grid without that package is one facet that wraps round both ways.
 */
final class Facets {
    /** Edges count north, south, east and west from 0. A link is ten times a facet plus an edge, both from 1, or 0. */
    static final List<List<Integer>> CUBE = List.of(
            List.of(34, 61, 24, 51),
            List.of(32, 63, 42, 13),
            List.of(54, 21, 44, 11),
            List.of(52, 23, 62, 33),
            List.of(14, 41, 64, 31),
            List.of(12, 43, 22, 53));

    static final List<List<Integer>> PERIODIC = List.of(List.of(12, 11, 14, 13));

    private static final int NORTH = 0;
    private static final int SOUTH = 1;
    private static final int EAST = 2;
    private static final int WEST = 3;

    private final List<List<Integer>> sizes;
    private final List<List<Integer>> links;
    private final int[] firstCells;
    private final int[] strides;

    /** The facets lie side by side along x if the grid has that shape, and otherwise follow each other cell by cell. */
    Facets(List<List<Integer>> sizes, List<List<Integer>> links, Grid grid, Setting blamed) {
        this.sizes = sizes;
        this.links = links;
        boolean sideBySide = sideBySide(sizes).equals(List.of(grid.size(0), grid.size(1)));
        if (!sideBySide && cells(sizes) != grid.cells()) {
            throw blamed.error("these have " + Wording.count(cells(sizes), "cell") + ", and do not fill the " + grid
                    + " grid; side by side they need one of " + sideBySide(sizes));
        }
        strides = sizes.stream()
                .mapToInt(size -> sideBySide ? grid.size(0) : size.get(0))
                .toArray();
        firstCells = new int[sizes.size()];
        Arrays.setAll(
                firstCells, n -> n == 0 ? 0 : firstCells[n - 1] + size(n - 1, 0) * (sideBySide ? 1 : size(n - 1, 1)));
        for (int n = 0; n < 4 * count(); n++) {
            int link = links.size() == count() && links.get(n / 4).size() == 4
                    ? links.get(n / 4).get(n % 4)
                    : -1;
            if (link != 0
                    && (link < 11
                            || link / 10 > count()
                            || link % 10 < 1
                            || link % 10 > 4
                            || length(link / 10 - 1, link % 10 - 1) != length(n / 4, n % 4))) {
                throw blamed.error("facet " + (n / 4 + 1)
                        + " needs four links, each 0 or an edge of the same length, such as 3.4");
            }
        }
    }

    static List<Integer> sideBySide(List<List<Integer>> sizes) {
        return List.of(
                sizes.stream().mapToInt(size -> size.get(0)).sum(),
                sizes.stream().mapToInt(size -> size.get(1)).max().orElse(0));
    }

    static long cells(List<List<Integer>> sizes) {
        return sizes.stream()
                .mapToLong(size -> (long) size.get(0) * size.get(1))
                .sum();
    }

    int count() {
        return sizes.size();
    }

    int size(int facet, int axis) {
        return sizes.get(facet).get(axis);
    }

    /** The largest tile along an axis. */
    int commonSize(int axis) {
        return sizes.stream()
                .map(size -> BigInteger.valueOf(size.get(axis)))
                .reduce(BigInteger::gcd)
                .orElseThrow()
                .intValue();
    }

    private int length(int facet, int edge) {
        return size(facet, edge <= SOUTH ? 0 : 1);
    }

    /** The cell at a position of a facet, which may lie beyond its edges, or {@link Grid#OUTSIDE}. */
    int cellAt(int facet, int i, int j) {
        boolean insideX = i >= 0 && i < size(facet, 0);
        boolean insideY = j >= 0 && j < size(facet, 1);
        if (insideX && insideY) {
            return firstCells[facet] + j * strides[facet] + i;
        } else if (links.equals(PERIODIC)) {
            return cellAt(facet, Math.floorMod(i, size(facet, 0)), Math.floorMod(j, size(facet, 1)));
        } else if (insideX) {
            return across(facet, j < 0 ? SOUTH : NORTH, i, j < 0 ? -1 - j : j - size(facet, 1));
        }
        return insideY ? across(facet, i < 0 ? WEST : EAST, j, i < 0 ? -1 - i : i - size(facet, 0)) : Grid.OUTSIDE;
    }

    /** Two edges run the same way if just one of them is a southern or an eastern one. */
    private int across(int facet, int edge, int along, int depth) {
        int other = links.get(facet).get(edge) / 10 - 1;
        int met = links.get(facet).get(edge) % 10 - 1;
        if (other < 0 || depth >= size(other, met <= SOUTH ? 1 : 0)) {
            return Grid.OUTSIDE;
        }
        int at = (edge == SOUTH || edge == EAST) != (met == SOUTH || met == EAST)
                ? along
                : length(facet, edge) - 1 - along;
        return switch (met) {
            case NORTH -> cellAt(other, at, size(other, 1) - 1 - depth);
            case SOUTH -> cellAt(other, at, depth);
            case EAST -> cellAt(other, size(other, 0) - 1 - depth, at);
            default -> cellAt(other, depth, at);
        };
    }

    /** A tile, by its facet and its first position there. */
    record Tile(int facet, int i, int j) {}

    /** The tiles of a size that divides every facet, in the order of their numbers: by facet, with x fastest. */
    List<Tile> tiles(int nx, int ny) {
        return IntStream.range(0, count())
                .boxed()
                .flatMap(facet -> {
                    int columns = size(facet, 0) / nx;
                    return IntStream.range(0, columns * (size(facet, 1) / ny))
                            .mapToObj(n -> new Tile(facet, n % columns * nx, n / columns * ny));
                })
                .toList();
    }

    IntStream cells(Tile tile, int nx, int ny) {
        return IntStream.range(0, nx * ny).map(n -> cellAt(tile.facet, tile.i + n % nx, tile.j + n / nx));
    }

    /** The numbers, from 0, of the tiles of a size that have no water. */
    int[] dryTiles(int nx, int ny, Domain domain) {
        List<Tile> all = tiles(nx, ny);
        return IntStream.range(0, all.size())
                .filter(n -> cells(all.get(n), nx, ny).noneMatch(domain::isWet))
                .toArray();
    }
}
