package org.ballastsim.formats.internal.field;

import java.util.OptionalInt;
import org.ballastsim.simulator.input.Setting;

/** Picks one field from a file: the keys that name the file, and a record and a level, which count from 0. */
public record FieldSelection(Setting field, OptionalInt record, OptionalInt level) {}
