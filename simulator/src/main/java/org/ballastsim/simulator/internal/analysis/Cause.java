package org.ballastsim.simulator.internal.analysis;

/**
 * The waiting that one phase on one rank causes, in seconds divided by the number of ranks. The short-term part is that
 * of the ranks which it holds up itself, and the long-term part is what those ranks pass on.
 */
public record Cause(String path, int rank, double shortTerm, double longTerm) {
    public double total() {
        return shortTerm + longTerm;
    }
}
