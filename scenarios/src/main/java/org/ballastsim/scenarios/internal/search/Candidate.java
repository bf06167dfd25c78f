package org.ballastsim.scenarios.internal.search;

import java.util.Map;

/**
 * A configuration that was simulated. Its nodes are those that are charged for.
 *
 * @param index its place among the candidates; -1 for the variant as it stands
 * @param settings the keys that were varied, with their values as YAML
 * @param fingerprint the same for all candidates that give the same run
 * @param time the seconds for as much model time as the variant covers
 */
public record Candidate(
        int index, Map<String, String> settings, String fingerprint, int ranks, int nodes, int idleCores, double time) {
    public double nodeHours() {
        return nodes * time / 3600;
    }

    Candidate taking(double seconds) {
        return new Candidate(index, settings, fingerprint, ranks, nodes, idleCores, seconds);
    }

    Candidate marked(String digest) {
        return new Candidate(index, settings, digest, ranks, nodes, idleCores, time);
    }
}
