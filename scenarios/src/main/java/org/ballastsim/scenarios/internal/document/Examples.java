package org.ballastsim.scenarios.internal.document;

import java.util.List;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The built-in scenarios. */
public final class Examples {
    public static final List<String> NAMES =
            List.of("sea-ice", "sea-ice-tuned", "ocean", "unstructured", "daylight", "coupled");

    private Examples() {}

    public static InputFile file(String name) {
        if (!NAMES.contains(name)) {
            throw new BadInputException(Wording.unknown("example", name, NAMES));
        }
        return InputFile.builtIn(name + ".yaml");
    }

    /** The file that a setting names, or if there is none the example of that name. */
    public static InputFile orFile(Setting name) {
        InputFile file = InputFile.namedBy(name);
        return !file.exists() && NAMES.contains(name.text()) ? file(name.text()) : file;
    }
}
