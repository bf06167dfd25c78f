package org.ballastsim.report.internal.writer;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One object of a JSON report, with its keys in the order in which they were put. It also serves as a row of CSV. */
public final class Json {
    private static final int VERSION = 1;

    private final Map<String, @Nullable Object> entries = new LinkedHashMap<>();

    public static Json of(String key, @Nullable Object value) {
        return new Json().put(key, value);
    }

    /** The value may be an optional, which is null if it is empty, or a stream, which is read when it is written. */
    public Json put(String key, @Nullable Object value) {
        entries.put(key, plain(value));
        return this;
    }

    public Json putAll(Map<String, ?> more) {
        more.forEach(this::put);
        return this;
    }

    public Json putAll(Json more) {
        return putAll(more.entries);
    }

    @Nullable
    Object get(String key) {
        return entries.get(key);
    }

    /** A whole number is written without a fraction, and one that is not finite as null. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof OptionalDouble number) {
            return number.isPresent() ? plain(number.getAsDouble()) : null;
        } else if (value instanceof Double number) {
            return !Double.isFinite(number)
                    ? null
                    : number == Math.rint(number) && Math.abs(number) < 1e18 ? (Object) number.longValue() : number;
        } else if (value instanceof BaseStream<?, ?> stream) {
            return (Iterable<@Nullable Object>) () -> (stream instanceof DoubleStream numbers
                            ? numbers.boxed()
                            : stream instanceof IntStream counts ? counts.boxed() : (Stream<?>) stream)
                    .<@Nullable Object>map(Json::plain)
                    .iterator();
        }
        return value instanceof Json object
                ? object.entries
                : value instanceof Optional<?> optional ? plain(optional.orElse(null)) : value;
    }

    /** Prints it indented, after the version of the format. */
    public void print(PrintWriter out) {
        var printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        of("version", VERSION).putAll(this).write(out, printer);
    }

    /** One line of ASCII that can stand in a page. With no {@code <} left in it, no name can end its script element. */
    public String embeddable() {
        var text = new StringWriter();
        write(new PrintWriter(text), null);
        return text.toString().replace("<", "\\u003c");
    }

    private void write(PrintWriter out, @Nullable DefaultPrettyPrinter printer) {
        try (JsonGenerator generator = generator(out, printer == null)) {
            JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).write(entries, generator.setPrettyPrinter(printer));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.println();
    }

    /** For JSON that is too large to hold in memory. Closing the generator leaves the writer open. */
    public static JsonGenerator generator(PrintWriter out, boolean inAscii) throws IOException {
        return new JsonFactoryBuilder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .configure(JsonWriteFeature.ESCAPE_NON_ASCII, inAscii)
                .build()
                .createGenerator(out);
    }
}
