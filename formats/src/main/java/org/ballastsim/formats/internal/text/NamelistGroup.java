package org.ballastsim.formats.internal.text;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The scalars of one group of a namelist, by their keys in lower case. */
public final class NamelistGroup {
    private final Function<String, Optional<Setting>> values;

    /** Other files than namelists give values in Fortran's way too. */
    public NamelistGroup(Function<String, Optional<Setting>> values) {
        this.values = values;
    }

    public Optional<Setting> find(String key) {
        return values.apply(key);
    }

    /** These values, and another group's for the keys that this one lacks. */
    public NamelistGroup or(NamelistGroup defaults) {
        return new NamelistGroup(key -> find(key).or(() -> defaults.find(key)));
    }

    public String text(String key, String otherwise) {
        return find(key).map(Setting::text).orElse(otherwise);
    }

    /** Fortran lets an exponent that has a sign go without its letter, as in 1.8+3. */
    public static double number(Setting value) {
        String usual = value.text().replaceFirst("(?<=[\\d.])(?:[qQ]|(?=[+-]))", "e");
        double number = Numbers.parse(usual).orElse(Double.NaN);
        if (!Double.isFinite(number)) {
            throw value.error(Wording.quote(value.text()) + " is not a number");
        }
        return number;
    }

    public double number(String key, double otherwise) {
        return find(key).map(NamelistGroup::number).orElse(otherwise);
    }

    public static int whole(Setting value) {
        double number = number(value);
        if (number != Math.rint(number) || Math.abs(number) > Integer.MAX_VALUE) {
            throw value.error("expected a whole number");
        }
        return (int) number;
    }

    /** A whole number. Empty if it is missing or below 1, which models take to mean that they should work it out. */
    public OptionalInt count(String key) {
        return find(key).stream()
                .mapToInt(NamelistGroup::whole)
                .filter(count -> count > 0)
                .findFirst();
    }

    /** A whole number from 1 that the model cannot run without. */
    public int require(String key, InputFile file) {
        return count(key)
                .orElseThrow(() -> find(key)
                        .map(value -> value.error("expected a whole number from 1 up"))
                        .orElseGet(() -> file.error("it does not set " + key + "; is the file whole?")));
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
