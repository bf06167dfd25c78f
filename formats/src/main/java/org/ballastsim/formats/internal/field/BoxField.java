package org.ballastsim.formats.internal.field;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** A field that a scenario spells out, as a value for each of some rectangles of a flat grid. */
public final class BoxField {
    private static final String BOXES = "boxes";
    private static final String ELSEWHERE = "elsewhere";

    /** A rectangle, by its first cell and its size. */
    public record Box(int i, int j, int nx, int ny, double value) {}

    private BoxField() {}

    static boolean isOne(Setting field) {
        return field.find(BOXES).isPresent();
    }

    /** The keys of such a field. Where boxes overlap, the later one counts. */
    public static Setting of(List<Box> boxes, double elsewhere, Place place) {
        Function<Double, Setting> number = value ->
                Setting.ofText(place, Wording.exact(value == Math.rint(value) ? value : Math.rint(value * 1e4) / 1e4));
        List<Setting> rows = boxes.stream()
                .map(box -> Setting.ofList(
                        place,
                        DoubleStream.of(box.i, box.j, box.nx, box.ny, box.value)
                                .boxed()
                                .map(number)
                                .toList()))
                .toList();
        return Setting.ofMap(place, Map.of(ELSEWHERE, number.apply(elsewhere)))
                .with(BOXES, Setting.ofList(place, rows));
    }

    static FieldValues read(Setting field, Topology topology) {
        field.allowOnly(List.of(BOXES, ELSEWHERE));
        if (!(topology instanceof Grid grid) || grid.size(2) > 1) {
            throw field.error("boxes need a grid of one or two dimensions");
        }
        double[] values = new double[grid.cells()];
        Arrays.fill(values, NamelistGroup.number(field.getOr(ELSEWHERE, "0")));
        for (Setting written : field.require(BOXES).items()) {
            Box box = box(written, grid);
            for (int j = box.j; j < box.j + box.ny; j++) {
                Arrays.fill(values, j * grid.size(0) + box.i, j * grid.size(0) + box.i + box.nx, box.value);
            }
        }
        return new FieldValues(values, field.place().toString());
    }

    private static Box box(Setting written, Grid grid) {
        if (written.items().size() != 5) {
            throw written.error("a box is [i, j, nx, ny, value]: its first cell, its size and its value");
        }
        int[] at =
                written.items().stream().limit(4).mapToInt(NamelistGroup::whole).toArray();
        if (IntStream.range(0, 2)
                .anyMatch(axis -> at[axis] < 0 || at[axis + 2] < 1 || at[axis + 2] > grid.size(axis) - at[axis])) {
            throw written.error("this box is empty, or reaches beyond the " + grid + " grid; cells count from 0");
        }
        return new Box(
                at[0], at[1], at[2], at[3], NamelistGroup.number(written.items().get(4)));
    }
}
