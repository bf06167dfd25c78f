package org.ballastsim.models.internal.registry;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.models.internal.cice.CicePack;
import org.ballastsim.models.internal.drivers.CimePack;
import org.ballastsim.models.internal.drivers.OasisPack;
import org.ballastsim.models.internal.drivers.UfsPack;
import org.ballastsim.models.internal.fms.FmsPack;
import org.ballastsim.models.internal.mitgcm.MitgcmPack;
import org.ballastsim.models.internal.mpas.MpasPack;
import org.ballastsim.models.internal.nemo.NemoPack;
import org.ballastsim.models.internal.pack.GridEdges;
import org.ballastsim.models.internal.pack.ModelCheck;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.models.internal.pack.coupled.DriverPack;
import org.ballastsim.models.internal.roms.RomsPack;
import org.ballastsim.models.internal.wrf.WrfPack;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.CartesianPartitioner;
import org.ballastsim.simulator.domain.Partition;

/** The list of model packs, and what they add to the general partitioners, forms and profile formats. */
public final class ModelPacks {
    /** A log that has the timers of several models is read as that of the first. */
    public static final List<ModelPack> ALL = List.of(
            new FmsPack(),
            new CicePack(),
            new NemoPack(),
            new WrfPack(),
            new RomsPack(),
            new MpasPack(),
            new MitgcmPack());

    /** A folder that suits several drivers is read as that of the first. */
    private static final List<DriverPack> DRIVERS = List.of(new UfsPack(), new CimePack(), new OasisPack());

    private ModelPacks() {}

    /** The driver of coupled models whose folder or file this is. */
    public static Optional<DriverPack> driverOf(Path source) {
        return DRIVERS.stream().filter(driver -> driver.recognises(source)).findFirst();
    }

    private static Stream<ModelPack> byName() {
        return ALL.stream()
                .sorted(Comparator.comparing(pack -> pack.partitioner().name()));
    }

    /** The models' partitioners, in order of their names. */
    public static List<ModelPartitioner> partitioners() {
        return byName().map(ModelPack::partitioner).toList();
    }

    private static Optional<ModelPack> owning(Partitioner partitioner) {
        return ALL.stream()
                .filter(pack -> partitioner instanceof ModelPartitioner
                        && pack.partitioner().name().equals(partitioner.name()))
                .findFirst();
    }

    /** The rules for searching with any partitioner, be it a model's or not. */
    public static SearchRules searchRules(Partitioner partitioner) {
        return owning(partitioner)
                .map(ModelPack::searchRules)
                .orElse(() -> partitioner instanceof CartesianPartitioner ? List.of("layout") : List.of());
    }

    /** The form in which the model that a partitioner follows reads its answer. */
    public static PartitionForm formOf(Partitioner partitioner) {
        return owning(partitioner).map(ModelPacks::checkedForm).orElse(PartitionForm.RANKS);
    }

    /** Holds a partition against the rules of the model that its partitioner follows, if it follows one. */
    public static Optional<ModelCheck> check(Partitioner partitioner, Partition partition, PartitionRequest request) {
        return owning(partitioner).map(pack -> new ModelCheck(pack, partition, request));
    }

    /** The model's form, which writes nothing that the model would stop on. */
    private static PartitionForm checkedForm(ModelPack pack) {
        PartitionForm form = pack.form();
        return new PartitionForm(form.names(), form.content(), form.isShort(), (partition, request, out) -> {
            var text = new StringWriter();
            List<String> notes = form.writer().write(partition, request, new PrintWriter(text));
            var check = new ModelCheck(pack, partition, request);
            check.requireLegal();
            check.cautions().forEach(request::warn);

            out.print(text);
            return notes;
        });
    }

    /** What a file says of its grid's edges, in the words of any model. */
    public static Optional<GridEdges> edges(InputFile file) {
        return NetCdf.isOne(file)
                ? NetCdf.read(
                        file,
                        open -> ALL.stream()
                                .flatMap(pack -> pack.edges(open).stream())
                                .findFirst())
                : Optional.empty();
    }

    public static List<PartitionForm> forms() {
        return Stream.concat(
                        Stream.of(PartitionForm.RANKS, PartitionForm.METIS),
                        byName().filter(pack -> !pack.form().equals(PartitionForm.RANKS))
                                .map(ModelPacks::checkedForm))
                .toList();
    }

    public static List<ScenarioImporter> importers() {
        return ALL.stream().flatMap(pack -> pack.importer().stream()).toList();
    }

    /** Every kind of table that a text profile may hold, in the order in which they are sought. */
    public static List<ProfileFormat> profileFormats() {
        return Stream.of(
                        ALL.stream().map(ModelPack::timerFormats),
                        DRIVERS.stream().map(DriverPack::timerFormats),
                        Stream.of(Profiles.TEXT_FORMATS))
                .flatMap(lists -> lists)
                .flatMap(List::stream)
                .toList();
    }

    /** Reads the profile of a model or of a tool. */
    public static Profile readProfile(InputFile file, Consumer<String> warnings) {
        Profile profile = file.path()
                .filter(Traces::isOne)
                .map(Traces::profile)
                .orElseGet(() -> Profiles.read(file, profileFormats()));
        profile.warnings().forEach(warnings);
        return profile;
    }
}
