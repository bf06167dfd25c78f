package org.ballastsim.models.internal.fms;

import java.util.List;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.internal.form.PartitionForm;

/** The models that FMS decomposes. */
public final class FmsPack implements ModelPack {
    @Override
    public ModelPartitioner partitioner() {
        return new FmsPartitioner();
    }

    @Override
    public SearchRules searchRules() {
        return new FmsSearchRules();
    }

    @Override
    public PartitionForm form() {
        return new PartitionForm(List.of("mask_table", "fms", "mom"), "mask table", false, MaskTable::write);
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(FmsClocks.FORMAT);
    }
}
