package org.ballastsim.patterns.internal.phase;

import java.util.List;
import org.ballastsim.simulator.input.Setting;

/** A phase type with a choice of algorithms. */
public interface CollectiveType extends BuiltInPhase {
    /** The names of its algorithms, of which the first is the default. */
    List<String> algorithms();

    /** The algorithm that a phase names. Blanks may stand for underscores. */
    default String algorithm(Setting options) {
        Setting named = options.getOr("algorithm", algorithms().get(0));
        String name = named.text().replace(' ', '_').replace("binomial_tree", Algorithms.BINOMIAL);
        return Setting.ofText(named.place(), name).oneOf("algorithm", algorithms());
    }
}
