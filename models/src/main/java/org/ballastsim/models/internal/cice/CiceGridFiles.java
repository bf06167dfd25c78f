package org.ballastsim.models.internal.cice;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;

/**
 * Finds the land mask, the latitudes and the weights of a namelist, and reads them as CICE's {@code init_grid1} does.
 */
final class CiceGridFiles {
    private final CiceSettings settings;
    private final InitOptions options;
    private final Path source;
    private final String format;

    CiceGridFiles(CiceSettings settings, InitOptions options) {
        this.settings = settings;
        this.options = options;
        source = settings.namelist().file().path().orElseThrow();
        format = settings.grid().text("grid_format", "bin");
    }

    /** Finds a file that the namelist names: where it says, or else beside the namelist or the user's mask. */
    private Optional<Path> find(NamelistGroup group, String key) {
        String name = group.text(key, "");
        String bare = name.replaceFirst(".*/", "");
        return name.isBlank() || name.contains("\0")
                ? Optional.empty()
                : Stream.of(
                                source.resolveSibling(name),
                                source.resolveSibling(bare),
                                options.mask().orElse(source).resolveSibling(bare))
                        .filter(Files::isRegularFile)
                        .findFirst();
    }

    private boolean makesItsOwnGrid() {
        return settings.grid().text("grid_type", "").matches("rectangular|column");
    }

    /** The setting by which CICE deals out its blocks as if there were no land. */
    Optional<String> landless() {
        String type = settings.grid().text("kmt_type", "file");
        return !type.equals("file")
                ? Optional.of("kmt_type = '" + type + "'")
                : Optional.of("grid_type = '" + settings.grid().text("grid_type", "") + "'")
                        .filter(any -> makesItsOwnGrid());
    }

    /** The files of an extended grid have a ring of ghost cells. */
    private Map<String, String> ring() {
        return format.endsWith("nc_ext") ? Map.of("trim", "1") : Map.of();
    }

    /** The mask that the user names, or else the one that CICE reads. Empty if it reads none. */
    Optional<MaskFile> mask(Optional<List<Integer>> size) {
        Optional<Path> own = find(settings.grid(), "kmt_file");
        if (options.mask().isEmpty() && landless().isPresent()) {
            return Optional.empty();
        }
        landless()
                .ifPresent(setting -> options.warnings()
                        .accept(settings.namelist().file().name() + ": with " + setting
                                + ", CICE keeps the blocks that are land in --kmt; to keep"
                                + " them too, set distribution_wght: blockall"));
        Path path = options.mask()
                .or(() -> own)
                .orElseThrow(() -> settings.namelist()
                        .file()
                        .error("its kmt_file is not here; name the land mask with --kmt FILE, or --mask FILE"));
        // A history file that the user names has no ring, whatever CICE's own files have.

        boolean hasRing = !ring().isEmpty()
                && NetCdf.isOne(InputFile.of(path))
                && (options.mask().isEmpty() || !size.equals(Optional.of(sizeOf(path))));
        return Optional.of(MaskFile.open(path, options.reading(), size, hasRing ? ring() : Map.of()));
    }

    private List<Integer> sizeOf(Path path) {
        Grid grid = MaskFile.open(path, options.reading(), Optional.empty(), Map.of())
                .grid();
        return List.of(grid.size(0), grid.size(1));
    }

    /** CICE's rule for its own file. Any other that the user names, such as a history file, speaks for itself. */
    Water water(MaskFile mask) {
        boolean isKmt = options.mask().isEmpty() || !mask.keys().containsKey("variable");
        return options.reading()
                .water()
                .orElseGet(() ->
                        isKmt ? Water.where("> 0", "CICE reads its kmt_file so") : mask.water(options.warnings()));
    }

    /** The mask that the namelist names, if it is there. */
    Optional<Path> ownMask() {
        return find(settings.grid(), "kmt_file").filter(any -> landless().isEmpty());
    }

    /** The field {@code wght}, if the namelist's distribution reads one and it is there. */
    Optional<Setting> weights() {
        return options.field("wght", "wght")
                .or(() -> find(settings.domain(), "distribution_wght_file")
                        .map(file -> options.naming(file, Map.of("variable", "wght"))))
                .filter(any -> settings.weighsByFile());
    }

    /** The ice concentration in the last of the run's history files that has it for a grid of this size. */
    Optional<Setting> history(Grid grid) {
        String named =
                settings.namelist().group("setup_nml").text("history_dir", "").replace("\0", "");
        return Stream.of(named, "history", "")
                .map(folder -> source.toAbsolutePath().resolveSibling(folder).normalize())
                .distinct()
                .flatMap(folder -> RunFiles.in(folder).stream().sorted(Comparator.reverseOrder()))
                // The initial condition says least of the ice during the run.
                .sorted(Comparator.comparing(
                        file -> String.valueOf(file.getFileName()).contains("_ic.")))
                .filter(file -> NetCdf.isOne(InputFile.of(file)))
                .flatMap(file -> concentration(file, grid).stream())
                .findFirst();
    }

    /** A file that cannot be read may be one that a running job is still writing. */
    private Optional<Setting> concentration(Path file, Grid grid) {
        try {
            return NetCdf.read(
                            InputFile.of(file),
                            open -> open.variables().keySet().stream()
                                    .filter(name -> name.matches("aice(_[1hdmy])?"))
                                    .findFirst())
                    .map(name -> MaskFile.open(
                            file,
                            new MaskFile.Options(
                                    Optional.of(name), Optional.empty(), Optional.empty(), Optional.empty()),
                            Optional.empty(),
                            Map.of()))
                    .filter(found -> found.grid().toString().equals(grid.toString()))
                    .map(found -> options.naming(file, found.keys()));
        } catch (BadInputException unreadable) {
            options.warnings().accept(unreadable.getMessage() + "; it is passed over in the search for aice");
            return Optional.empty();
        }
    }

    /** On a grid that it makes itself, CICE weighs all cells as if they lay at 75 degrees. */
    boolean hasOneLatitude() {
        return options.grid().isEmpty() && makesItsOwnGrid();
    }

    /** The field with the latitudes of the cells' north-east corners. */
    Optional<Setting> latitudes() {
        return options.grid()
                .or(() -> find(settings.grid(), "grid_file").filter(any -> !makesItsOwnGrid()))
                .flatMap(file -> latitudeKeys(file).map(keys -> options.naming(file, keys)));
    }

    private Optional<Map<String, String>> latitudeKeys(Path path) {
        InputFile file = InputFile.of(path);
        Map<String, String> keys = new LinkedHashMap<>();
        if (!NetCdf.isOne(file)) {
            keys.put("type", "float64be");
            keys.put("record", "0");
            return Optional.of(keys);
        }
        Optional<String> name = NetCdf.read(
                file,
                open -> open.variables().keySet().stream()
                        .filter((isSupergrid() ? "y" : "ulat")::equalsIgnoreCase)
                        .findFirst());
        if (name.isEmpty()) {
            options.warnings()
                    .accept(file.name() + ": there is no variable " + (isSupergrid() ? "y" : "ulat")
                            + ", so the latitudes are guessed; for a MOM supergrid, set grid_format = 'mom_nc'");
            return Optional.empty();
        }
        keys.put("variable", name.get());
        keys.putAll(isSupergrid() ? Map.of("trim", "[1, 0, 1, 0]") : ring());
        if (isSupergrid()) {
            keys.put("stride", "2");
        }
        return Optional.of(keys);
    }

    /** MOM's supergrid has a point at each centre, side and corner of the cells, and is in degrees. */
    boolean isSupergrid() {
        return format.equals("mom_nc");
    }
}
