package org.ballastsim.models.internal.mpas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.simulator.domain.Partition;

/** MPAS-Ocean and MPAS-Seaice, which cut nothing themselves but read a partition from a file. */
public final class MpasPack implements ModelPack, ModelRules, SearchRules {
    @Override
    public ModelPartitioner partitioner() {
        return new MpasPartitioner();
    }

    @Override
    public ModelRules rules() {
        return this;
    }

    @Override
    public String title(String version) {
        return "MPAS";
    }

    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String version) {
        List<String> reasons = new ArrayList<>();
        if (partition.patchCells().total() < partition.cells()) {
            reasons.add("some cells have no block; cut its mesh with no mask");
        }
        if (RankCounts.emptyRanks(partition) > 0) {
            reasons.add("a rank has no cell; use fewer");
        }
        return reasons;
    }

    @Override
    public SearchRules searchRules() {
        return this;
    }

    @Override
    public List<String> usualKeys() {
        return List.of();
    }

    @Override
    public PartitionForm form() {
        return PartitionForm.RANKS;
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(MpasTimers.FORMAT);
    }

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new MpasRunFolders());
    }
}
