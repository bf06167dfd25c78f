package org.ballastsim.formats.internal.trace;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.process.Executables;

/** Names the addresses from which MPI was called, with the help of addr2line where that is installed. */
final class Symbols {
    /** A place in a program or a library, and the name that the loader had for it, if any. */
    record Address(String object, long offset, String symbol) {
        String key() {
            return object + "+" + Long.toHexString(offset);
        }
    }

    private static final Pattern OF_MPI = Pattern.compile(".*/(libmpi[^/]*|libfmpi[^/]*|mpi4py/.*)");

    /** For each address, its function and its line in turn, and again for each function that it is inlined in. */
    private final Map<String, List<String>> names = new HashMap<>();

    /** Reads what {@link #lookUp} gave. */
    Symbols(String table) {
        table.lines()
                .map(line -> List.of(line.split("\t")))
                .filter(row -> !row.isEmpty())
                .forEach(row -> names.put(row.get(0), row.subList(1, row.size())));
    }

    /** A line for each address that has a name. */
    static String lookUp(Collection<List<Address>> sites) {
        var table = new StringBuilder();
        sites.stream()
                .flatMap(List::stream)
                .distinct()
                .collect(Collectors.groupingBy(Address::object, TreeMap::new, Collectors.toList()))
                .forEach((object, addresses) -> {
                    List<String> command = Stream.concat(
                                    Stream.of("addr2line", "-a", "-f", "-i", "-s", "-C", "-e", object),
                                    addresses.stream().map(address -> Long.toHexString(address.offset)))
                            .toList();
                    Optional<String> answer =
                            new File(object).isFile() && !OF_MPI.matcher(object).matches()
                                    ? Executables.ask(command.toArray(String[]::new))
                                    : Optional.empty();
                    answer.stream()
                            .flatMap(String::lines)
                            .dropWhile(line -> !line.startsWith("0x"))
                            .filter(line -> !line.startsWith("addr2line:"))
                            .forEach(line -> table.append(
                                    line.matches("0x\\p{XDigit}+")
                                            ? "\n" + object + "+" + line.replaceFirst("0x0*(?=.)", "")
                                            : "\t" + line));
                });
        return table.toString();
    }

    /** The callers outside MPI. Calls from one line are the same, however many copies the compiler has made. */
    List<Trace.Frame> frames(List<Address> site) {
        List<Trace.Frame> frames = new ArrayList<>();
        List<String> objects = new ArrayList<>();
        site.stream()
                .dropWhile(address -> OF_MPI.matcher(address.object).matches())
                .forEach(address -> {
                    List<String> known = names.getOrDefault(address.key(), List.of());
                    for (int n = 0; n == 0 || n + 1 < known.size(); n += 2) {
                        String line = known.size() < 2 ? "" : known.get(n + 1).replaceAll("^.*:| .*$", "");
                        boolean hasLine = line.matches("[1-9]\\d*");
                        // In a library that has been stripped, addr2line gives the nearest name, whether or not it is
                        // the right one.
                        boolean isNamed = known.size() > 1
                                && !known.get(n).equals("??")
                                && (hasLine || !address.symbol.isEmpty() || !address.object.contains(".so"));
                        objects.add(new File(address.object).getName());
                        frames.add(new Trace.Frame(
                                plain(isNamed ? known.get(n) : address.symbol), hasLine ? line : address.key()));
                    }
                });
        // A function with no name goes by that of its caller in the same file, or else by the file's.
        for (int n = frames.size() - 1; n >= 0; n--) {
            if (frames.get(n).function().isEmpty()) {
                boolean inSameFile = n + 1 < frames.size() && objects.get(n + 1).equals(objects.get(n));
                frames.set(
                        n,
                        new Trace.Frame(
                                inSameFile ? frames.get(n + 1).function() : objects.get(n),
                                frames.get(n).place()));
            }
        }
        return frames;
    }

    /** A function's name as its author wrote it, without arguments, namespaces and what compilers add. */
    static String plain(String function) {
        String name = function.replace("(anonymous namespace)::", "");
        for (String before = ""; !name.equals(before); name = name.replaceAll("<[^<>]*>", "")) {
            before = name;
        }
        return name.replaceFirst("\\(.*", "")
                .replaceFirst("^.*( |::|_MOD_|_mp_)(?=.)", "")
                .replaceFirst("(?<=.)(\\..*|_+)$", "")
                .replace("MAIN", "main");
    }
}
