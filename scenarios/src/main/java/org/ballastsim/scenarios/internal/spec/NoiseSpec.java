package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Optional;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Noise;

/** A machine's disturbances, and how many runs to make, each with the next seed. */
record NoiseSpec(
        Setting seed,
        Setting seeds,
        Optional<Setting> jitter,
        Optional<Interruptions> interruptions,
        Optional<SlowNodes> slowNodes,
        Setting background) {
    /** Each rank is kept from its work for so long, at such intervals. */
    record Interruptions(Place place, Setting every, Setting length) {}

    /** This share of the nodes takes so much longer over its work. */
    record SlowNodes(Setting share, Setting slowdown) {}

    static void checkKeys(Setting noise) {
        noise.allowOnly(List.of("jitter", "interruptions", "slow_nodes", "background", "seed", "seeds"));
        noise.getOr("interruptions", "").allowOnly(List.of("every", "length"));
        noise.getOr("slow_nodes", "").allowOnly(List.of("share", "slowdown"));
    }

    static NoiseSpec read(Setting noise) {
        return new NoiseSpec(
                noise.getOr("seed", "1"),
                noise.getOr("seeds", "5"),
                noise.find("jitter"),
                noise.find("interruptions")
                        .map(keys -> new Interruptions(keys.place(), keys.require("every"), keys.require("length"))),
                noise.find("slow_nodes").map(keys -> new SlowNodes(keys.require("share"), keys.require("slowdown"))),
                noise.getOr("background", "0"));
    }

    Noise evaluate(Scope scope) {
        long period =
                interruptions.map(given -> LinkSpec.time(given.every, scope)).orElse(1L);
        long pause =
                interruptions.map(given -> LinkSpec.time(given.length, scope)).orElse(0L);
        if (pause >= period) {
            throw new BadInputException(
                    interruptions.orElseThrow().place,
                    "length has to be less than every, or no work would ever be done");
        }
        return new Noise(
                scope.count(seed, 0),
                jitter.map(given -> share(given, scope)).orElse(0.0),
                period,
                pause,
                slowNodes.map(given -> share(given.share, scope)).orElse(0.0),
                slowNodes.map(given -> slowdown(given.slowdown, scope)).orElse(0.0),
                LinkSpec.time(background, scope));
    }

    private static double share(Setting value, Scope scope) {
        double share = scope.amount(value, Quantity.NUMBER);
        if (share > 1) {
            throw value.error("this is a share, so it is at most 100%; did you mean " + Wording.number(share) + "%?");
        }
        return share;
    }

    /** A bare 2 could mean 2%, twice as long, or three times. */
    private static double slowdown(Setting value, Scope scope) {
        double more = scope.amount(value, Quantity.NUMBER);
        if (more >= 1 && value.text().matches("[\\d.\\s]+")) {
            throw value.error("write this in percent; 100% is twice as long");
        }
        return more;
    }
}
