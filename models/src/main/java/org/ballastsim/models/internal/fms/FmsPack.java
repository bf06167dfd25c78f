package org.ballastsim.models.internal.fms;

import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.GridEdges;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.internal.form.PartitionForm;

/** The models that FMS decomposes. */
public final class FmsPack implements ModelPack {
    @Override
    public ModelPartitioner partitioner() {
        return new FmsPartitioner();
    }

    @Override
    public ModelRules rules() {
        return new FmsRules();
    }

    /** The {@code grid_spec} of MOM5 names its boundaries. */
    @Override
    public Optional<GridEdges> edges(NetCdf file) {
        String x = file.text("x_boundary_type");
        String y = file.text("y_boundary_type");
        return x.isEmpty() || y.isEmpty()
                ? Optional.empty()
                : Optional.of(new GridEdges(
                        x.equals("cyclic") ? "cyclic" : "closed",
                        y.equals("fold_north_edge") ? "tripole" : y.equals("cyclic") ? "cyclic" : "closed",
                        "x_boundary_type and y_boundary_type"));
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

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new Mom6RunFolders());
    }
}
