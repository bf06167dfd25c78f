package org.ballastsim.scenarios.internal.catalogue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.formats.internal.field.FieldFiles;
import org.ballastsim.formats.internal.graph.GraphFiles;
import org.ballastsim.formats.internal.mesh.MeshFiles;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.internal.registry.Partitioners;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.patterns.internal.phase.PhaseTypes;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.scenarios.internal.document.Machines;
import org.ballastsim.simulator.input.Plugin;

/** The names that a scenario can use. */
public final class Catalogue {
    /** One name, what it does, and the keys that it takes. */
    public record Entry(String name, String description, List<String> keys) {}

    private Catalogue() {}

    /** The entries by their kind. This module knows no MPI, so it is given those. */
    public static Map<String, List<Entry>> all(List<? extends Plugin> mpis) {
        Map<String, List<Entry>> all = new LinkedHashMap<>();
        all.put("examples", Examples.NAMES.stream().map(Catalogue::example).toList());
        all.put("machines", Machines.PRESETS.stream().map(Catalogue::machine).toList());
        all.put(
                "partitioners",
                entries(Partitioners.registry(ModelPacks.partitioners()).all()));
        List<Entry> phases = new ArrayList<>(entries(PhaseTypes.registry().all()));
        phases.add(new Entry(PhaseTypes.REGION, "a named group of phases", PhaseTypes.REGION_KEYS));
        all.put("phases", phases);
        all.put("changes", entries(Changes.ALL));
        all.put("field_types", entries(FieldFiles.FORMATS));
        all.put("graph_formats", entries(GraphFiles.FORMATS));
        all.put("mesh_formats", entries(MeshFiles.FORMATS));
        all.put("mpi", entries(mpis));
        List<Entry> profiles = new ArrayList<>(entries(ModelPacks.profileFormats()));
        Profiles.OTHER_FORMATS.forEach((name, description) -> profiles.add(new Entry(name, description, List.of())));
        all.put("profile_formats", profiles);
        return all;
    }

    private static Entry machine(String name) {
        return new Entry(name, Machines.preset(name).require("description").text(), List.of());
    }

    private static Entry example(String name) {
        return new Entry(
                name, Documents.load(Examples.file(name)).require("name").text(), List.of());
    }

    private static List<Entry> entries(List<? extends Plugin> plugins) {
        return plugins.stream()
                .map(p -> new Entry(p.name(), p.description(), p.keys()))
                .toList();
    }
}
