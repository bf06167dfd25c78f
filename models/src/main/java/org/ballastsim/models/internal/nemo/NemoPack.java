package org.ballastsim.models.internal.nemo;

import java.io.PrintWriter;
import java.util.List;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The ocean model NEMO. */
public final class NemoPack implements ModelPack, SearchRules {
    @Override
    public ModelPartitioner partitioner() {
        return new NemoPartitioner();
    }

    @Override
    public SearchRules searchRules() {
        return this;
    }

    @Override
    public List<String> usualKeys() {
        return List.of("layout");
    }

    @Override
    public List<List<Integer>> layouts(int fewest, int most, Domain domain, Setting options, Scope scope) {
        NemoLayout nemo = NemoPartitioner.rules((Grid) domain.topology(), options, scope);
        var wetCells = new WetCellTable(domain, nemo.grid());
        return wetCells.layouts(
                fewest,
                most,
                (columns, rows) -> nemo.tiling(columns, rows)
                        .map(tiling -> nemo.needed(tiling, wetCells).length)
                        .orElse(0));
    }

    @Override
    public PartitionForm form() {
        return new PartitionForm(List.of("nemo"), "namelist", true, NemoPack::write);
    }

    private static List<String> write(Partition partition, PartitionRequest request, PrintWriter out) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            throw PartitionForm.refusal("NEMO's namelist", "it is not a layout of rectangles", "nemo");
        }
        NemoLayout nemo = NemoPartitioner.rules((Grid) request.domain().topology(), request.options(), request.scope());
        if (!nemo.makes(partition, tiling, request.domain())) {
            throw PartitionForm.refusal(
                    "NEMO's namelist", "NEMO cuts or numbers a layout of " + tiling + " otherwise", "nemo");
        }
        out.print("&nammpp\n   jpni   = " + tiling.columns() + "\n   jpnj   = " + tiling.rows() + "\n   nn_hls = "
                + nemo.halo() + "\n/\n");
        return List.of("Run it on " + Wording.count(partition.ranks(), "rank") + ".");
    }
}
