package org.ballastsim.formats.internal.field;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/**
 * Works out which cells of a file are water. It goes by what the file says, in the words of the CF conventions where it
 * can, then by the variable's name, and last by the numbers. Where those leave it open, it asks.
 */
final class WaterRules {
    private static final String SEA = "(?:open[ _])?(?:ocean|sea|water)(?![ _-]?ice|[a-z])";
    private static final Pattern NUMBER_FIRST =
            Pattern.compile("(-?\\d+)\\.?0? *(?:=>?|:|->|for|if|is|on|over|at) *" + SEA);
    private static final Pattern WORD_FIRST =
            Pattern.compile("\\b" + SEA + "(?: points?| cells?)? *(?:[=:(]|is) *(-?\\d+)");
    private static final String OCEAN_NAMES =
            "km[tu]|[tuv]mask(util)?|wet(_c)?|(bottom|top)_level|mbathy|num_levels|mask_rho|hfacc|maskc|sftof"
                    + "|(ocean|ocn|sea|water)_?(mask|frac\\w*)";
    private static final String OCEAN_WORDS = ".*(?<!land.)\\b(sea|ocean) (binary mask|(area )?fraction).*";
    private static final String LAND_NAMES = "x?land|land_?(mask|frac\\w*)|fr_?land|sftlf|lsm";
    private static final String LAND_WORDS =
            ".*\\bland (binary mask|(area )?fraction).*|.*(fraction|proportion) of land.*";
    private static final String MODEL_OUTPUT = ".*(sea surface|free surface|\\bice\\b|snow|mixed layer|wave).*";
    private static final int FEW_VALUES = 16;

    private final InputFile file;
    private final Optional<Variable> variable;
    private final String title;
    private final String name;
    private final String description;
    private final FieldValues table;
    private final DoubleSummaryStatistics above;
    private final DoubleSummaryStatistics below;
    private final long zeros;
    private final SortedSet<Double> distinct = new TreeSet<>();

    /** {@code title} is that of the whole file. A table of numbers has no variable. */
    WaterRules(InputFile file, Optional<Variable> variable, String title, FieldValues table) {
        this.file = file;
        this.variable = variable;
        this.title = title.toLowerCase(Locale.ROOT);
        this.table = table;
        name = variable.map(Variable::name).orElse("").toLowerCase(Locale.ROOT);
        description = Stream.of("standard_name", "long_name", "description")
                .map(this::text)
                .collect(Collectors.joining("; "))
                .replaceAll("[_\\s]", " ");
        double[] values = table.values();
        above = Arrays.stream(values).filter(value -> value > 0).summaryStatistics();
        below = Arrays.stream(values).filter(value -> value < 0).summaryStatistics();
        zeros = values.length
                - above.getCount()
                - below.getCount()
                - table.gaps().cardinality();
        for (int cell = 0; cell < values.length && distinct.size() <= FEW_VALUES; cell++) {
            if (!table.gaps().get(cell)) {
                distinct.add(values[cell] + 0.0);
            }
        }
    }

    private String text(String attribute) {
        return variable.flatMap(each -> each.text(attribute)).orElse("").toLowerCase(Locale.ROOT);
    }

    Water decide(Consumer<String> warnings) {
        if (distinct.isEmpty()) {
            throw file.error("no cell has a value; name another variable, with --variable");
        }
        return byFlags().or(this::byLegend).or(this::asMask).or(this::asRelief).orElseGet(() -> byNumbers(warnings));
    }

    private Optional<Water> byFlags() {
        String[] meanings = text("flag_meanings").split("\\s+", -1);
        double[] flags = variable.map(each -> each.numbers("flag_values")).orElse(new double[0]);
        return equalTo(
                IntStream.range(0, Math.min(flags.length, meanings.length))
                        .filter(n -> meanings[n].matches("(.*_)?(ocean|sea|water|wet)(_.*)?")
                                && !meanings[n].matches("(.*_)?(lake|inland|land|no|not|non)(_.*)?"))
                        .mapToDouble(n -> flags[n]),
                "its flag_meanings say so");
    }

