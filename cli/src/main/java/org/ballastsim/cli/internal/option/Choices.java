package org.ballastsim.cli.internal.option;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.ballastsim.simulator.internal.Wording;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Options that take one of a few words. */
public final class Choices {
    private Choices() {}

    /** Lets the constants of an enum be named in lower case, with the nearest offered for a misspelling. */
    public static <E> void register(CommandLine commandLine, Class<E> type) {
        commandLine.registerConverter(type, word -> parse(type, word));
    }

    private static <E> E parse(Class<E> type, String word) {
        List<String> words = Arrays.stream(type.getEnumConstants())
                .map(choice -> ((Enum<?>) choice).name().toLowerCase(Locale.ROOT))
                .toList();
        int index = words.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new TypeConversionException(Wording.unknown(
                    type.getSimpleName().replaceFirst(".+(?=[A-Z])", "").toLowerCase(Locale.ROOT), word, words));
        }
        return type.getEnumConstants()[index];
    }
}
