package org.ballastsim.formats.internal.field;

import java.util.OptionalInt;
import org.ballastsim.simulator.input.Setting;

/**
 * Which of the fields in a file is meant.
 *
 * @param field the keys that name it
 * @param record a time, from 0
 * @param level a layer, from 0
 */
public record FieldSelection(Setting field, OptionalInt record, OptionalInt level) {}