    /** Such as "1 for land, 2 for water", or {@code option_1 = "water"}. */
    private Optional<Water> byLegend() {
        Stream<String> texts = variable.stream()
                .flatMap(each -> each.attributes().keySet().stream().sorted())
                .map(key ->
                        key.matches("option_\\d+") ? key.substring("option_".length()) + " = " + text(key) : text(key));
        boolean isMask = distinct.size() <= FEW_VALUES || (below.getCount() == 0 && above.getMax() <= 1);
        return Stream.concat(texts, Stream.of(title).filter(any -> name.matches(".*(mask|lsm|land).*")))
                .filter(text -> isMask)
                .flatMap(text -> Stream.of(NUMBER_FIRST, WORD_FIRST)
                        .flatMap(legend -> equalTo(
                                legend.matcher(text).results().mapToDouble(entry -> Double.parseDouble(entry.group(1))),
                                "the file says " + Wording.quote(text))
                                .stream()))
                .findFirst();
    }

    /** A cell that is partly land has a value between those of land and water, and counts as water. */
    private Optional<Water> equalTo(DoubleStream values, String reason) {
        List<String> tests = values.distinct()
                .mapToObj(value -> "== " + Wording.exact(value))
                .toList();
        boolean fractions = below.getCount() == 0 && above.getMax() <= 1 && above.getMin() < 1;
        if (tests.equals(List.of("== 0")) && zeros == 0 && !table.gaps().isEmpty()) {
            return Optional.of(Water.whereMissing(reason));
        } else if (fractions && tests.size() == 1) {
            return Optional.of(Water.where(tests.contains("== 0") ? "< 1" : "> 0", reason));
        }
        return tests.isEmpty() ? Optional.empty() : Optional.of(new Water(tests, false, reason));
    }

    private Optional<Water> asMask() {
        boolean saysLand = description.matches(LAND_WORDS);
        if (!saysLand && description.matches(OCEAN_WORDS)) {
            return Optional.of(Water.where("> 0", "the file calls it the ocean's share of a cell"));
        } else if (!saysLand && name.matches(OCEAN_NAMES)) {
            return Optional.of(Water.where("> 0", "models give this name to the ocean's mask, or to its levels"));
        } else if (saysLand || name.matches(LAND_NAMES) || description.matches(".*(?<!sea.|ocean.)\\bland mask.*")) {
            String reason =
                    saysLand ? "the file calls it the land's share of a cell" : "its name says that it marks the land";
            if (distinct.equals(Set.of(1.0, 2.0)) && name.equals("xland")) {
                return Optional.of(Water.where("== 2", "this variable is 1 on land and 2 on water"));
            } else if (zeros == 0 && !table.gaps().isEmpty()) {
                return Optional.of(Water.whereMissing(reason));
            } else if (zeros > 0 && below.getCount() == 0 && (above.getMax() <= 1 || above.getMax() == 100)) {
                return Optional.of(
                        Water.where(distinct.size() <= 2 ? "== 0" : above.getMax() <= 1 ? "< 1" : "< 100", reason));
            }
            throw ask("marks the land, but not with 1 against 0");
        } else if ((name + " " + description).matches(".*(ls_?mask|land.?(sea|ocean|water)|(sea|ocean).?land).*")
                && distinct.size() > 1
                && distinct.size() <= FEW_VALUES) {
            throw ask("does not say which of its values is the sea, and such masks come both ways round");
        }
        return Optional.empty();
    }

