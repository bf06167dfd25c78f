package org.ballastsim.formats.internal.netcdf;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** An open NetCDF file, with its global attributes and those of its variables that hold numbers. */
public record NetCdf(InputFile file, Map<String, Variable> variables, Map<String, Object> attributes) {
    public static boolean isOne(InputFile file) {
        return file.head().matches("(?s)(CDF[\\x01\\x02\\x05]|\\x89HDF).*");
    }

    /** Its variables can be read only until the reader returns. */
    public static <T> T read(InputFile file, Function<NetCdf, T> reader) {
        return file.readAtRandom(channel -> {
            var magic = ByteBuffer.allocate(4);
            channel.read(magic);
            String start = new String(magic.array(), StandardCharsets.ISO_8859_1);
            if (start.matches("CDF[\\x01\\x02\\x05]")) {
                return reader.apply(new ClassicReader(file, channel, start.charAt(3)).open());
            } else if (start.equals("\u0089HDF")) {
                return HdfReader.read(file, channel.position(0), reader);
            }
            throw file.error(
                    start.equals("vers")
                            ? "this is not NetCDF; if it is a Git LFS pointer, fetch the file itself"
                            : "this is not a NetCDF file; for text or raw binary, leave out variable");
        });
    }

    public Optional<Variable> find(String name) {
        return Optional.ofNullable(variables.get(name));
    }

    /** The numbers of a global attribute; none if it is missing. */
    public double[] numbers(String attribute) {
        return attributes.get(attribute) instanceof double[] numbers ? numbers : new double[0];
    }

    /** The text of a global attribute; empty if it is missing. */
    public String text(String attribute) {
        return attributes.get(attribute) instanceof String text ? text.strip() : "";
    }

    /** The variable, or a refusal that lists those that there are. */
    public Variable require(String name, Place place) {
        return find(name)
                .orElseThrow(() -> new BadInputException(
                        place,
                        file.name() + " has no variable " + Wording.quote(name)
                                + Wording.nearest(name, variables.keySet())
                                        .map(near -> " (did you mean " + near + "?)")
                                        .orElse("")
                                + "; it has " + listing()));
    }

    public String listing() {
        return variables.isEmpty()
                ? "none with numbers"
                : Wording.printable(variables.keySet().stream().limit(200).collect(Collectors.joining(", ")));
    }
}
