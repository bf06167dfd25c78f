package org.ballastsim.models.internal.fms;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/** An FMS {@code mask_table}: a layout, and the tiles that get no rank, which count from 0 with x fastest. */
record MaskTable(int columns, int rows, BitSet masked) {
    /** Empty for a file that holds just 0, which masks nothing and names no layout. */
    static Optional<MaskTable> read(Setting file) {
        List<double[]> lines = new ArrayList<>();
        var masked = new BitSet();
        readRows(InputFile.namedBy(file), (numbers, place) -> {
            int wanted = lines.isEmpty() ? 1 : 2;
            double[] row = Arrays.copyOf(numbers, Math.min(wanted, numbers.length));
            if (row.length != wanted || Arrays.stream(row).anyMatch(x -> x != Math.rint(x) || x < wanted - 1)) {
                throw new BadInputException(
                        place,
                        "expected "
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

    /** Hands over the numbers that each line starts with. As in FMS, whatever follows them is a remark. */
    private static void readRows(InputFile file, BiConsumer<double[], Place> each) {
        file.readText(text -> {
            Lines lines = Lines.ofWords(text, file);
            boolean started = false;
            while (lines.advance()) {
                List<String> words =
                        Numbers.words(String.join(" ", lines.words()).replaceAll("[,;\"!/]", " "));
                double[] numbers = words.stream()
                        .map(Numbers::parse)
                        .takeWhile(OptionalDouble::isPresent)
                        .mapToDouble(OptionalDouble::getAsDouble)
                        .toArray();
                started |= numbers.length > 0;
                if (started && !words.isEmpty()) {
                    each.accept(numbers, lines.place());
                }
            }
            return started;
        });
    }

    private static void mask(BitSet masked, double[] tile, double[] layout, Place place) {
        if (tile[0] > layout[0] || tile[1] > layout[1]) {
            throw new BadInputException(
                    place,
                    "this tile is outside the layout of " + (int) layout[0] + " x " + (int) layout[1]
                            + "; give its column first");
        }
        int number = (int) (tile[0] - 1 + layout[0] * (tile[1] - 1));
        if (masked.get(number)) {
            throw new BadInputException(place, "this tile is listed twice");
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

    /** The table of a partition that FMS could make. Any other is refused. */
    static MaskTable of(Partition partition, PartitionRequest request) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            throw PartitionForm.refusal("a mask table", "it is not a layout of rectangles", "fms");
        }
        int[] owners = tiling.owners(partition);
        if (!tiling.hasCutsOf(FmsLayout.tiling((Grid) request.domain().topology(), tiling.columns(), tiling.rows()))) {
            throw PartitionForm.refusal("a mask table", "FMS cuts a layout of " + tiling + " elsewhere", "fms");
        } else if (!Arrays.equals(
                Arrays.stream(owners).filter(rank -> rank != Partition.UNOWNED).toArray(),
                IntStream.range(0, partition.ranks()).toArray())) {
            throw PartitionForm.refusal("a mask table", "FMS numbers its ranks in another order", "fms");
        }
        var masked = new BitSet();
        IntStream.range(0, owners.length)
                .filter(tile -> owners[tile] == Partition.UNOWNED)
                .forEach(masked::set);
        return new MaskTable(tiling.columns(), tiling.rows(), masked);
    }

    /** The name that FMS's own tool would give its file. */
    String usualName() {
        return "mask_table." + masked.cardinality() + "." + columns + "x" + rows;
    }

    /** Writes the table of a partition, and returns the layout to set beside it. */
    static List<String> write(Partition partition, PartitionRequest request, PrintWriter out) {
        MaskTable table = of(partition, request);
        out.print(table.text());
        return List.of(
                "LAYOUT = " + table.columns + ", " + table.rows,
                "Run it on " + Wording.count(partition.ranks(), "rank")
                        + (table.masked.isEmpty()
                                ? ". No tile is masked, so set the layout alone, and name no table:"
                                        + " the model may stop on an empty one."
                                : ". The usual name of this table is " + table.usualName()),
                "IO_LAYOUT has to divide LAYOUT, and AUTO_MASKTABLE has to be off. A build with static"
                        + " memory has its layout compiled in, and needs equal tiles.");
    }
}
