package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.schedule.Activity;
import org.junit.jupiter.api.Test;

/** The plug-ins here are found through the files in {@code META-INF/services}, as a user's would be. */
public class PluginTest {
    /** Deals cells like cards, or with {@code forget} leaves one out. */
    public static final class Dealer implements Partitioner {
        @Override
        public String name() {
            return "dealer";
        }

        @Override
        public String description() {
            return "deals cells in turn";
        }

        @Override
        public List<String> keys() {
            return List.of("forget");
        }

        @Override
        public Partition partition(PartitionRequest request) {
            int[] owners = IntStream.range(0, request.domain().cells())
                    .map(cell -> cell % request.ranks())
                    .toArray();
            request.options()
                    .find("forget")
                    .ifPresent(cell -> owners[request.scope().count(cell, 0)] = Partition.UNOWNED);
            return Partition.byCell(request.ranks(), owners);
        }
    }

    /** In every other step, rank 0 writes a file while the others go on. */
    public static final class Output implements PhaseType {
        @Override
        public String name() {
            return "output";
        }

        @Override
        public String description() {
            return "rank 0 writes";
        }

        @Override
        public List<String> keys() {
            return List.of("takes");
        }

        @Override
        public List<Activity> expand(PhaseRequest request) {
            double[] seconds = new double[request.partition().ranks()];
            seconds[0] = request.scope().amount(request.options().require("takes"), Quantity.TIME);
            return List.of(request.eachStep(step -> step % 2 == 0 ? List.of(request.busy(seconds)) : List.of()));
        }
    }

    @Test
    void aJarAddsPartitionersAndPhaseTypes() {
        Prediction run = Runs.predict(Runs.row(
                "partitioner=dealer", "steps=2", "phases=[{compute: w, cost: 1us * cell}, {output: o, takes: 1ms}]"));
        assertThat(Runs.microseconds(run, Prediction::compute)).containsExactly(1008, 12, 16, 20);
    }

    @Test
    void aPartitionThatLeavesOutAWetCellIsThePluginsFault() {
        Failure failure = Runs.compare(Runs.row("partitioner={type: dealer, forget: 3}"))
                .failures()
                .get(0);
        assertThat(failure.isBadInput()).isFalse();
        assertThat(failure.reason()).contains("dealer gave no rank to wet cell 3");
    }
}
