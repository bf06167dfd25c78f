package org.ballastsim.models.internal.pack.folder;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.Setting;

/** Which cells of a model's grid are water, from a mask's file or from the tiles that today's run leaves out. */
public final class Land {
    private final Grid grid;
    private final BitSet wet;
    private final String sentence;
    private final Consumer<ScenarioTemplate> keys;

    private Land(Grid grid, BitSet wet, String sentence, Consumer<ScenarioTemplate> keys) {
        this.grid = grid;
        this.wet = wet;
        this.sentence = sentence;
        this.keys = keys;
    }

    /**
     * Reads the file that the user has named, or else the model's own.
     *
     * @param usual how the model reads its own file; the user's options replace these
     * @param known the field's keys that the model's rules give, such as {@code trim}
     */
    public static Optional<Land> ofFile(
            Optional<Path> own, MaskFile.Options usual, Map<String, String> known, InitOptions options) {
        return options.mask().or(() -> own).map(path -> {
            MaskFile.Options given = options.reading();
            InputFile file = InputFile.of(path);
            boolean isLikeOwn = options.mask().isEmpty()
                    || (given.variable().isEmpty()
                            && usual.variable()
                                    .filter(name -> NetCdf.isOne(file)
                                            && NetCdf.read(
                                                    file,
                                                    open -> open.find(name).isPresent()))
                                    .isPresent());
            MaskFile.Options model = isLikeOwn ? usual : MaskFile.Options.NONE;
            var reading = new MaskFile.Options(
                    given.variable().or(model::variable),
                    usual.size(),
                    given.type().or(model::type),
                    Optional.empty());
            MaskFile mask = MaskFile.open(path, reading, usual.size(), known);
            mask.warnOfUnused(given, options.warnings());
            Water water = given.water().or(model::water).orElseGet(() -> mask.water(options.warnings()));
            return new Land(
                    mask.grid(),
                    water.cells(mask.table()),
                    water.sentence(mask.name()),
                    template -> template.setMask("sea", mask, water));
        });
    }

    /** Takes some rectangles for land, and all else for water. */
    public static Land ofBoxes(Grid grid, List<BoxField.Box> boxes, String sentence, Path source) {
        var wet = new BitSet();
        wet.set(0, grid.cells());
        boxes.forEach(box -> IntStream.range(box.j(), box.j() + box.ny())
                .map(j -> j * grid.size(0) + box.i())
                .forEach(first -> wet.clear(first, first + box.nx())));
        Optional<Setting> field =
                Optional.of(BoxField.of(boxes, 1, InputFile.of(source).line(0))).filter(any -> !boxes.isEmpty());
        return new Land(
                grid, wet, sentence, template -> template.set("sea", field).set("mask", field.map(any -> "sea > 0")));
    }

    /** A tile of land, with a margin of so many cells round it as far as the grid goes. */
    public static BoxField.Box box(Tiling tiling, int tile, int margin, Grid grid) {
        int i = Math.max(0, tiling.start(tile, 0) - margin);
        int j = Math.max(0, tiling.start(tile, 1) - margin);
        return new BoxField.Box(
                i,
                j,
                Math.min(grid.size(0), tiling.end(tile, 0) + margin) - i,
                Math.min(grid.size(1), tiling.end(tile, 1) + margin) - j,
                0);
    }

    public Grid grid() {
        return grid;
    }

    /** This land on a grid of the same size, which has its edges too. */
    public Domain on(Grid withEdges) {
        return new Domain(withEdges, wet, List.of());
    }

    String sentence() {
        return sentence;
    }

    void setIn(ScenarioTemplate template) {
        keys.accept(template);
    }
}
