package org.ballastsim.simulator.internal.expression;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A word that may follow a number. Its factor is decimal, so that {@code 300ns} is the double nearest to 3e-7. */
record Unit(BigDecimal factor, Dimension dimension) {
    private static final Map<String, Unit> ALL = new LinkedHashMap<>();

    static {
        define("ns 1e-9,us 1e-6,ms 1e-3,s 1,min 60,h 3600,d 86400", Dimension.TIME);
        define("B 1,kB 1e3,MB 1e6,GB 1e9,KiB 1024,MiB 1048576,GiB 1073741824", Dimension.SIZE);
    }

    static final Unit PERCENT = new Unit(new BigDecimal("0.01"), Dimension.NUMBER);

    private static void define(String namesAndFactors, Dimension dimension) {
        for (String unit : namesAndFactors.split(",", -1)) {
            String[] parts = unit.split(" ", -1);
            ALL.put(parts[0], new Unit(new BigDecimal(parts[1]), dimension));
        }
    }

    static Optional<Unit> named(String word) {
        // The micro sign and the Greek letter look alike, and keyboards give either.
        return Optional.ofNullable(ALL.get(word.replace('µ', 'u').replace('μ', 'u')));
    }

    static Set<String> names() {
        return ALL.keySet();
    }

    Unit per(Unit other) {
        return new Unit(
                factor.divide(other.factor, MathContext.DECIMAL128), dimension.times(other.dimension.inverse()));
    }
}
