package org.ballastsim.formats.internal.field;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** A variable of a NetCDF file, or one time and level of it. */
final class NetCdfField extends NamedPlugin implements FieldFormat {
    private static final int CELLS = -1;

    NetCdfField() {
        super(
                "netcdf",
                "NetCDF in any form; the default for a file that is one",
                "variable",
                "record",
                "level",
                "keep_fill");
    }

    @Override
    public Optional<String> doubt(InputFile file, FieldSelection pick) {
        return NetCdf.read(file, open -> {
            Variable variable = variable(open, pick);
            return pick.field().find("keep_fill").isEmpty()
                            && Arrays.stream(variable.fills()).anyMatch(fill -> fill == 1)
                    ? Optional.of("the fill value of " + variable
                            + " is 1, so each 1 reads as 0; if it is a mask, add keep_fill: true")
                    : GridSigns.piece(open, variable);
        });
    }

    @Override
    public int[] shape(InputFile file, FieldSelection pick) {
        return NetCdf.read(file, open -> {
            List<Variable.Dimension> axes = new ArrayList<>(variable(open, pick).dimensions());
            boolean timed = axes.removeIf(Variable.Dimension::isTime);
            axes.removeIf(axis -> axis.length() == 1);
            boolean levelsLast = pick.level().isPresent() && endsInLevels(axes);
            if (levelsLast) {
                axes.remove(axes.size() - 1);
            }
            int picked = (pick.level().isPresent() && !levelsLast ? 1 : 0)
                    + (pick.record().isPresent() && !timed ? 1 : 0);
            List<Variable.Dimension> left = axes.subList(Math.max(0, Math.min(picked, axes.size() - 2)), axes.size());
            return IntStream.range(0, left.size())
                    .map(axis -> (int) Math.min(
                            Integer.MAX_VALUE, left.get(left.size() - 1 - axis).length()))
                    .toArray();
        });
    }

    /** Where the names do not tell, levels are the last axis only if that is the shortest. */
    private static boolean endsInLevels(List<Variable.Dimension> axes) {
        if (axes.size() < 3 || axes.subList(0, axes.size() - 1).stream().anyMatch(Variable.Dimension::isLevel)) {
            return false;
        }
        Variable.Dimension last = axes.get(axes.size() - 1);
        return last.isLevel()
                || (!last.name().matches("(?i).*lon.*|n?[xi]")
                        && axes.stream()
                                        .filter(axis -> axis.length() <= last.length())
                                        .count()
                                == 1);
    }

    /** A file with only one variable, besides those of its axes, needs none named. */
    private static Variable variable(NetCdf open, FieldSelection pick) {
        List<Variable> data = open.variables().values().stream()
                .filter(variable -> !variable.dimensions().isEmpty()
                        && !variable.dimensions()
                                .get(variable.dimensions().size() - 1)
                                .name()
                                .equals(variable.name()))
                .toList();
        return pick.field()
                .find("variable")
                .map(name -> open.require(name.text(), name.place()))
                .or(() -> data.stream().findFirst().filter(only -> data.size() == 1))
                .orElseThrow(() -> pick.field()
                        .error("say which variable of " + open.file().name() + " to read, as in variable: NAME; it has "
                                + open.listing()));
    }

    @Override
    public double[] read(InputFile file, Topology topology, FieldSelection pick) {
        return NetCdf.read(file, open -> {
            Variable variable = variable(open, pick);
            int[] indices = cellAxes(variable, topology, pick.field());
            pickOthers(variable, indices, pick);
            int first = (int)
                    Arrays.stream(indices).takeWhile(index -> index != CELLS).count();
            boolean keepsFills = pick.field().getOr("keep_fill", "false").isTrue();
            double[] slab = (keepsFills ? variable.keepingFills() : variable).read(Arrays.copyOf(indices, first));
            // Any axes after those of the cells, such as MPAS's levels, lie interleaved.
            int stride = slab.length / topology.cells();
            int offset = 0;
            for (int axis = first; axis < indices.length; axis++) {
                offset = indices[axis] == CELLS
                        ? 0
                        : offset * (int) variable.dimensions().get(axis).length() + indices[axis];
            }
            int start = offset;
            return stride == 1
                    ? slab
                    : IntStream.range(0, topology.cells())
                            .mapToDouble(cell -> slab[start + cell * stride])
                            .toArray();
        });
    }

