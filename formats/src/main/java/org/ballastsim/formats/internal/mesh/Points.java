package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.field.FieldValues;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;

/** The x, y and perhaps z of some points. Unit vectors can be averaged and bisected across the poles and date line. */
record Points(List<double[]> axes, boolean onSphere) {
    static final Points NONE = new Points(List.of(), false);

    static Points ofDegrees(double[] longitudes, double[] latitudes) {
        Function<DoubleBinaryOperator, double[]> each = f -> IntStream.range(0, longitudes.length)
                .mapToDouble(n -> f.applyAsDouble(Math.toRadians(longitudes[n]), Math.toRadians(latitudes[n])))
                .toArray();
        return new Points(
                List.of(
                        each.apply((east, north) -> StrictMath.cos(north) * StrictMath.cos(east)),
                        each.apply((east, north) -> StrictMath.cos(north) * StrictMath.sin(east)),
                        each.apply((east, north) -> StrictMath.sin(north))),
                true);
    }

    /** Reads two variables of angles, which are in the {@code usual} unit unless they name one. */
    static Points ofAngles(Variable longitudes, Variable latitudes, String usual, InputFile file) {
        Function<Variable, double[]> degrees = axis -> {
            double factor = axis.text("units").orElse(usual).matches("(?i)rad.*") ? Math.toDegrees(1) : 1;
            return Arrays.stream(axis.read()).map(angle -> factor * angle).toArray();
        };
        double[] east = degrees.apply(longitudes);
        double[] north = degrees.apply(latitudes);
        if (east.length != north.length) {
            throw file.error(longitudes + " and " + latitudes + " differ in size");
        }
        return ofDegrees(east, north);
    }

    /** The centre of each group of points. */
    Points centres(Groups groups) {
        return new Points(
                axes.stream()
                        .map(axis -> IntStream.range(0, groups.count())
                                .mapToDouble(group -> IntStream.range(groups.start(group), groups.end(group))
                                        .mapToDouble(position -> axis[groups.member(position)])
                                        .average()
                                        .orElse(0))
                                .toArray())
                        .toList(),
                onSphere);
    }

    /** A mesh whose cells lie here. They get the fields longitude and latitude, or x, y and z. */
    GraphData place(Mesh mesh, Map<String, double[]> more, InputFile file) {
        Map<String, double[]> fields = new LinkedHashMap<>(more);
        if (onSphere) {
            double[] x = axes.get(0);
            double[] y = axes.get(1);
            fields.put(
                    "longitude",
                    IntStream.range(0, x.length)
                            .mapToDouble(n -> Math.toDegrees(StrictMath.atan2(y[n], x[n])))
                            .toArray());
            fields.put(
                    "latitude",
                    IntStream.range(0, x.length)
                            .mapToDouble(
                                    n -> Math.toDegrees(StrictMath.atan2(axes.get(2)[n], StrictMath.hypot(x[n], y[n]))))
                            .toArray());
        } else {
            IntStream.range(0, axes.size())
                    .forEach(axis -> fields.put("xyz".substring(axis, axis + 1), axes.get(axis)));
        }
        if (axes.stream().flatMapToDouble(Arrays::stream).anyMatch(value -> !Double.isFinite(value))) {
            throw file.error("some node of the mesh has no coordinates");
        }
        Map<String, FieldValues> tables = new LinkedHashMap<>();
        fields.forEach((name, values) -> tables.put(name, new FieldValues(values, file.name())));
        boolean flat = !onSphere
                && axes.size() == Grid.AXES
                && Arrays.stream(axes.get(2)).allMatch(z -> z == axes.get(2)[0]);
        return new GraphData(mesh, tables, flat ? axes.subList(0, 2) : axes);
    }
}
