package org.ballastsim.scenarios;

/** Hears from a study while it runs. */
public interface Monitor {
    /** Something that the user should know, though the study goes on. Each is given once. */
    default void warning(String warning) {}

    /** How much of a task, such as {@code simulating "today"}, is done, from 0 to 1. Calls may come very often. */
    default void progress(String task, double done) {}
}
