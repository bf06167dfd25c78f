package org.ballastsim.patterns.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.replay.Frequency;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Label;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.schedule.Activity;

/** One partition of one domain, on which scripts become schedules. Several threads may use it at once. */
public final class Stage {
    private final Domain domain;
    private final Partition partition;
    private final Scope scope;
    private final Cores cores;
    private final Map<Item.Leaf, List<Part>> kept;

    /** Ghost cells take much room, so unless they are shared, only a copy that lives for one schedule fills this. */
    private Map<Footprint, Ghosts> ghosts = new ConcurrentHashMap<>();

    private boolean shares;

    public Stage(Domain domain, Partition partition, Scope scope, Cores cores) {
        this(domain, partition, scope, cores, Map.of());
    }

    private Stage(Domain domain, Partition partition, Scope scope, Cores cores, Map<Item.Leaf, List<Part>> kept) {
        this.domain = domain;
        this.partition = partition;
        this.scope = scope;
        this.cores = cores;
        this.kept = kept;
    }

    /** A stage that has a script's phases ready, for trying many scripts that differ little from it. */
    public Stage keeping(Script script) {
        Map<Item.Leaf, List<Part>> ready = new HashMap<>();
        Stage copy = copy();
        script.phases().stream()
                .flatMap(Phase::singles)
                .map(phase -> new Item.Leaf(phase, Set.of()))
                .forEach(leaf -> ready.put(leaf, copy.expand(leaf)));
        return new Stage(domain, partition, scope, cores, ready);
    }

    private Stage copy() {
        return shares ? this : new Stage(domain, partition, scope, cores, kept);
    }

    /** Makes it keep its ghost cells, for itself and for the stages that {@link #with} makes of it. */
    public Stage sharingGhosts() {
        shares = true;
        return this;
    }

    /** The same partition with other names and cores. */
    public Stage with(Scope names, Cores other) {
        var stage = new Stage(domain, partition, names, other);
        stage.shares = shares;
        stage.ghosts = shares ? ghosts : stage.ghosts;
        return stage;
    }

    public Scope scope() {
        return scope;
    }

    public Domain domain() {
        return domain;
    }

    public Partition partition() {
        return partition;
    }

    /** The parts for some of the time steps, at the end of which no exchange is left open. */
    public List<Part> parts(Script script, int from, int to) {
        return new Weaving(copy()).run(new Unrolling(scope).items(script.phases()), from, to);
    }

    public Schedule schedule(Script script, int steps) {
        List<Item> items = new Unrolling(scope).items(script.phases());
        Map<String, Double> calls = new HashMap<>();
        count(items, new Frequency(steps), calls);
        Site.allIn(script.phases(), steps, scope).stream()
                .filter(site -> site.phase() instanceof Phase.Region)
                .forEach(site ->
                        calls.merge(site.phase().path(), site.frequency().runs(), Double::sum));
        return new Schedule(partition.ranks(), steps, new Weaving(copy()).run(items, 0, steps), calls);
    }

    /** One halo update, one cell wide and with corners, at a byte a cell. */
    public Exchange plainHalo() {
        var plain = new Ghosts(domain, partition, new Footprint(1, true));
        return plain.exchange(
                IntStream.range(0, plain.cells().count())
                        .mapToDouble(plain.cells()::size)
                        .toArray(),
                1);
    }

    /** Each rank's seconds over a run in each compute phase, by its path. */
    public Map<String, double[]> loads(Script script, int steps) {
        Map<String, double[]> loads = new LinkedHashMap<>();
        for (Site site : Site.allIn(script.phases(), steps, scope)) {
            if (site.is(Phase.Single::computes) && site.frequency().runs() > 0) {
                List<Part> parts = expand(new Item.Leaf((Phase.Single) site.phase(), Set.of()));
                double[] load = loads.computeIfAbsent(site.phase().path(), path -> new double[partition.ranks()]);
                double times = varies(parts)
                        ? site.frequency().repeats()
                        : site.frequency().runs();
                IntStream.range(0, varies(parts) ? steps : 1)
                        .filter(step -> step % site.frequency().every() == 0)
                        .forEach(step -> {
                            var work = (Step.Work) firstIn(parts, step);
                            Arrays.setAll(
                                    load, rank -> load[rank] + times * Picoseconds.toSeconds(work.picoseconds(rank)));
                        });
            }
        }
        return loads;
    }

    private static void count(List<Item> items, Frequency frequency, Map<String, Double> calls) {
        for (Item item : items) {
            if (item instanceof Item.Loop loop) {
                count(loop.items(), frequency.inside(loop.repeat(), loop.every()), calls);
            } else {
                calls.merge(((Item.Leaf) item).phase().path(), frequency.runs(), Double::sum);
            }
        }
    }

