package org.ballastsim.validation.internal.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.fitting.PolynomialCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoints;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * A link's values by message size, such that the timing rules give the times that were measured. Units are seconds and
 * bytes.
 *
 * @param samples the measurements, by rising size
 * @param eagerLimit the largest size that did not wait for its receiver; infinite if none did
 * @param ranges the values, by rising size
 */
public record FittedLink(List<ExchangeTimes> samples, double eagerLimit, List<Range> ranges) {
    /** A range goes on while its lines meet every sample this closely, as a share of the sample's time. */
    private static final double TOLERANCE = 0.05;

    /** A cost for each message and one for each byte. Neither is negative. */
    public record Line(double fixed, double perByte) {
        double at(double bytes) {
            return fixed + perByte * bytes;
        }

        /** Least squares on the relative error. Where that gives a negative term, the other is fitted alone. */
        static Line through(List<ExchangeTimes> samples, ToDoubleFunction<ExchangeTimes> value) {
            if (samples.size() > 1) {
                var points = new WeightedObservedPoints();
                samples.forEach(sample -> points.add(
                        Math.pow(samples.get(0).time() / sample.time(), 2),
                        sample.bytes() / samples.get(0).bytes(),
                        value.applyAsDouble(sample) / samples.get(0).time()));
                double[] terms = PolynomialCurveFitter.create(1).fit(points.toList());
                if (terms[0] >= 0 && terms[1] >= 0) {
                    return new Line(
                            terms[0] * samples.get(0).time(),
                            terms[1] * samples.get(0).time() / samples.get(0).bytes());
                } else if (terms[1] < 0) {
                    return new Line(mean(samples, value), 0);
                }
            } else if (samples.get(0).bytes() < 4096) {
                return new Line(mean(samples, value), 0);
            }
            return new Line(0, mean(samples, sample -> value.applyAsDouble(sample) / sample.bytes()));
        }

        private static double mean(List<ExchangeTimes> samples, ToDoubleFunction<ExchangeTimes> value) {
            return samples.stream().mapToDouble(value).average().orElseThrow();
        }
    }

    /** From one size upwards, the sender's and the receiver's overheads, and the time that a message is under way. */
    public record Range(double from, Line sending, Line receiving, Line flight) {}

    public static FittedLink of(List<ExchangeTimes> samples) {
        int eager = samples.size();
        while (eager > 0 && samples.get(eager - 1).handshake()) {
            eager--;
        }
        double limit = eager == samples.size()
                ? Double.POSITIVE_INFINITY
                : eager == 0 ? 0 : samples.get(eager - 1).bytes();
        List<Range> ranges = new ArrayList<>();
        for (int first = 0, end; first < samples.size(); first = end) {
            double from = first == 0
                    ? 0
                    : first == eager
                            ? limit + 1
                            : Math.rint(Math.sqrt(samples.get(first - 1).bytes()
                                    * samples.get(first).bytes()));
            int last = first < eager ? eager : samples.size();
            end = first + 1;
            while (end < last && fits(samples.subList(first, end + 1), limit)) {
                end++;
            }
            ranges.add(range(from, samples.subList(first, end), limit));
        }
        return new FittedLink(samples, limit, ranges);
    }

    /** The overheads were measured apart, and may not leave room for each other; the whole is what has to be right. */
    private static double receiving(ExchangeTimes sample) {
        return Math.min(sample.receiving(), sample.time() - sample.posting());
    }

    private static Range range(double from, List<ExchangeTimes> samples, double eagerLimit) {
        Line sending = Line.through(samples, ExchangeTimes::posting);
        Line rest = Line.through(samples, sample -> sample.time() - sample.posting() - receiving(sample));
        // With a handshake, a message leaves at max(o, L), so whatever exceeds o is paid twice.
        double overhead = sending.at(samples.get(samples.size() / 2).bytes());
        double latency = samples.get(0).bytes() > eagerLimit
                ? Math.min(rest.fixed(), (rest.fixed() + overhead) / 2)
                : rest.fixed();
        return new Range(
                from, sending, Line.through(samples, FittedLink::receiving), new Line(latency, rest.perByte()));
    }

    private static boolean fits(List<ExchangeTimes> samples, double eagerLimit) {
        Range range = range(0, samples, eagerLimit);
        return samples.stream()
                .allMatch(sample -> Math.abs(time(range, sample.bytes(), eagerLimit) / sample.time() - 1) <= TOLERANCE
                        && Math.abs(range.receiving.at(sample.bytes()) - receiving(sample))
                                <= 3 * TOLERANCE * sample.time());
    }

    private static double time(Range range, double bytes, double eagerLimit) {
        return Math.max(range.sending.at(bytes), bytes > eagerLimit ? range.flight.fixed() : 0)
                + range.flight.at(bytes)
                + range.receiving.at(bytes);
    }

    /** The fit as the engines take it. */
    Link link() {
        List<Link.Tier> tiers = ranges.stream()
                .map(range -> new Link.Tier(
                        range.from, link(range, List.of()), 1 / range.sending.perByte, 1 / range.receiving.perByte))
                .toList();
        return link(ranges.get(0), tiers);
    }

    private Link link(Range range, List<Link.Tier> tiers) {
        return new Link(
                Picoseconds.of(range.flight.fixed),
                1 / range.flight.perByte,
                Picoseconds.of(range.sending.fixed),
                Picoseconds.of(range.receiving.fixed),
                eagerLimit,
                tiers);
    }

    /** What the fit gives for a two-way exchange. */
    public double time(double bytes) {
        return time(
                ranges.stream()
                        .filter(range -> range.from <= bytes)
                        .reduce((lower, higher) -> higher)
                        .orElseThrow(),
                bytes,
                eagerLimit);
    }
}
