package org.ballastsim.models.internal.registry;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.cice.CicePack;
import org.ballastsim.models.internal.fms.FmsPack;
import org.ballastsim.models.internal.nemo.NemoPack;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.CartesianPartitioner;

/** The list of model packs, and what they add to the general partitioners, forms and profile formats. */
public final class ModelPacks {
    /** A log that has the timers of several models is read as that of the first. */
    public static final List<ModelPack> ALL = List.of(new FmsPack(), new CicePack(), new NemoPack());

    private ModelPacks() {}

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
                .filter(pack -> pack.partitioner().name().equals(partitioner.name()))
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
        return owning(partitioner).map(ModelPack::form).orElse(PartitionForm.RANKS);
    }

    public static List<PartitionForm> forms() {
        return Stream.concat(Stream.of(PartitionForm.RANKS, PartitionForm.METIS), byName().map(ModelPack::form))
                .toList();
    }

    public static List<ScenarioImporter> importers() {
        return ALL.stream().flatMap(pack -> pack.importer().stream()).toList();
    }

    /** Every kind of table that a text profile may hold, in the order in which they are sought. */
    public static List<ProfileFormat> profileFormats() {
        return Stream.concat(ALL.stream().flatMap(pack -> pack.timerFormats().stream()), Profiles.TEXT_FORMATS.stream())
                .toList();
    }

    /** Reads the profile of a model or of a tool. */
    public static Profile readProfile(InputFile file, Consumer<String> warnings) {
        Profile profile = Profiles.read(file, profileFormats());
        profile.warnings().forEach(warnings);
        return profile;
    }
}
