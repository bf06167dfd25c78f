package org.ballastsim.patterns.internal.phase;

import java.util.Arrays;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** A cell's size in a message: its number of levels, times the bytes that all fields have on one level. */
record Payload(Formula levels, double bytesALevel) {
    static Payload of(PhaseRequest request) {
        return of(request.options(), request.scope());
    }

    static Payload of(Setting options, Scope scope) {
        Formula levels = scope.formula(options.getOr("levels", "1"), Quantity.NUMBER);
        return new Payload(
                options.find("where")
                        .map(where -> levels.where(scope.formula(where, Quantity.NUMBER)))
                        .orElse(levels),
                scope.amount(options.getOr("fields", "1"), Quantity.NUMBER)
                        * scope.amount(options.getOr("bytes", "8"), Quantity.SIZE));
    }

    /** The bytes of each group of cells. */
    double[] bytes(int step, Groups cells) {
        double[] bytes = levels.sums(step, cells);
        Arrays.setAll(bytes, group -> bytes[group] * bytesALevel);
        return bytes;
    }
}