    /** Marks the last run of axes that has the domain's shape. Axes of length 1 count for nothing. */
    private static int[] cellAxes(Variable variable, Topology topology, Setting field) {
        List<Long> wanted = (topology instanceof Grid grid
                        ? IntStream.of(grid.size(2), grid.size(1), grid.size(0))
                        : IntStream.of(topology.cells()))
                .filter(size -> size > 1)
                .asLongStream()
                .boxed()
                .toList();
        List<Variable.Dimension> axes = variable.dimensions();
        int[] real = IntStream.range(0, axes.size())
                .filter(axis -> axes.get(axis).length() != 1)
                .toArray();
        List<Long> lengths =
                Arrays.stream(real).mapToObj(axis -> axes.get(axis).length()).toList();
        int at = Collections.lastIndexOfSubList(lengths, wanted);
        if (at < 0) {
            List<Long> swapped = new ArrayList<>(wanted);
            Collections.reverse(swapped);
            throw field.error(variable + " does not fit: " + FieldFiles.size(topology)
                    + (Collections.indexOfSubList(lengths, swapped) >= 0
                            ? "; x and y are swapped, since NetCDF lists x last and grid lists it"
                                    + " first; if the file has y last, add transpose: true"
                            : topology instanceof Grid
                                    ? "; correct the size of the grid, or leave it to the file with grid: auto"
                                    : "; in a mesh, domain.cells picks faces or nodes"));
        }
        int[] indices = new int[axes.size()];
        IntStream.range(at, at + wanted.size()).forEach(n -> indices[real[n]] = CELLS);
        return indices;
    }

    /** The record goes to the axis of time, or else the first that is left, and the level to the next. */
    private static void pickOthers(Variable variable, int[] indices, FieldSelection pick) {
        List<Variable.Dimension> axes = variable.dimensions();
        Deque<Integer> others = IntStream.range(0, axes.size())
                .filter(axis -> indices[axis] != CELLS
                        && (axes.get(axis).length() != 1 || axes.get(axis).isTime()))
                .boxed()
                .sorted(Comparator.comparing(axis -> !axes.get(axis).isTime()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        for (String key : List.of("record", "level")) {
            OptionalInt index = key.equals("record") ? pick.record() : pick.level();
            Integer axis = others.peek();
            if (axis == null
                    || (!axes.get(axis).isTime()
                            && key.equals("record")
                            && index.isEmpty()
                            && pick.level().isPresent())) {
                if (axis == null && index.orElse(0) > 0) {
                    throw pick.field().require(key).error(variable + " has only " + key + " 0");
                }
                continue;
            }
            long length = axes.get(others.pop()).length();
            if (index.isEmpty() && length > 1) {
                throw pick.field()
                        .error(variable + " has " + length + " fields along "
                                + Wording.quote(axes.get(axis).name()) + "; pick one, as in "
                                + (axes.get(axis).isTime() ? key : "level") + ": 0");
            } else if (index.orElse(0) >= length) {
                throw pick.field()
                        .error("there is no " + key + " " + index.orElse(0) + " in " + variable
                                + (length > 0 ? "; they go from 0 to " + (length - 1) : ""));
            }
            indices[axis] = index.orElse(0);
        }
        if (others.stream().anyMatch(axis -> axes.get(axis).length() != 1)) {
            throw pick.field().error(variable + " has more axes than a record and a level can pick from");
        }
    }
}
