package org.ballastsim.partitioners.internal.tiling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/**
 * An FMS {@code mask_table}: a count, a layout, and the column and row of each tile that gets no rank.
 *
 * @param columns of the layout
 * @param rows of the layout
 * @param masked those tiles, from 0 with x fastest
 */
public record MaskTable(int columns, int rows, BitSet masked) {
    /** Empty for a file that holds just 0, which masks nothing and names no layout. */
    static Optional<MaskTable> read(PartitionRequest request, Setting file) {
        List<double[]> lines = new ArrayList<>();
        var masked = new BitSet();
        request.readRows(file, (row, place) -> {
            int wanted = lines.isEmpty() ? 1 : 2;
            if (row.length != wanted || Arrays.stream(row).anyMatch(x -> x != Math.rint(x) || x < wanted - 1)) {
                throw place.error("expected "
                        + List.of(
                                        "the number of masked tiles",
                                        "the layout, as in 16, 18",
                                        "a tile's column and row, from 1")
                                .get(Math.min(2, lines.size())));
            }
            lines.add(row);
            if (lines.size() == 2) {
                Limits.ranks(row[0] * row[1], place);
            } else if (lines.size() > 2) {
                mask(masked, row, lines.get(1), place);
            }
        });
        if (lines.isEmpty() || lines.get(0)[0] != masked.cardinality()) {
            throw file.error(file.text()
                    + (lines.isEmpty()
                            ? " is empty"
                            : " declares " + Wording.number(lines.get(0)[0]) + " masked tiles, but lists "
                                    + masked.cardinality()));
        }
        return lines.stream()
                .skip(1)
                .findFirst()
                .map(layout -> new MaskTable((int) layout[0], (int) layout[1], masked));
    }

    private static void mask(BitSet masked, double[] tile, double[] layout, Place place) {
        if (tile[0] > layout[0] || tile[1] > layout[1]) {
            throw place.error("this tile is outside the layout of " + (int) layout[0] + " x " + (int) layout[1]
                    + "; give its column first");
        }
        int number = (int) (tile[0] - 1 + layout[0] * (tile[1] - 1));
        if (masked.get(number)) {
            throw place.error("this tile is listed twice");
        }
        masked.set(number);
    }

    int[] unmasked() {
        return IntStream.range(0, columns * rows)
                .filter(tile -> !masked.get(tile))
                .toArray();
    }

    public String text() {
        return masked.cardinality() + "\n" + columns + ", " + rows + "\n"
                + masked.stream()
                        .mapToObj(tile -> (tile % columns + 1) + "," + (tile / columns + 1) + "\n")
                        .collect(Collectors.joining());
    }
}
