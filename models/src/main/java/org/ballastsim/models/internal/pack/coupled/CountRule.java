package org.ballastsim.models.internal.pack.coupled;

import java.util.function.IntPredicate;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/**
 * The numbers of ranks that a component takes.
 *
 * @param spare those of its ranks that only write files
 * @param isSparse whether it takes so few that all are worth trying, and not only those that fill parts of a node
 */
public record CountRule(IntPredicate allows, int spare, boolean isSparse) {
    public static final CountRule ANY = new CountRule(count -> true, 0, false);

    /** Reads a list such as {@code 675,1350,x64}, in which x64 stands for the multiples of 64. */
    public CountRule limitedTo(String list) {
        IntPredicate listed = count -> false;
        for (String item : list.strip().split("\\s*,\\s*", -1)) {
            if (!item.matches("x?[1-9]\\d{0,7}")) {
                throw new BadInputException("--counts: " + Wording.quote(item)
                        + " is neither a number of ranks, nor its multiples as in x64");
            }
            int number = Integer.parseInt(item.replace("x", ""));
            listed = listed.or(count -> item.startsWith("x") ? count % number == 0 : count == number);
        }
        return new CountRule(allows.and(listed), spare, true);
    }
}
