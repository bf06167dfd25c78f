package org.ballastsim.formats.internal.field;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;

/** Finds the signs by which a NetCDF variable says that it is not the whole of a grid. */
final class GridSigns {
    private static final String CELLS = "(?i)n?_?(cells?|col|nod(e|es|2)?|ele(m|ments?)?|faces?|edges|vertices|points?)"
            + "|(n?mesh|grid)\\w*_(size|n?faces?|n?nodes?)|values|gridcell|rgrid";

    private GridSigns() {}

    /** Says so, if the file holds what one rank wrote of a larger grid. */
    static Optional<String> piece(NetCdf open, Variable variable) {
        double[] whole = open.numbers("DOMAIN_size_global");
        double held = variable.dimensions().stream()
                .skip(Math.max(0, variable.dimensions().size() - 2))
                .mapToDouble(axis -> (double) axis.length())
                .reduce(1, (a, b) -> a * b);
        return Stream.of(
                        sign(
                                whole.length == 2
                                        && held < whole[0] * whole[1]
                                        && first(open, "DOMAIN_number_total") != 1,
                                "DOMAIN_size_global"),
                        sign(first(open, "NumFilesInSet") > 1 && !hasWholeAxes(open, variable), "NumFilesInSet"),
                        sign(hasPartOfAnAxis(open, variable), "domain_decomposition"),
                        sign(isPatch(open, "WEST-EAST") || isPatch(open, "SOUTH-NORTH"), "WEST-EAST_PATCH_END_UNSTAG"),
                        sign(open.numbers("partition").length == 4 && open.numbers("partition")[1] > 1, "partition"),
                        sign(
                                first(open, "nSx") * first(open, "nPx") * first(open, "nSy") * first(open, "nPy") > 1
                                        && held < first(open, "Nx") * first(open, "Ny"),
                                "tile_number"))
                .flatMap(Optional::stream)
                .findFirst()
                .map(attribute -> "this is one rank's piece of a larger grid, as its attribute " + attribute + " says");
    }

    private static Optional<String> sign(boolean holds, String attribute) {
        return holds ? Optional.of(attribute) : Optional.empty();
    }

    private static double first(NetCdf open, String attribute) {
        return Arrays.stream(open.numbers(attribute)).findFirst().orElse(0);
    }

    private static Stream<Variable> axes(NetCdf open, Variable variable) {
        return variable.dimensions().stream().flatMap(axis -> open.find(axis.name()).stream());
    }

    /** The attribute has the first and last index of the whole axis, and then those of the piece. */
    private static DoubleStream sharesOfAxes(NetCdf open, Variable variable) {
        return axes(open, variable)
                .filter(axis -> axis.numbers("domain_decomposition").length == 4
                        && axis.dimensions().size() == 1)
                .mapToDouble(axis -> (double) axis.dimensions().get(0).length()
                        / (axis.numbers("domain_decomposition")[1] - axis.numbers("domain_decomposition")[0] + 1));
    }

    private static boolean hasPartOfAnAxis(NetCdf open, Variable variable) {
        return sharesOfAxes(open, variable).anyMatch(share -> share < 1);
    }

    private static boolean hasWholeAxes(NetCdf open, Variable variable) {
        return sharesOfAxes(open, variable).filter(share -> share >= 1).count() >= 2;
    }

    private static boolean isPatch(NetCdf open, String axis) {
        double end = first(open, axis + "_PATCH_END_UNSTAG");
        return end > 0 && end - first(open, axis + "_PATCH_START_UNSTAG") + 2 < first(open, axis + "_GRID_DIMENSION");
    }

    /** Says so, if the variable lies on a list of cells. By the CF conventions, its places then share one axis. */
    static Optional<String> unstructured(NetCdf open, Variable variable) {
        List<List<Variable.Dimension>> places = Stream.of(
                        variable.text("coordinates").orElse("").split("\\s+"))
                .filter(name -> name.matches("(?i).*(lat|lon).*"))
                .flatMap(name -> open.find(name).stream())
                .map(Variable::dimensions)
                .toList();
        boolean shareAnAxis = places.size() > 1
                && places.get(0).size() == 1
                && places.stream().distinct().count() == 1;
        boolean hasMap = variable.dimensions().stream().anyMatch(Variable.Dimension::isY);
        boolean listsCells = !hasMap
                && variable.dimensions().stream().anyMatch(axis -> axis.name().matches(CELLS));
        boolean saysSo = Stream.of("CDI_grid_type", "grid_type")
                        .flatMap(key -> variable.text(key).stream())
                        .anyMatch("unstructured"::equals)
                || variable.text("mesh").isPresent();
        return saysSo || shareAnAxis || listsCells
                ? Optional.of(variable + " lies on the cells of an unstructured mesh, and is no grid")
                : Optional.empty();
    }

    /** The degrees of longitude that the last axis covers, if it has them. */
    static OptionalDouble longitudes(NetCdf open, Variable.Dimension x) {
        return open.find(x.name()).stream()
                .filter(axis -> axis.dimensions().size() == 1
                        && x.length() > 1
                        && axis.text("units").orElse("").matches("(?i)degrees?_?e(ast)?"))
                .map(axis -> axis.read())
                .mapToDouble(degrees -> IntStream.range(1, degrees.length)
                                .mapToDouble(n -> Math.abs(Math.IEEEremainder(degrees[n] - degrees[n - 1], 360)))
                                .sum()
                        * degrees.length
                        / (degrees.length - 1))
                .findFirst();
    }
}
