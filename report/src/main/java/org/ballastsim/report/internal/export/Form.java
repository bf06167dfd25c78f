package org.ballastsim.report.internal.export;

import java.io.PrintWriter;
import java.util.function.Consumer;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.simulator.internal.replay.Census;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** What {@code export} can write. */
public enum Form {
    TRACE,
    GOAL,
    SMPI,
    DOT,
    GRAPHML;

    /** Beyond this, the file is some hundreds of megabytes. */
    private static final double MANY_EVENTS = 2e6;

    /** Writes any form but {@link #SMPI}, which is a folder. */
    public void write(Workbench bench, Setup setup, PrintWriter out) {
        warn(bench, setup);
        Consumer<Timeline> replay = timeline -> bench.replay(setup, timeline);
        switch (this) {
            case TRACE -> ChromeTrace.write(setup, out, replay);
            case GOAL -> Goal.write(setup, out, bench.progress("exporting", setup));
            case DOT -> new RankGraph(setup, replay).writeDot(out);
            case GRAPHML -> new RankGraph(setup, replay).writeGraphMl(out);
            case SMPI -> throw new IllegalStateException("SMPI's traces are a folder");
        }
    }

    public static void writeSmpi(Workbench bench, Setup setup, Smpi.Folder folder) {
        SMPI.warn(bench, setup);
        Machine machine = setup.machine();
        var plain = new Link(machine.network().latency(), machine.network().bandwidth(), 0);
        if (!machine.network().equals(plain)
                || (machine.ranksPerNode() > 1 && !machine.node().equals(plain))
                || !machine.wiring().equals(Machine.Wiring.PLAIN)
                || !machine.noise().equals(Noise.NONE)) {
            bench.monitor()
                    .warning("the SMPI platform has only the network's latency and bandwidth,"
                            + " so its time will differ from Ballast's");
        }
        Smpi.write(setup, folder, bench.progress("exporting", setup));
    }

    private void warn(Workbench bench, Setup setup) {
        double[] events = new double[1];
        Census.take(
                setup.schedule(),
                (step, runs, varies) -> events[0] += runs
                        * (setup.schedule().ranks()
                                + 2.0
                                        * step.sent().stream()
                                                .mapToLong(Traffic::totalMessages)
                                                .sum()));
        if (events[0] > MANY_EVENTS && this != DOT && this != GRAPHML) {
            bench.monitor()
                    .warning("this export has about " + Wording.number(Math.rint(events[0] / 1e6))
                            + " million events; for a smaller one, try --set steps=1");
        }
    }
}
