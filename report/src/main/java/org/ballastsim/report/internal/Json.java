package org.ballastsim.report.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;

/** What the JSON reports share. */
final class Json {
    private static final int VERSION = 1;

    /** Writes the keys of an object. */
    @FunctionalInterface
    interface Content {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    /** One object that starts with the version of the format. */
    static void document(PrintWriter out, Content content) {
        var factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(out)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            content.write(json);
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.println();
    }

    static void number(JsonGenerator json, String key, double value) throws IOException {
        number(json, key, OptionalDouble.of(value));
    }

    /** Null if it is empty. */
    static void number(JsonGenerator json, String key, OptionalDouble value) throws IOException {
        json.writeFieldName(key);
        if (value.isPresent() && Double.isFinite(value.getAsDouble())) {
            json.writeNumber(Figures.exact(value.getAsDouble()));
        } else {
            json.writeNull();
        }
    }

    static void numbers(JsonGenerator json, String key, int count, IntToDoubleFunction value) throws IOException {
        json.writeArrayFieldStart(key);
        for (int n = 0; n < count; n++) {
            json.writeNumber(Figures.exact(value.applyAsDouble(n)));
        }
        json.writeEndArray();
    }
}
