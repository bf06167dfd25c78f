package org.ballastsim.models.internal.pack;

import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.partitioners.internal.form.PartitionForm;

/** All that Ballast knows of one model. List it in {@code ModelPacks}, and its keys in the scenario's schema. */
public interface ModelPack {
    /** Decomposes a domain exactly as the model does. It refuses only the settings that give no partition at all. */
    ModelPartitioner partitioner();

    /** The conditions on which the model stops. */
    ModelRules rules();

    /** The model's own choices, for a search to go through. */
    default SearchRules searchRules() {
        return () -> List.of("layout");
    }

    /** Writes a partition as the model's own settings. */
    PartitionForm form();

    /** The tables of timers that the model prints. */
    default List<ProfileFormat> timerFormats() {
        return List.of();
    }

    /** Turns one file of settings into a scenario, for a model whose users may have nothing else of a run. */
    default Optional<ScenarioImporter> importer() {
        return Optional.empty();
    }

    /** Reads whole run folders, and writes settings back to them. */
    default Optional<RunFolderFormat> runFolders() {
        return Optional.empty();
    }

    /** What a NetCDF file says of its grid's edges, if it is one of the model's that do. */
    default Optional<GridEdges> edges(NetCdf file) {
        return Optional.empty();
    }
}
