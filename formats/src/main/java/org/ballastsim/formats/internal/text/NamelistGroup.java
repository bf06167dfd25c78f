package org.ballastsim.formats.internal.text;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The scalars of one group of a namelist, by their keys in lower case. */
public final class NamelistGroup {
    private final Function<String, Optional<Setting>> values;

    NamelistGroup(Function<String, Optional<Setting>> values) {
        this.values = values;
    }

    public Optional<Setting> find(String key) {
        return values.apply(key);
    }

    public String text(String key, String otherwise) {
        return find(key).map(Setting::text).orElse(otherwise);
    }

    /** Fortran lets an exponent that has a sign go without its letter, as in 1.8+3. */
    public double number(String key, double otherwise) {
        return find(key)
                .map(value -> {
                    String usual = value.text().replaceFirst("(?<=[\\d.])(?:[qQ]|(?=[+-]))", "e");
                    double number = Numbers.parse(usual).orElse(Double.NaN);
                    if (!Double.isFinite(number)) {
                        throw value.error(Wording.quote(value.text()) + " is not a number");
                    }
                    return number;
                })
                .orElse(otherwise);
    }

    /** A whole number. Empty if it is missing or below 1, which models take to mean that they should work it out. */
    public OptionalInt count(String key) {
        double number = number(key, 0);
        if (number != Math.rint(number) || number > Integer.MAX_VALUE) {
            throw find(key).orElseThrow().error("expected a whole number");
        }
        return number < 1 ? OptionalInt.empty() : OptionalInt.of((int) number);
    }

    public boolean isOn(String key, boolean otherwise) {
        return find(key)
                .map(value -> {
                    if (!value.text().matches("(?i)\\.?[tf].*")) {
                        throw value.error("expected .true. or .false.");
                    }
                    return value.text().matches("(?i)\\.?t.*");
                })
                .orElse(otherwise);
    }
}
