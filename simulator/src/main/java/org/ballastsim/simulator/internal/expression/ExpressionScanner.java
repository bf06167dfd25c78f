package org.ballastsim.simulator.internal.expression;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads the words, numbers and symbols of an expression from left to right. */
final class ExpressionScanner {
    private static final Pattern NUMBER = Pattern.compile("(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,4}+)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+");

    /** A % is a unit where no operand follows it. A sign with a blank after it starts no operand. */
    private static final Pattern PERCENT = Pattern.compile("%(?=\\s*+(?:$|[),*/^<>=!%]|[+-]\\s|(?:and|or)\\b))");

    /** Far more digits than a double holds; reading a million of them as a decimal would take minutes. */
    private static final int LONGEST_NUMBER = 400;

    private final Setting expression;
    private final String text;
    private int position;

    ExpressionScanner(Setting expression) {
        this.expression = expression;
        text = expression.text();
    }

    static boolean isWord(String text) {
        return WORD.matcher(text).matches();
    }

    boolean atEnd() {
        while (position < text.length()
                && (Character.isWhitespace(text.charAt(position)) || Character.isSpaceChar(text.charAt(position)))) {
            position++;
        }
        return position == text.length();
    }

    boolean sees(String symbol) {
        if (atEnd()) {
            return false;
        }
        return Character.isLetter(symbol.charAt(0))
                ? peek(WORD).filter(symbol::equals).isPresent()
                : text.startsWith(symbol, position);
    }

    boolean take(String symbol) {
        boolean found = sees(symbol);
        position += found ? symbol.length() : 0;
        return found;
    }

    Optional<String> takeWord() {
        return take(WORD);
    }

    /** A number and its unit, if one starts here. */
    Optional<Term> takeNumber() {
        return take(NUMBER).map(digits -> {
            if (digits.length() > LONGEST_NUMBER) {
                throw expression.error("the number " + Wording.quote(digits) + " has too many digits");
            }
            var value = new BigDecimal(digits);
            Unit unit = takeUnit()
                    .orElse(new Unit(BigDecimal.ONE, value.signum() == 0 ? Dimension.ZERO : Dimension.NUMBER));
            return new Term.Constant(value.multiply(unit.factor()).doubleValue(), unit.dimension());
        });
    }

    private Optional<Unit> takeUnit() {
        if (take(PERCENT).isPresent()) {
            return Optional.of(Unit.PERCENT);
        }
        if (sees("and") || sees("or")) {
            return Optional.empty();
        }
        return takeWord().map(word -> {
            if (word.matches("[kKMG](?:b|bit|bps)")) {
                throw expression.error(Wording.quote(word)
                        + " looks like bits, but sizes are in bytes; 100 gigabits a second are 12.5GB/s");
            }
            Unit unit = Unit.named(word)
                    .orElseThrow(() -> expression.error("in " + Wording.quote(text) + ", "
                            + Wording.unknown("unit", word, Unit.names()) + " (a product needs a *)"));
            return unit.dimension().equals(Dimension.SIZE) ? perTime(unit) : unit;
        });
    }

    /** The rest of a bandwidth such as {@code GB/s}. After any other unit, a / is a division. */
    private Unit perTime(Unit size) {
        int before = position;
        Optional<Unit> time = (take("/") ? takeWord() : Optional.<String>empty())
                .flatMap(Unit::named)
                .filter(unit -> unit.dimension().equals(Dimension.TIME));
        if (time.isEmpty()) {
            position = before;
        }
        return time.map(size::per).orElse(size);
    }

    private Optional<String> peek(Pattern pattern) {
        if (atEnd()) {
            return Optional.empty();
        }
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        return matcher.lookingAt() ? Optional.of(matcher.group()) : Optional.empty();
    }

    private Optional<String> take(Pattern pattern) {
        Optional<String> found = peek(pattern);
        position += found.map(String::length).orElse(0);
        return found;
    }

    /** Says what was expected here, with the spelling that users of other languages are likely to want. */
    BadInputException expected(String what) {
        if (text.isBlank()) {
            return expression.error("the value is missing");
        }
        String found =
                atEnd() ? "the end" : Wording.quote(text.substring(position)) + " at character " + (position + 1);
        return expression.error("in " + Wording.quote(text) + ", expected " + what + ", but found " + found + hint());
    }

    private String hint() {
        if (atEnd()) {
            return "";
        }
        return switch (text.charAt(position)) {
            case '=' -> "; compare with ==";
            case '&' -> "; write and";
            case '|' -> "; write or";
            case '!' -> "; write not";
            case '*' -> "; a power is ^";
            case '<', '>' -> "; join two comparisons with and";
            case ',' -> "; write numbers with a decimal point, and no separators";
            default -> "";
        };
    }
}
