package org.ballastsim.simulator.internal.expression;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/**
 * The names that a variant gives its expressions.
 *
 * @param parameters expressions that are the same for every cell
 * @param fields expressions that need not be
 * @param tables fields that have been read from files, one number a cell
 * @param series fields that files hold in several records, by the time step
 * @param mask the expression behind {@code wet}; without one, every cell is wet
 */
public record Definitions(
        Map<String, Setting> parameters,
        Map<String, Setting> fields,
        Map<String, double[]> tables,
        Map<String, IntFunction<double[]>> series,
        Optional<Setting> mask) {
    public Definitions(
            Map<String, Setting> parameters,
            Map<String, Setting> fields,
            Map<String, double[]> tables,
            Optional<Setting> mask) {
        this(parameters, fields, tables, Map.of(), mask);
    }

    static final List<String> VARIABLES = List.of("i", "j", "k", "cell", "wet", "step", "ranks", "pi");

    /** The names that only {@code compute_scale} can use. */
    public static final List<String> OF_RANKS = List.of("rank_cells", "node_ranks");

    /** Refuses a name that an expression could not use, or that already means something there. */
    public static void checkName(String name, Place place) {
        if (!ExpressionScanner.isWord(name)) {
            throw new BadInputException(
                    place,
                    Wording.quote(name) + " cannot be used in an expression; start a name with a letter, and"
                            + " go on with letters, digits and _");
        }
        if (isBuiltIn(name)) {
            throw new BadInputException(place, Wording.quote(name) + " is a built-in name; choose another");
        }
    }

    public static boolean isBuiltIn(String name) {
        return VARIABLES.contains(name)
                || OF_RANKS.contains(name)
                || Arrays.stream(Operator.values()).anyMatch(o -> o.symbol.equals(name));
    }

    List<String> names() {
        return Stream.of(parameters.keySet(), fields.keySet(), tables.keySet(), series.keySet(), VARIABLES)
                .flatMap(Collection::stream)
                .toList();
    }
}
