package org.ballastsim.models.internal.nemo;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.GridEdges;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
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
    private static final List<String> EDGES_BY_JPERIO = List.of(
            "closed closed",
            "cyclic closed",
            "closed cyclic",
            "closed tripoleT",
            "cyclic tripoleT",
            "closed tripole",
            "cyclic tripole",
            "cyclic cyclic");

    @Override
    public ModelPartitioner partitioner() {
        return new NemoPartitioner();
    }

    @Override
    public ModelRules rules() {
        return new NemoRules();
    }

    /**
     * A {@code domain_cfg} has attributes for its edges since 4.2. In 4.0 it has the number {@code jperio}, and ghost
     * cells.
     */
    @Override
    public Optional<GridEdges> edges(NetCdf file) {
        Predicate<String> isSet = name -> Arrays.stream(file.numbers(name)).anyMatch(flag -> flag == 1);
        if (Stream.of("Iperio", "Jperio", "NFold").anyMatch(name -> file.numbers(name).length > 0)) {
            String fold = file.text("NFtype").equals("T") ? "tripoleT" : "tripole";
            String y = isSet.test("NFold") ? fold : isSet.test("Jperio") ? "cyclic" : "closed";
            return Optional.of(
                    new GridEdges(isSet.test("Iperio") ? "cyclic" : "closed", y, "Iperio, Jperio, NFold and NFtype"));
        }
        return file.find("jperio").stream()
                .flatMapToDouble(number -> Arrays.stream(number.read()))
                .filter(number -> number >= 0 && number < EDGES_BY_JPERIO.size())
                .mapToObj(number -> Wording.words(EDGES_BY_JPERIO.get((int) number)))
                .map(edges -> {
                    int x = edges.get(0).equals("cyclic") ? 1 : 0;
                    List<Integer> ghosts = List.of(
                            x,
                            x,
                            edges.get(1).equals("cyclic") ? 1 : 0,
                            edges.get(1).equals("closed") ? 0 : 1);
                    return new GridEdges(edges.get(0), edges.get(1), ghosts, "jperio");
                })
                .findFirst();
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
        NemoLayout nemo = NemoLayout.of((Grid) domain.topology(), options, scope);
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

    static List<String> write(Partition partition, PartitionRequest request, PrintWriter out) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            throw PartitionForm.refusal("NEMO's namelist", "it is not a layout of rectangles", "nemo");
        }
        NemoLayout nemo = NemoLayout.of((Grid) request.domain().topology(), request.options(), request.scope());
        if (!nemo.makes(partition, tiling, request.domain())) {
            throw PartitionForm.refusal(
                    "NEMO's namelist", "NEMO cuts or numbers a layout of " + tiling + " otherwise", "nemo");
        }
        out.print("&nammpp\n   jpni   = " + tiling.columns() + "\n   jpnj   = " + tiling.rows() + "\n");
        if (nemo.version().equals("5.0")
                || (nemo.version().equals("4.2")
                        && request.options().find("nn_hls").isPresent())) {
            out.print("   nn_hls = " + nemo.halo() + "\n");
        } else if (nemo.version().equals("4.2")) {
            // Tiling and fused loops stop on a halo of 1, so a guess must not replace the user's own value.
            out.print("   ! nn_hls = 1 is assumed; if yours differs, keep it, and give it to the partitioner\n");
        }
        out.print("/\n");
        List<String> notes = new ArrayList<>(List.of("Run it on " + Wording.count(partition.ranks(), "rank") + "."));
        if (partition.ranks() < tiling.count()) {
            notes.add(
                    "NEMO drops land only if it reads a domain_cfg, and then stops on ln_diaobs with ln_grid_global.");
        }
        if (tiling.columns() == 1) {
            notes.add("With icebergs, NEMO stops on a single column of subdomains.");
        }
        return notes;
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(NemoTimers.FORMAT);
    }

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new NemoRunFolders());
    }
}
