package org.ballastsim.scenarios;

/** What became of one variant. */
public sealed interface Outcome permits Prediction, Failure {
    /** The variant's name. */
    String name();
}
