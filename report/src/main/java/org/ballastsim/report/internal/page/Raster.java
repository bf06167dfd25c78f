package org.ballastsim.report.internal.page;

import java.util.Arrays;
import java.util.Optional;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Mesh;

/** A domain as pixels, each showing one cell or none. Row 0 is the south. */
final class Raster {
    static final int EMPTY = -1;

    /** How many pixels wide a cell of a mesh is drawn, if there is room. */
    private static final int PIXELS_A_POINT = 8;

    final int width;
    final int height;
    final int[] cells;

    private Raster(int width, int height) {
        this.width = Math.max(1, width);
        this.height = Math.max(1, height);
        cells = new int[this.width * this.height];
        Arrays.fill(cells, EMPTY);
    }

    /** Empty for a domain whose cells have no places. A grid is drawn by its indices, and its layer k = 0. */
    static Optional<Raster> of(Domain domain, double mostPixels) {
        if (domain.topology() instanceof Grid grid) {
            return Optional.of(sample(grid, mostPixels));
        }
        return domain.axes() == 0 ? Optional.empty() : Optional.of(plot(domain, mostPixels));
    }

    private static Raster sample(Grid grid, double mostPixels) {
        double scale = Math.min(1, Math.sqrt(mostPixels / grid.size(0) / grid.size(1)));
        int longest = (int) Math.max(1, 4 * Math.sqrt(mostPixels));
        var raster = new Raster(
                Math.min(longest, (int) (grid.size(0) * scale)), Math.min(longest, (int) (grid.size(1) * scale)));
        Arrays.setAll(
                raster.cells,
                pixel -> grid.cellAt(
                        (int) ((pixel % raster.width + 0.5) * grid.size(0) / raster.width),
                        (int) ((Math.floorDiv(pixel, raster.width) + 0.5) * grid.size(1) / raster.height),
                        0));
        return raster;
    }

    /** Each pixel shows the nearest cell that reaches it. A cell reaches about as far as its neighbours are. */
    private static Raster plot(Domain domain, double mostPixels) {
        double[][] points = project(domain);
        double[] x = points[0];
        double[] y = points[1];
        var xs = Arrays.stream(x).summaryStatistics();
        var ys = Arrays.stream(y).summaryStatistics();
        double across = Math.max(Double.MIN_NORMAL, Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()));
        double side = Math.min(Math.sqrt(mostPixels), PIXELS_A_POINT * Math.max(16, Math.sqrt(x.length)));
        double spacing = side / Math.sqrt(x.length);
        Arrays.setAll(x, cell -> (x[cell] - xs.getMin()) / across * side + spacing / 2);
        Arrays.setAll(y, cell -> (y[cell] - ys.getMin()) / across * side + spacing / 2);
        var raster = new Raster((int) ((xs.getMax() - xs.getMin()) / across * side + spacing + 1), (int)
                ((ys.getMax() - ys.getMin()) / across * side + spacing + 1));
        double[] nearest = new double[raster.cells.length];
        for (int cell = 0; cell < x.length; cell++) {
            raster.paint(cell, x[cell], y[cell], reach((Mesh) domain.topology(), cell, x, y, spacing), nearest);
        }
        return raster;
    }

    /** Three coordinates are taken for a point on a sphere, and become its longitude and latitude. */
    private static double[][] project(Domain domain) {
        double[][] points = new double[2][domain.cells()];
        for (int cell = 0; cell < domain.cells(); cell++) {
            double x = domain.coordinate(cell, 0);
            double y = domain.axes() > 1 ? domain.coordinate(cell, 1) : 0;
            boolean sphere = domain.axes() == Grid.AXES;
            points[0][cell] = sphere ? StrictMath.atan2(y, x) : x;
            points[1][cell] = sphere ? StrictMath.atan2(domain.coordinate(cell, 2), Math.sqrt(x * x + y * y)) : y;
        }
        return points;
    }

    /** Links that are far longer than the usual spacing cross the seam of the map, and do not count. */
    private static double reach(Mesh mesh, int cell, double[] x, double[] y, double spacing) {
        double longest = 0;
        for (int link = 0; link < mesh.degree(cell); link++) {
            int other = mesh.neighbour(cell, link);
            double length = Math.hypot(x[other] - x[cell], y[other] - y[cell]);
            longest = length < 8 * spacing ? Math.max(longest, length) : longest;
        }
        return Math.max(0.75, 0.75 * (longest > 0 ? longest : spacing));
    }

    private void paint(int cell, double x, double y, double reach, double[] nearest) {
        for (int row = (int) Math.max(0, y - reach); row < Math.min(height, y + reach); row++) {
            for (int column = (int) Math.max(0, x - reach); column < Math.min(width, x + reach); column++) {
                int pixel = row * width + column;
                double distance = Math.hypot(column + 0.5 - x, row + 0.5 - y);
                if (distance <= reach && (cells[pixel] == EMPTY || distance < nearest[pixel])) {
                    cells[pixel] = cell;
                    nearest[pixel] = distance;
                }
            }
        }
    }
}
