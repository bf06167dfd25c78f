package org.ballastsim.models.internal.drivers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/** The order of the MCT driver of CESM and E3SM, as {@code cime_run} in {@code cime_comp_mod.F90} has it. */
final class MctSequence {
    static final String USUAL = "RASM_OPTION1";

    private static final List<String> OPTIONS = List.of(
            "CESM1_ORIG",
            "CESM1_ORIG_TIGHT",
            "CESM1_MOD",
            "CESM1_MOD_TIGHT",
            USUAL,
            "RASM_OPTION2",
            "NUOPC",
            "NUOPC_TIGHT");

    private final ToIntFunction<String> every;
    private final List<Sequence.Entry> entries = new ArrayList<>();

    private MctSequence(ToIntFunction<String> every) {
        this.every = every;
    }

    /**
     * Reads the order and the intervals from the variables of a case. The atmosphere has so many couplings a day unless
     * they say.
     */
    static Sequence of(NamelistGroup values, int usualCouplings) {
        double days = Objects.requireNonNull(Map.of("hour", 1.0 / 24, "day", 1.0, "year", 365.0, "decade", 3650.0)
                .get(values.find("NCPL_BASE_PERIOD")
                        .map(period -> period.oneOf("period", List.of("hour", "day", "year", "decade")))
                        .orElse("day")));
        int air = values.count("ATM_NCPL").orElse(usualCouplings);
        int most = Stream.of("LND", "ICE", "OCN", "ROF", "GLC", "WAV")
                .mapToInt(name -> values.count(name + "_NCPL").orElse(1))
                .reduce(air, Math::max);
        ToIntFunction<String> every = name -> {
            String key = name.toUpperCase(Locale.ROOT) + "_NCPL";
            int count = values.count(key).orElse(air);
            if (most % count != 0) {
                throw values.find(key)
                        .or(() -> values.find("ATM_NCPL"))
                        .map(value -> value.error("the driver stops unless this divides"
                                + " the largest count of couplings, which is " + most))
                        .orElseGet(() -> new BadInputException("ATM_NCPL is not set"));
            }
            return most / count;
        };
        String option = values.find("CPL_SEQ_OPTION")
                .map(given -> given.oneOf("order", OPTIONS))
                .orElse(USUAL);
        return new Sequence(days * Sequence.DAY / most, new MctSequence(every).step(option));
    }

    /** The coupler does half of its work at the start, and half before it sends to the atmosphere. */
    private List<Sequence.Entry> step(String option) {
        boolean tight = option.endsWith("_TIGHT");
        boolean late = option.equals("RASM_OPTION2");
        entries.add(Sequence.Entry.run("cpl", 1, 0));
        send(late ? "lnd ice wav rof iac" : "ocn lnd ice wav rof iac");
        run(tight ? "iac ice lnd rof wav ocn" : "iac ice lnd rof wav");
        receive(tight ? "ocn iac lnd" : "iac lnd");
        send("glc");
        receive("rof ice");
        if (late) {
            send("ocn");
        }
        entries.add(Sequence.Entry.run("cpl", 1, 0));
        send("atm");
        run(tight ? "atm glc" : "ocn atm glc");
        receive(tight ? "wav glc atm" : "wav glc atm ocn");
        return entries;
    }

    /** The ocean starts in the first step of its interval, and any other component in the last. */
    private int start(String name) {
        return name.equals("ocn") ? 0 : every.applyAsInt(name) - 1;
    }

    private void send(String names) {
        Wording.words(names)
                .forEach(
                        name -> entries.add(Sequence.Entry.exchange("cpl", name, every.applyAsInt(name), start(name))));
    }

    private void run(String names) {
        Wording.words(names)
                .forEach(name -> entries.add(Sequence.Entry.run(name, every.applyAsInt(name), start(name))));
    }

    private void receive(String names) {
        Wording.words(names)
                .forEach(name -> entries.add(
                        Sequence.Entry.exchange(name, "cpl", every.applyAsInt(name), every.applyAsInt(name) - 1)));
    }
}
