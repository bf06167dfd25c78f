package org.ballastsim.simulator.internal.expression;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.partition.Rectangles;

/** The scope of one variant: looks names up, in any order, and checks what each expression measures. */
public final class Namespace implements Scope {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+");

    private final Topology topology;
    private final Definitions definitions;
    private final OptionalInt ranks;
    private final Optional<CellTables> tables;
    private final Map<String, Term> resolved = new HashMap<>();
    private final Map<String, Term> parsed = new HashMap<>();
    private final Set<String> resolving = new LinkedHashSet<>();

    /** {@code ranks} is empty while a partitioner has yet to fix it. */
    public Namespace(Topology topology, Definitions definitions, OptionalInt ranks) {
        this(topology, definitions, ranks, Optional.empty());
    }

    /** With tables that it shares with other scopes of the same cells and definitions. */
    public Namespace(Topology topology, Definitions definitions, OptionalInt ranks, Optional<CellTables> tables) {
        this.tables = tables;
        this.topology = topology;
        this.definitions = definitions;
        this.ranks = ranks;
    }

    /** A scope of parameters alone, for the settings that are read before there are any cells. */
    public static Scope ofParameters(Map<String, Setting> parameters, OptionalInt ranks) {
        var definitions = new Definitions(parameters, Map.of(), Map.of(), Optional.empty());
        return new Namespace(new Grid(new int[] {1}), definitions, ranks);
    }

    /** The same cells and fields, with other parameters. */
    public Namespace with(Map<String, Setting> parameters) {
        var others = new Definitions(
                parameters, definitions.fields(), definitions.tables(), definitions.series(), definitions.mask());
        return new Namespace(topology, others, ranks);
    }

    /** Parses every definition, so that a mistake in one that nothing uses yet is still found. */
    public synchronized void checkAll() {
        definitions.parameters().forEach((name, setting) -> resolve(name, setting, 0));
        definitions.fields().forEach((name, setting) -> resolve(name, setting, 0));
    }

    @Override
    public boolean defines(String name) {
        return definitions.names().contains(name);
    }

    @Override
    public Formula formula(Setting expression, Quantity quantity) {
        return new Expression(tabled(expression, quantity, 0), expression, topology.cells(), topology::describe);
    }

    /** Parses an expression, and reads its values from the shared tables if it can. */
    private Term tabled(Setting expression, Quantity quantity, int depth) {
        Term term = parse(expression, quantity, depth);
        return tablesFor(term)
                .filter(any -> term.perCell && term instanceof Term.Operation)
                .flatMap(shared -> shared.values(expression.text(), term, topology.cells()))
                .<Term>map(values -> new Term.OfCell(cell -> values[cell], term.dimension))
                .orElse(term);
    }

    /** The scopes that share tables differ in their ranks, so nothing that may follow those is kept. */
    private Optional<CellTables> tablesFor(Term term) {
        return tables.filter(any -> !term.perStep && !term.followsRanks);
    }

    /** A cost's sum over each rectangle, with the rounding of the whole grid's. Empty if there is no table for it. */
    public Optional<double[]> roughSums(Setting cost, Rectangles patches) {
        Term term = parse(cost, Quantity.TIME, 0);
        return tablesFor(term).flatMap(shared -> shared.roughSums(cost.text(), term, (Grid) topology, patches));
    }

    @Override
    public Formula uniform(Setting expression, Quantity quantity) {
        return new Expression(
                sameForAllCells(parse(expression, quantity, 0), expression),
                expression,
                topology.cells(),
                topology::describe);
    }

    /**
     * A time that may follow a patch's shape, as a formula whose cells are the patches. A name of the user's hides that
     * of a shape.
     */
    public synchronized Formula ofPatches(Setting expression, PatchShapes shapes) {
        Parser.Names names = (name, usedIn, depth) -> {
            if (defines(name) || !PatchShapes.NAMES.contains(name)) {
                return sameForAllCells(resolve(name, usedIn, depth), expression);
            } else if (!shapes.has(name)) {
                throw usedIn.error("the patches of a graph have no " + name + "; use patch_cells or patch_ghosts");
            }
            double[] values = shapes.of(name);
            return new Term.OfCell(patch -> values[patch]);
        };
        Term term = measuring(Parser.parse(expression, names, 0), expression, Quantity.TIME);
        return new Expression(term, expression, shapes.count(), patch -> "patch " + patch);
    }

    @Override
    public double amount(Setting expression, Quantity quantity) {
        Term term = sameForAllSteps(sameForAllCells(parse(expression, quantity, 0), expression), expression);
        return new Expression(term, expression, topology.cells(), topology::describe).amount(0);
    }

    @Override
    public double whole(Setting expression, int least) {
        double value = amount(expression, Quantity.NUMBER);
        // 0.1 * 30 is a whole number to the user.
        double whole = Math.rint(value);
        if (Math.abs(value - whole) > 1e-9 || whole < least) {
            throw expression.error("expected a whole number from " + least + " up, but found " + Wording.number(value));
        }
        return whole;
    }

    /** In a scope whose cells stand for ranks, an expression's value for each. It must not be negative. */
    public double[] byRank(Setting expression) {
        Term term = sameForAllSteps(parse(expression, Quantity.NUMBER, 0), expression);
        return new Expression(term, expression, topology.cells(), rank -> "rank " + rank)
                .sums(0, Groups.singles(IntStream.range(0, topology.cells()).toArray()));
    }

