package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Fabric;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.schedule.AllToAll;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PairwiseRound;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** Seeded machines and schedules, with coarse numbers so that ties are common. */
public final class RandomRuns {
    private static final int FEW = 40;

    private final Random random;
    private final int ranks;
    private int labels;

    public RandomRuns(long seed) {
        random = new Random(seed * 7919);
        ranks = 1 + random.nextInt(random.nextInt(5) == 0 ? FEW : 9);
    }

    /** On so many ranks, with no step in which each sends to most others. */
    public RandomRuns(long seed, int ranks) {
        random = new Random(seed * 7919);
        this.ranks = ranks;
    }

    /** Half are plain, and the others have any of the options but injection. */
    public Machine machine() {
        boolean plain = random.nextBoolean();
        List<Fabric> fabrics = List.of(Fabric.FLAT, new Fabric.Torus(List.of(3, 14)), new Fabric.FatTree(2));
        var wiring = new Machine.Wiring(fabrics.get(plain ? 0 : random.nextInt(3)), 300, Double.POSITIVE_INFINITY);
        Noise noise = plain || random.nextBoolean()
                ? Noise.NONE
                : new Noise(
                        random.nextInt(),
                        0.2 * random.nextInt(2),
                        3000,
                        700L * random.nextInt(2),
                        0.3,
                        0.5,
                        900L * random.nextInt(2));
        return new Machine(placement(), link(plain), link(plain), 100L * random.nextInt(3), speed(), wiring, noise);
    }

    private Link link(boolean plain) {
        var link = new Link(1000L * random.nextInt(4), speed(), 500L * random.nextInt(3));
        return plain
                ? link
                : new Link(
                        link.latency(),
                        link.bandwidth(),
                        link.overhead(),
                        500L * random.nextInt(3),
                        20.0 * random.nextInt(6),
                        List.of(new Link.Tier(20.0 * random.nextInt(6), link(true))));
    }

    private double speed() {
        return random.nextInt(4) == 0 ? Double.POSITIVE_INFINITY : 1e10 * (1 + random.nextInt(7));
    }

    public Schedule schedule() {
        return new Schedule(ranks, 1 + random.nextInt(4), body(2));
    }

    /** Many time steps, with a long loop in them, and a part that runs only for a while. */
    public Schedule longSchedule() {
        int steps = 20 + random.nextInt(60);
        List<Part> body = new ArrayList<>(body(1));
        body.add(new Part.Loop(10 + random.nextInt(30), 1 + random.nextInt(3), body(1)));
        body.add(new Part.During(random.nextInt(steps), random.nextInt(2 * steps), body(0)));
        return new Schedule(ranks, steps, body);
    }

    private List<Part> body(int depth) {
        List<Part> body = new ArrayList<>();
        for (int n = 1 + random.nextInt(5); n > 0; n--) {
            var label = new PhaseLabel("p" + labels++, "test");
            switch (random.nextInt(depth > 0 ? 8 : 5)) {
                case 0, 1 ->
                    body.add(new Step.Work(
                            label,
                            random.ints(ranks, 0, 9)
                                    .mapToDouble(ns -> ns * 1e-9)
                                    .toArray()));
                case 2, 3 -> body.addAll(exchange().steps(label));
                case 4 -> body.add(collective(label));
                case 5 -> body.add(new Part.Loop(random.nextInt(4), 1 + random.nextInt(2), body(depth - 1)));
                case 6 -> {
                    List<List<Part>> turns = List.of(body(0), body(0));
                    body.add(new Part.Varying(step -> turns.get(step % 2)));
                }
                default -> {
                    Exchange open = exchange();
                    body.add(new Step.Post(label, open));
                    body.addAll(body(depth - 1));
                    body.add(new Step.Await(label, open));
                }
            }
        }
        return body;
    }

    /** Most pairs are one-way, and some pieces are empty or stay on their rank. */
    private Exchange exchange() {
        int pieces = random.nextInt(1 + ranks * (random.nextInt(4) == 0 && ranks <= FEW ? ranks : 3));
        return new Exchange(
                ranks,
                random.ints(pieces, 0, ranks).toArray(),
                random.ints(pieces, 0, ranks).toArray(),
                sizes(pieces),
                1 + random.nextInt(2));
    }

    private double[] sizes(int count) {
        return random.ints(count, 0, 5).mapToDouble(n -> 20.0 * n).toArray();
    }

    private Step collective(PhaseLabel label) {
        var dependence = new Dependence(Dependence.Kind.values()[random.nextInt(3)], 1);
        if (dependence.equals(Dependence.EVERYONE) && random.nextBoolean() && ranks <= FEW) {
            return new Step.Collective(label, List.of(new AllToAll(sizes(ranks), random.nextBoolean())), dependence);
        }
        List<Traffic> rounds = new ArrayList<>();
        for (int bit = 1; bit < ranks; bit *= 2) {
            int span = bit;
            double[] sizes = sizes(ranks);
            IntUnaryOperator destination = switch (dependence.kind()) {
                case EVERYONE -> rank -> (rank + span) % ranks;
                case DESCENDANTS -> rank -> rank % (2 * span) == span ? rank - span : PairwiseRound.NOBODY;
                case ANCESTORS ->
                    rank -> rank % (2 * span) == 0 && rank + span < ranks ? rank + span : PairwiseRound.NOBODY;
            };
            rounds.add(
                    dependence.kind() == Dependence.Kind.ANCESTORS ? 0 : rounds.size(),
                    new PairwiseRound(ranks, destination, rank -> sizes[rank]));
        }
        return new Step.Collective(label, rounds, dependence);
    }

    private Placement placement() {
        int size = 1 + random.nextInt(4);
        int[] nodes = IntStream.range(0, ranks).map(rank -> rank / size).toArray();
        return Placement.of(size, random.nextBoolean() ? nodes : IntArrays.shuffle(nodes, random));
    }
}
