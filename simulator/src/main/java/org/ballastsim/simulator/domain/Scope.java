package org.ballastsim.simulator.domain;

import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads settings as expressions of one variant's fields and parameters, and checks their units. */
public interface Scope {
    /** Whether there is a field or a parameter of this name. */
    boolean defines(String name);

    /** An expression that may differ from cell to cell and from step to step. */
    Formula formula(Setting expression, Quantity quantity);

    /** An expression that may differ from step to step, but not from cell to cell. */
    Formula uniform(Setting expression, Quantity quantity);

    /** An expression of parameters that is finite and not negative. */
    double amount(Setting expression, Quantity quantity);

    /** An expression of parameters that is a whole number, and at least {@code least}. */
    double whole(Setting expression, int least);

    /** As {@link #whole}, for a number that has to fit an int. */
    default int count(Setting expression, int least) {
        double count = whole(expression, least);
        if (count > Integer.MAX_VALUE) {
            throw expression.error(
                    Wording.number(count) + " is more than the limit of " + Wording.number(Integer.MAX_VALUE));
        }
        return (int) count;
    }
}
