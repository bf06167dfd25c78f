package org.ballastsim.report.internal.explanation;

/** The parts of the text explanation that are printed on request. */
public enum Section {
    CAUSES,
    TREE,
    KINDS,
    IMBALANCE,
    OPERATIONS,
    RANKS,
    /** All the others. */
    ALL
}
