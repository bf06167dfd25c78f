package org.ballastsim.report.internal.writer;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What the JSON reports share. */
public final class Json {
    private static final int VERSION = 1;

    /** Writes the keys of an object. */
    @FunctionalInterface
    public interface Content {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    /** One indented object that starts with the version of the format. */
    public static void document(PrintWriter out, Content content) {
        var printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        object(out, printer, json -> {
            json.writeNumberField("version", VERSION);
            content.write(json);
        });
    }

    /** One object on one line, in ASCII. */
    public static void compact(PrintWriter out, Content content) {
        object(out, null, content);
    }

    private static void object(PrintWriter out, @Nullable DefaultPrettyPrinter printer, Content content) {
        var factory = new JsonFactoryBuilder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .configure(JsonWriteFeature.ESCAPE_NON_ASCII, printer == null)
                .build();
        try (JsonGenerator json = factory.createGenerator(out)) {
            json.setPrettyPrinter(printer);
            json.writeStartObject();
            content.write(json);
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.println();
    }

    public static void strings(JsonGenerator json, String key, List<String> values) throws IOException {
        json.writeFieldName(key);
        json.writeArray(values.toArray(String[]::new), 0, values.size());
    }

    public static void number(JsonGenerator json, String key, double value) throws IOException {
        number(json, key, OptionalDouble.of(value));
    }

    /** Null if it is empty. */
    public static void number(JsonGenerator json, String key, OptionalDouble value) throws IOException {
        json.writeFieldName(key);
        if (value.isPresent() && Double.isFinite(value.getAsDouble())) {
            json.writeNumber(Figures.exact(value.getAsDouble()));
        } else {
            json.writeNull();
        }
    }

    public static void numbers(JsonGenerator json, String key, int count, IntToDoubleFunction value)
            throws IOException {
        json.writeArrayFieldStart(key);
        for (int n = 0; n < count; n++) {
            json.writeNumber(Figures.exact(value.applyAsDouble(n)));
        }
        json.writeEndArray();
    }
}