    List<Part> expand(Item.Leaf leaf) {
        Phase.Single phase = leaf.phase();
        if (kept.containsKey(leaf)) {
            return kept.get(leaf);
        } else if (!leaf.ghosts().isEmpty()) {
            return ComputePhase.work(new Request(phase), withGhosts(partition.patchCells(), leaf), true);
        } else if (phase.joined().isEmpty()) {
            return Part.of(phase.type().expand(new Request(phase)));
        }
        List<List<Part>> members = phase.members()
                .map(member -> Part.of(member.type().expand(new Request(member))))
                .toList();
        int parts = phase.members()
                .mapToInt(member -> scope.count(member.options().getOr("messages", "1"), 1))
                .max()
                .orElse(1);
        return Part.perStep(
                members.stream().anyMatch(Stage::varies),
                step -> Exchange.merged(
                                members.stream()
                                        .map(member -> exchangeIn(member, step))
                                        .toList(),
                                parts)
                        .steps(labelOf(phase)));
    }

    /** A compute phase in two: the cells that need no ghost cell of these exchanges, and all the rest of its work. */
    List<List<Part>> split(Item.Leaf compute, Collection<Item.Leaf> exchanges) {
        var rim = new BitSet();
        exchanges.stream()
                .flatMap(leaf -> leaf.phase().members())
                .map(member -> Footprint.of(member, scope))
                .distinct()
                .forEach(footprint -> rim.or(footprint.rim(domain, partition)));
        Function<Boolean, Groups> cells = onRim -> Groups.by(
                IntStream.range(0, partition.cells())
                        .map(cell -> rim.get(cell) == onRim ? partition.patchOf(cell) : Partition.UNOWNED)
                        .toArray(),
                partition.patchCells().count());
        var request = new Request(compute.phase());
        return List.of(
                ComputePhase.work(request, List.of(cells.apply(false)), false),
                ComputePhase.work(request, withGhosts(cells.apply(true), compute), true));
    }

    private List<Groups> withGhosts(Groups cells, Item.Leaf leaf) {
        return leaf.ghosts().isEmpty()
                ? List.of(cells)
                : List.of(cells, Footprint.ghosts(leaf.ghosts(), domain, partition));
    }

    static boolean varies(List<Part> parts) {
        return parts.get(0) instanceof Part.Varying;
    }

    /** The exchange in the parts of a phase that is one post and one await. */
    static Exchange exchangeIn(List<Part> parts, int step) {
        return ((Step.Post) firstIn(parts, step)).exchange();
    }

    private static Part firstIn(List<Part> parts, int step) {
        return (parts.get(0) instanceof Part.Varying varying ? varying.inStep().apply(step) : parts).get(0);
    }

    static Label labelOf(Phase.Single phase) {
        return new Label(phase.path(), phase.type().name());
    }

    /** What a phase type is told. The built-in ones get more, such as the ghost cells that other halos have found. */
    final class Request implements PhaseRequest {
        private final Phase.Single phase;

        Request(Phase.Single phase) {
            this.phase = phase;
        }

        Ghosts ghosts(Footprint footprint) {
            return ghosts.computeIfAbsent(footprint, key -> new Ghosts(domain, partition, footprint));
        }

        Label label() {
            return labelOf(phase);
        }

        @Override
        public Setting options() {
            return phase.options();
        }

        @Override
        public Scope scope() {
            return scope;
        }

        @Override
        public Domain domain() {
            return domain;
        }

        @Override
        public Partition partition() {
            return partition;
        }

        int ranksPerNode() {
            return cores.ranksPerNode();
        }

        @Override
        public Step work(double[] byPatch, double perRank) {
            double[] seconds = cores.seconds(partition, byPatch, perRank);
            if (phase.twist().balanced()) {
                Arrays.fill(seconds, Arrays.stream(seconds).average().orElseThrow());
            }
            return busy(seconds);
        }

        @Override
        public Step busy(double[] byRank) {
            if (byRank.length != partition.ranks()) {
                throw new IllegalArgumentException(
                        byRank.length + " times were given for " + partition.ranks() + " ranks");
            }
            return new Step.Work(label(), byRank);
        }

        @Override
        public Activity exchange(int[] from, int[] to, double[] bytes) {
            if (from.length != to.length
                    || to.length != bytes.length
                    || IntStream.concat(Arrays.stream(from), Arrays.stream(to))
                            .anyMatch(rank -> rank < 0 || rank >= partition.ranks())) {
                throw new IllegalArgumentException("each message needs a size, and two of the partition's ranks");
            }
            return new Part.Loop(1, 1, new Exchange(partition.ranks(), from, to, bytes, 1).steps(label()));
        }

        @Override
        public Activity eachStep(IntFunction<List<Activity>> inStep) {
            return new Part.Varying(step -> Part.of(inStep.apply(step)));
        }
    }
}
