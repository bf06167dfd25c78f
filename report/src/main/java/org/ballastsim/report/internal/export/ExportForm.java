package org.ballastsim.report.internal.export;

import java.io.PrintWriter;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** What {@code export} can write. */
public enum ExportForm {
    TRACE,
    GOAL,
    SMPI,
    DOT,
    GRAPHML,
    OTF2,
    NETCDF;

    /** Beyond this, the file is some hundreds of megabytes. */
    private static final double MANY_EVENTS = 2e6;

    /** Writes a form that is one file. */
    public void write(StudyRunner runner, PreparedRun prepared, PrintWriter out) {
        warn(runner, prepared);
        Consumer<Timeline> replay = timeline -> runner.replay(prepared, timeline);
        switch (this) {
            case TRACE -> ChromeTrace.write(prepared, out, replay);
            case GOAL -> Goal.write(prepared, out, runner.progress("exporting", prepared));
            case DOT -> new RankGraph(prepared, replay).writeDot(out);
            case GRAPHML -> new RankGraph(prepared, replay).writeGraphMl(out);
            case SMPI, OTF2, NETCDF -> throw new IllegalStateException("this form is not one file of text");
        }
    }

    public static void writeOtf2(StudyRunner runner, PreparedRun prepared, BiConsumer<String, byte[]> folder) {
        OTF2.warn(runner, prepared);
        Otf2Export.write(prepared, timeline -> runner.replay(prepared, timeline), folder);
    }

    public static void writeSmpi(StudyRunner runner, PreparedRun prepared, Smpi.Folder folder) {
        SMPI.warn(runner, prepared);
        Machine machine = prepared.machine();
        var plain = new Link(machine.network().latency(), machine.network().bandwidth(), 0);
        if (!machine.network().equals(plain)
                || (machine.ranksPerNode() > 1 && !machine.node().equals(plain))
                || !machine.wiring().equals(Machine.Wiring.PLAIN)
                || !machine.noise().equals(Noise.NONE)) {
            runner.log()
                    .warning("the SMPI platform has only the network's latency and bandwidth,"
                            + " so its time will differ from Ballast's");
        }
        Smpi.write(prepared, folder, runner.progress("exporting", prepared));
    }

    private void warn(StudyRunner runner, PreparedRun prepared) {
        if ((this == GOAL || this == SMPI) && prepared.hasNonBlockingCollective()) {
            runner.log().warning("this form makes a non-blocking collective a blocking one, where it is awaited");
        }
        double[] events = new double[1];
        StepCounts.forEach(
                prepared.schedule(),
                (step, runs, varies) -> events[0] += runs
                        * (prepared.schedule().ranks()
                                + 2.0
                                        * step.sent().stream()
                                                .mapToLong(Traffic::totalMessages)
                                                .sum()));
        if (events[0] > MANY_EVENTS && this != DOT && this != GRAPHML) {
            runner.log()
                    .warning("this export has about " + Wording.number(Math.rint(events[0] / 1e6))
                            + " million events; for a smaller one, try --set steps=1");
        }
    }
}
