package org.ballastsim.simulator.internal.schedule;

/**
 * The phase that a step belongs to: its path, such as {@code evp/velocity}, its type, such as {@code halo}, and the
 * ranks that go through it.
 */
public record PhaseLabel(String path, String type, RankSet ranks) {
    public PhaseLabel(String path, String type) {
        this(path, type, RankSet.ALL);
    }
}