    /** A sign that has one value alone only marks its cells, and the numbers of the other sign are the measure. */
    private Optional<Water> asRelief() {
        String words = name.replace('_', ' ') + "; " + description;
        boolean depth = words.matches(".*(depth|bathy).*") || name.matches("ht?");
        boolean height = words.matches(".*(elevation|altitude|height|orog|relief).*") || name.matches("rose|hgt(_m)?");
        String positive = text("positive");
        boolean inMetres = text("units").matches("|[ck]?m|met(er|re)s?");
        if (words.matches(MODEL_OUTPUT)
                || !(depth || height || name.matches("z|topo.*") || (!positive.isEmpty() && inMetres))) {
            return Optional.empty();
        } else if (above.getCount() == 0) {
            return Optional.of(Water.where("< 0", "it is a depth or a height with no value above 0"));
        } else if (below.getCount() == 0) {
            return Optional.of(
                    height && !depth && !positive.equals("down")
                            ? zeros == 0 && !table.gaps().isEmpty()
                                    ? Water.whereMissing("it is the height of the land")
                                    : Water.where("<= 0", "it is the height of the land")
                            : Water.where("> 0", "it is a depth with no value below 0"));
        } else if (positive.equals("down")
                || (positive.isEmpty() && text("standard_name").startsWith("sea_floor_depth"))) {
            return Optional.of(Water.where("> 0", "the file says that it is positive downwards"));
        } else if (positive.equals("up") || (height && !depth)) {
            return Optional.of(Water.where("< 0", "it is a height, which is negative at sea"));
        }
        boolean marksBelow = below.getMin() == below.getMax();
        if (marksBelow != (above.getMin() == above.getMax()) && (depth || !marksBelow)) {
            return Optional.of(
                    Water.where(marksBelow ? "> 0" : "< 0", "its one value of the other sign marks the land"));
        } else if (depth || marksBelow) {
            throw ask("has values of both signs, and no attribute positive to say which way is down");
        }
        return Optional.of(Water.where("< 0", "relief is negative at sea"));
    }

    private Water byNumbers(Consumer<String> warnings) {
        int gaps = table.gaps().cardinality();
        int cells = table.values().length;
        boolean isMask = name.contains("mask") || (variable.isEmpty() && gaps <= zeros);
        if (gaps > 0 && !(isMask && zeros > 0) && (variable.isPresent() || gaps > cells / 100)) {
            return Water.wherePresent("models leave their output missing on land");
        } else if (variable.isEmpty() && below.getCount() > cells / 20) {
            if (above.getCount() > 0) {
                warnings.accept(file.name() + ": the numbers have both signs, and are taken for heights; if they are"
                        + " depths, add --water '> 0'");
            }
            return Water.where("< 0", "relief is negative at sea");
        } else if (below.getCount() == 0 || variable.isEmpty() || (isMask && above.getCount() > 0)) {
            if (isMask && variable.isPresent() && above.getCount() == cells && distinct.size() == 2) {
                throw ask("does not say which of its two values is the sea");
            }
            if (variable.isPresent() && !isMask && zeros > 0) {
                warnings.accept(file.name() + ": " + name
                        + " is no mask, and may be 0 at sea too, as a cover of ice"
                        + " is; check the map, or name the model's mask");
            }
            return Water.where(
                    "> 0",
                    above.getCount() == cells
                            ? "no cell is 0 or missing"
                            : "nothing says otherwise, and models put 0 on land");
        } else if (zeros > cells / 100 && !isMask) {
            return Water.where("!= 0", "models put 0 on land");
        }
        throw ask("does not say where the sea is");
    }

    private BadInputException ask(String problem) {
        String values = distinct.size() <= FEW_VALUES
                ? "its values are "
                        + Wording.list(distinct.stream().map(Wording::number).toList())
                : "its values go from " + Wording.number(Math.min(below.getMin(), zeros > 0 ? 0 : above.getMin()))
                        + " to " + Wording.number(Math.max(above.getMax(), zeros > 0 ? 0 : below.getMax()));
        return file.error(Wording.printable(variable.map(Variable::name).orElse("the table")) + " " + problem + "; "
                + values + ", so say which are water, as in --water '> 0' or --water '== 0'");
    }
}
