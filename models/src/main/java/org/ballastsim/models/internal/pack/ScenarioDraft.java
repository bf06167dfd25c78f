package org.ballastsim.models.internal.pack;

/** A first scenario as YAML, with its guesses marked in comments, and a sentence on which cells it takes for water. */
public record ScenarioDraft(String yaml, String water) {}
