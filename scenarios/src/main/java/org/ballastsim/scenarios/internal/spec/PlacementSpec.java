package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Placement;

/** Says which node each rank is on. */
public sealed interface PlacementSpec {
    PlacementSpec IN_ORDER = new Named("smp");

    /** The placement of so many ranks, as far as it is known without simulating them. */
    Placement place(int ranks, int ranksPerNode);

    /** Any word that names no placement is taken for a file. */
    static PlacementSpec read(Setting written) {
        String word = written.isText() ? written.text() : "";
        return Placements.FIXED.contains(word)
                ? new Named(word)
                : word.matches("optimi[sz]ed") ? new Optimised() : new InFile(written);
    }

    /** One of {@link Placements#FIXED}. */
    record Named(String name) implements PlacementSpec {
        @Override
        public Placement place(int ranks, int ranksPerNode) {
            return Placements.fixed(name, ranks, ranksPerNode);
        }
    }

    /** The fastest that can be found for the run's schedule. The search starts with the ranks in order. */
    record Optimised() implements PlacementSpec {
        @Override
        public Placement place(int ranks, int ranksPerNode) {
            return Placement.inOrder(ranksPerNode);
        }
    }

    /** One that has been worked out already. */
    record Given(Placement placement) implements PlacementSpec {
        @Override
        public Placement place(int ranks, int ranksPerNode) {
            return placement;
        }
    }

    /** The one in a rank-order file. A plain word that names no file is refused as a misspelt placement. */
    record InFile(Setting written) implements PlacementSpec {
        @Override
        public Placement place(int ranks, int ranksPerNode) {
            if (written.isMap()) {
                written.allowOnly(List.of("file"));
            } else if (written.text().matches("[a-z_-]*")
                    && !InputFile.namedBy(written).exists()) {
                throw written.error(Wording.unknown("placement", written.text(), Placements.NAMES));
            }
            InputFile file = InputFile.namedBy(written.isMap() ? written.require("file") : written);
            return Placements.read(file.readText(text -> text.lines().toList()), file::line, ranks, ranksPerNode);
        }
    }
}
