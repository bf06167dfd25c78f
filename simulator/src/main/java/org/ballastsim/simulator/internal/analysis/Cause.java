package org.ballastsim.simulator.internal.analysis;

/**
 * The waiting that one phase on one rank causes, in seconds divided by the number of ranks.
 *
 * @param path the phase
 * @param rank the rank
 * @param shortTerm the waiting of the ranks that it holds up itself
 * @param longTerm the waiting that those ranks then pass on
 */
public record Cause(String path, int rank, double shortTerm, double longTerm) {
    public double total() {
        return shortTerm + longTerm;
    }
}
