package org.ballastsim.partitioners.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;

/** A request built in code. A file's "name" is its content. */
public final class TestRequest implements PartitionRequest {
    private static final Place PLACE = new Place(new Source("s.yaml", Path.of("")), 1, "partitioner");

    public final List<String> warnings = new ArrayList<>();

    private final Map<String, Setting> options = new LinkedHashMap<>();
    private final Domain domain;
    private final OptionalInt ranks;
    private String cost = "1";

    /** For no stated ranks, give 0. */
    public TestRequest(Domain domain, int ranks) {
        this.domain = domain;
        this.ranks = ranks > 0 ? OptionalInt.of(ranks) : OptionalInt.empty();
    }

    public static Domain allWet(Topology topology, double[]... coordinates) {
        var wet = new BitSet();
        wet.set(0, topology.cells());
        return new Domain(topology, wet, List.of(coordinates));
    }

    public static TestRequest onGrid(int ranks, int... sizes) {
        return new TestRequest(allWet(new Grid(sizes)), ranks);
    }

    /** From rows of {@code ~} for water and {@code #} for land, parted by blanks. */
    public static Domain drawn(String map, Boundary... boundaries) {
        String[] rows = map.split(" ");
        String cells = String.join("", rows);
        var wet = new BitSet();
        IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '~')
                .forEach(wet::set);
        return new Domain(new Grid(new int[] {rows[0].length(), rows.length}, boundaries), wet, List.of());
    }

    /** The owners in the same form. */
    public String map(Partitioner partitioner) {
        String cells = Arrays.stream(owners(partitioner))
                .mapToObj(rank -> rank < 0 ? "." : "" + rank)
                .collect(Collectors.joining());
        return cells.replaceAll(".{" + ((Grid) domain.topology()).size(0) + "}", "$0 ")
                .strip();
    }

    public static Mesh asMesh(Topology topology) {
        var from = new IntArrayList();
        var to = new IntArrayList();
        topology.forEachLink((a, b, weight) -> {
            from.add(a);
            to.add(b);
        });
        return new Mesh(
                topology.cells(),
                from.toIntArray(),
                to.toIntArray(),
                from.intStream().mapToDouble(a -> 1).toArray());
    }

    public TestRequest with(String key, Object... values) {
        List<Setting> items = Arrays.stream(values)
                .map(value -> Setting.ofText(PLACE, value.toString()))
                .toList();
        options.put(key, items.size() == 1 ? items.get(0) : Setting.ofList(PLACE, items));
        return this;
    }

    public TestRequest costing(String expression) {
        cost = expression;
        return this;
    }

    public int[] owners(Partitioner partitioner) {
        return IntStream.range(0, domain.cells())
                .map(partitioner.partition(this)::rankOf)
                .toArray();
    }

    @Override
    public Domain domain() {
        return domain;
    }

    @Override
    public Setting options() {
        return Setting.ofMap(PLACE, options);
    }

    @Override
    public Scope scope() {
        return new Namespace(domain.topology(), new Definitions(Map.of(), Map.of(), Map.of(), Optional.empty()), ranks);
    }

    @Override
    public OptionalInt statedRanks() {
        return ranks;
    }

    @Override
    public void fixRanks(int count, Setting option) {
        assertThat(count).isEqualTo(ranks.orElse(count));
    }

    @Override
    public double[] cost(Groups cells) {
        return scope().formula(Setting.ofText(PLACE, cost), Quantity.ANY).sums(0, cells);
    }

    @Override
    public void readNumbers(Setting file, DoubleFunction<Optional<String>> each) {
        for (String word : file.text().split(" ")) {
            each.apply(Double.parseDouble(word)).ifPresent(problem -> {
                throw file.error(problem);
            });
        }
    }

    @Override
    public void readRows(Setting file, BiConsumer<double[], Place> each) {
        file.text()
                .lines()
                .forEach(line -> each.accept(
                        Arrays.stream(line.split(","))
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        PLACE));
    }

    @Override
    public void dropWetCells(String warning) {
        warn(warning);
    }

    @Override
    public void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public void progress(double done) {
        assertThat(done).isBetween(0.0, 1.0);
    }
}
