package org.ballastsim.mpi.internal.rank;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.simulator.internal.RunFailure;

/** Turns ranks' jobs and results into bytes and back. Both ends are this program, so Java's own form will do. */
public final class Serialization {
    private static final ObjectInputFilter OURS = ObjectInputFilter.Config.createFilter(
            "org.ballastsim.**;it.unimi.dsi.fastutil.**;java.lang.*;java.util.*;!*");

    private Serialization() {}

    public static byte[] write(Serializable content) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    public static <T> T read(Class<T> type, byte[] serialized) {
        try (var in = new ObjectInputStream(new ByteArrayInputStream(serialized))) {
            in.setObjectInputFilter(OURS);
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException failure) {
            throw new RunFailure("the ranks do not understand each other; do all run the same Ballast? " + failure);
        }
    }

    /** Writes the bytes of so many ranks to a file. */
    public static void store(Path file, int ranks, IntFunction<byte[]> byRank) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (int rank = 0; rank < ranks; rank++) {
                byte[] serialized = byRank.apply(rank);
                out.writeInt(serialized.length);
                out.write(serialized);
            }
        }
    }

    public static List<byte[]> load(Path file, int ranks) throws IOException {
        List<byte[]> serialized = new ArrayList<>();
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            while (serialized.size() < ranks) {
                serialized.add(in.readNBytes(in.readInt()));
            }
        }
        return serialized;
    }
}
