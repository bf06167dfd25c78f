package org.ballastsim.models.internal.nemo;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.partitioners.internal.tiling.Tiling;

/**
 * What {@code layout.dat} lists. Its sizes include the halos.
 *
 * @param size {@code jpiglo} and {@code jpjglo}
 * @param listed all the ranks' subdomains, or in NEMO 5 only the first and the last few
 */
record NemoSubdomains(InputFile file, int ranks, int levels, List<Integer> size, List<Subdomain> listed) {
    /** Along x and y, the cells of the subdomains before it, and its own with their halos. */
    record Subdomain(List<Integer> offset, List<Integer> size) {}

    private static final Pattern NUMBERS = Pattern.compile("[\\s\\d-]*\\d\\s*");

    static NemoSubdomains read(Path path) {
        InputFile file = InputFile.of(path);
        List<String> lines = file.readText(
                text -> text.lines().map(line -> line.replaceAll("\\h", " ")).toList());
        List<Integer> totals = lines.stream()
                .dropWhile(line -> !line.contains("jpiglo"))
                .skip(1)
                .filter(line -> !line.isBlank())
                .limit(1)
                .flatMap(line -> Numbers.words(line).stream().takeWhile(word -> word.matches("[1-9]\\d{0,8}")))
                .map(Integer::valueOf)
                .toList();
        List<String> table =
                lines.stream().dropWhile(line -> !line.contains("nimp")).toList();
        if (totals.size() < 6 || table.isEmpty()) {
            throw file.error("it has neither the sizes nor the table that NEMO writes here; is it cut short?");
        }
        List<String> names = Numbers.words(table.get(0));
        List<String> columns = names.contains("nlci")
                ? List.of("nimp", "njmp", "nlci", "nlcj")
                : List.of("nimpp", "njmpp", "jpi", "jpj");
        List<Subdomain> listed = table.stream()
                .skip(1)
                .takeWhile(line -> !line.matches(".*[A-Za-z].*"))
                .filter(NUMBERS.asMatchPredicate())
                .map(line -> cells(line, columns.stream().map(names::indexOf).toList(), names.size()))
                .flatMap(Optional::stream)
                .toList();
        return new NemoSubdomains(file, totals.get(0), totals.get(3), totals.subList(4, 6), listed);
    }

    /** In NEMO 4.0 the columns are five wide, so that large numbers touch. */
    private static Optional<Subdomain> cells(String line, List<Integer> columns, int count) {
        List<String> words =
                Numbers.words(line).size() >= count ? Numbers.words(line) : List.of(line.split("(?<=\\G.{5})"));
        List<Integer> numbers = columns.stream()
                .filter(column -> column >= 0 && column < words.size() - 1)
                .map(column -> words.get(column).strip())
                .filter(word -> word.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .toList();
        return numbers.size() < columns.size()
                ? Optional.empty()
                : Optional.of(new Subdomain(List.of(numbers.get(0) - 1, numbers.get(1) - 1), numbers.subList(2, 4)));
    }

    /** The columns and rows in which NEMO would cut just these subdomains. Empty if it would not on this grid. */
    Optional<List<Integer>> layout(NemoLayout nemo) {
        List<Integer> pieces = IntStream.range(0, 2)
                .flatMap(axis -> IntStream.rangeClosed(1, nemo.grid().size(axis))
                        .filter(count -> fits(nemo, axis, count))
                        .limit(1))
                .boxed()
                .toList();
        return Optional.of(pieces).filter(both -> both.size() == 2 && !listed.isEmpty());
    }

    private boolean fits(NemoLayout nemo, int axis, int count) {
        Map<Integer, Integer> sizes = sizesByOffset(nemo.inner(axis, count));
        return listed.stream()
                .allMatch(one -> sizes.getOrDefault(one.offset.get(axis), -1) + 2 * nemo.halo() == one.size.get(axis));
    }

    private static Map<Integer, Integer> sizesByOffset(int[] sizes) {
        Map<Integer, Integer> byOffset = new LinkedHashMap<>();
        for (int n = 0, offset = 0; n < sizes.length; offset += sizes[n++]) {
            byOffset.put(offset, sizes[n]);
        }
        return byOffset;
    }

    /** The tiles that have no rank, if all the others are listed. */
    Optional<int[]> dropped(NemoLayout nemo, Tiling tiling) {
        List<Integer> xs =
                List.copyOf(sizesByOffset(nemo.inner(0, tiling.columns())).keySet());
        List<Integer> ys =
                List.copyOf(sizesByOffset(nemo.inner(1, tiling.rows())).keySet());
        Set<List<Integer>> kept = listed.stream().map(Subdomain::offset).collect(Collectors.toSet());
        return Optional.of(IntStream.range(0, tiling.count())
                        .filter(tile -> !kept.contains(List.of(xs.get(tile % xs.size()), ys.get(tile / xs.size()))))
                        .toArray())
                .filter(any -> kept.size() == ranks);
    }
}
