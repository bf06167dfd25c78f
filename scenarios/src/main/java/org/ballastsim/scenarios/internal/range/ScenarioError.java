package org.ballastsim.scenarios.internal.range;

/**
 * How far the scenario itself is off, whatever its parameters, as standard deviations of the logarithm of a time.
 *
 * @param near for a run much like a measured one; the machine's noise is part of it
 * @param far what each doubling of {@link Traits distance} from the measured runs adds to that, in quadrature
 */
public record ScenarioError(double near, double far) {
    public double variance(double distance) {
        return near * near + far * far * distance * distance;
    }
}
