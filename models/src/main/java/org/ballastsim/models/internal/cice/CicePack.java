package org.ballastsim.models.internal.cice;

import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.cice.log.CiceTimers;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.internal.form.PartitionForm;

/** The sea-ice model CICE. */
public final class CicePack implements ModelPack {
    @Override
    public ModelPartitioner partitioner() {
        return new CicePartitioner();
    }

    @Override
    public ModelRules rules() {
        return new CiceRules();
    }

    @Override
    public SearchRules searchRules() {
        return new CiceSearchRules();
    }

    @Override
    public PartitionForm form() {
        return DomainNamelist.FORM;
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(CiceTimers.FORMAT);
    }

    @Override
    public Optional<ScenarioImporter> importer() {
        return Optional.of(new CiceImporter());
    }

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new CiceRunFolders());
    }
}