    /** Every word in the values of some settings that could be a name. */
    public static Stream<String> words(Setting settings) {
        return settings.isText()
                ? WORD.matcher(settings.text()).results().map(MatchResult::group)
                : (settings.isList() ? settings.items() : settings.entries().values())
                        .stream().flatMap(Namespace::words);
    }

    /** The text of each parameter that some settings use, be it through other parameters, fields or the mask. */
    public Map<String, String> parametersIn(Setting settings) {
        Map<String, String> used = new HashMap<>();
        Set<String> seen = new HashSet<>();
        for (var pending = new ArrayDeque<>(List.of(settings)); !pending.isEmpty(); ) {
            for (String name : words(pending.pop()).filter(seen::add).toList()) {
                Optional<Setting> parameter =
                        Optional.ofNullable(definitions.parameters().get(name));
                parameter.ifPresent(value -> used.put(name, value.text()));
                parameter
                        .or(() -> Optional.ofNullable(definitions.fields().get(name)))
                        .or(() -> definitions.mask().filter(any -> name.equals("wet")))
                        .ifPresent(pending::add);
            }
        }
        return used;
    }

    /** Whether any expression so far has used this name. */
    public synchronized boolean uses(String name) {
        return resolved.containsKey(name);
    }

    // Candidates are tried in parallel in one scope.
    private synchronized Term parse(Setting expression, Quantity quantity, int depth) {
        Term term = parsed.get(expression.text());
        if (term == null || depth > 0) {
            term = Parser.parse(expression, this::resolve, depth);
            parsed.put(expression.text(), term);
        }
        return measuring(term, expression, quantity);
    }

    private static Term measuring(Term term, Setting expression, Quantity quantity) {
        if (!term.dimension.fits(quantity)) {
            String wanted = switch (quantity) {
                case TIME -> "a time, such as 40us";
                case SIZE -> "a size, such as 8 or 64kB";
                case BANDWIDTH -> "a bandwidth, such as 12GB/s";
                case NUMBER, ANY -> "a number with no unit";
            };
            throw expression.error(Wording.quote(expression.text()) + " is " + term.dimension + "; give " + wanted);
        }
        return term;
    }

    private static Term sameForAllCells(Term term, Setting expression) {
        if (term.perCell) {
            throw expression.error(Wording.quote(expression.text())
                    + " differs from cell to cell, but one value is needed here; use parameters, not fields");
        }
        return term;
    }

    private static Term sameForAllSteps(Term term, Setting expression) {
        if (term.perStep) {
            throw expression.error(
                    Wording.quote(expression.text()) + " changes with step, but must hold for the whole run");
        }
        return term;
    }

    private synchronized Term resolve(String name, Setting usedIn, int depth) {
        Term term = resolved.get(name);
        if (term == null) {
            if (!resolving.add(name)) {
                List<String> circle =
                        resolving.stream().dropWhile(n -> !n.equals(name)).toList();
                throw usedIn.error(name + " is defined by itself: " + String.join(" -> ", circle) + " -> " + name);
            }
            try {
                term = define(name, usedIn, depth);
            } finally {
                resolving.remove(name);
            }
            resolved.put(name, term);
        }
        return term;
    }

    private Term define(String name, Setting usedIn, int depth) {
        Setting parameter = definitions.parameters().get(name);
        if (parameter != null) {
            return sameForAllCells(parse(parameter, Quantity.ANY, depth), parameter);
        }
        Setting field = definitions.fields().get(name);
        if (field != null) {
            return tabled(field, Quantity.ANY, depth);
        }
        double[] table = definitions.tables().get(name);
        if (table != null) {
            return new Term.OfCell(cell -> table[cell]);
        }
        IntFunction<double[]> series = definitions.series().get(name);
        if (series != null) {
            return new Term.OfCellAndStep(series);
        }
        return switch (name) {
            case "i", "j", "k" -> index("ijk".indexOf(name), usedIn);
            case "cell" -> new Term.OfCell(cell -> cell);
            case "wet" -> wet(depth);
            case "step" -> new Term.StepNumber();
            case "pi" -> new Term.Constant(Math.PI, Dimension.NUMBER);
            case "ranks" ->
                new Term.Constant(
                        ranks.orElseThrow(() -> usedIn.error("ranks is not known yet when this value is needed")),
                        Dimension.NUMBER,
                        true);
            default ->
                throw usedIn.error(
                        PatchShapes.NAMES.contains(name)
                                ? name + " is known only in per_patch itself"
                                : Wording.unknown("name", name, definitions.names()));
        };
    }

    private Term index(int axis, Setting usedIn) {
        if (topology instanceof Grid grid) {
            return new Term.OfCell(cell -> grid.index(cell, axis));
        }
        throw usedIn.error("the cells of a graph have no i, j or k; use cell, or a field");
    }

    private Term wet(int depth) {
        Term mask = definitions
                .mask()
                .map(setting -> sameForAllSteps(tabled(setting, Quantity.NUMBER, depth), setting))
                .orElse(new Term.Constant(1, Dimension.NUMBER));
        return Term.apply(Operator.UNEQUAL, Dimension.NUMBER, List.of(mask, new Term.Constant(0, Dimension.ZERO)));
    }
}
