package org.ballastsim.cli.internal.option;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.ballastsim.simulator.internal.Wording;
import picocli.CommandLine.TypeConversionException;

/** Options that take one of a few words. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        List<String> words = Arrays.stream(type.getEnumConstants())
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = words.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new TypeConversionException(Wording.unknown(
                    type.getSimpleName().replaceFirst(".+(?=[A-Z])", "").toLowerCase(Locale.ROOT), word, words));
        }
        return type.getEnumConstants()[index];
    }
}
