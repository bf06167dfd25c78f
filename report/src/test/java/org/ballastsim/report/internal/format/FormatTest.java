package org.ballastsim.report.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.ballastsim.report.internal.measurement.MachineFile;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.validation.internal.probe.ExchangeTimes;
import org.ballastsim.validation.internal.probe.FittedLink;
import org.ballastsim.validation.internal.probe.Probe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two ranks work for 1 and 3 us, and then swap 1,000 bytes, which takes 2 us. The first waits for 2 us. */
class FormatTest {
    private static final Study STUDY = Study.of(Scenario.parse("""
        name: pair
        domain: {grid: [2]}
        phases: [{compute: work, cost: 1us + 2us * cell}, {halo: edge, bytes: 1000}]
        machine: {network: {latency: 1us, bandwidth: 1GB/s}}
        ranks: 2
        partitioner: cartesian
        variants: {today: {}, "=even": {changes: [{balance: work}]}, broken: {ranks: 3}}
        """));

    private static String printed(Consumer<PrintWriter> report) {
        var text = new StringWriter();
        report.accept(new PrintWriter(text, true));
        return text.toString();
    }

    @Test
    void theTextOfAComparisonHasEachVariantTheBoundAndWhyOneFailed() {
        String text = printed(out -> Format.TEXT.print(STUDY.compare(), false, false, out));
        assertThat(text.replaceAll(" +", " ").lines())
                .contains(
                        "today 2 5.000 us 1.00x 2.000 us 1.000 us 1.000 us 2 2.0 kB",
                        "=even 2 4.000 us 1.25x 2.000 us 0 s 2.000 us 2 2.0 kB",
                        "broken failed",
                        "bound 2 2.000 us 2.50x");
        assertThat(text).contains("\"broken\" could not run: ", "no layout of 3 ranks");
    }

    @Test
    void itsJsonHasTheSameFiguresAndNullForAFailure() {
        assertThat(printed(out -> Format.JSON.print(STUDY.compare(), true, false, out))
                        .replaceAll("\\s+", ""))
                .contains(
                        "\"name\":\"today\",\"ranks\":2,\"steps\":1,\"time_s\":5.0E-6,"
                                + "\"speedup\":1,\"messages\":2,\"bytes\":2000",
                        "\"finish_s\":[5.0E-6,3.0E-6]",
                        "\"change\":\"{balance:work}\"",
                        "\"name\":\"broken\",\"ranks\":null");
    }

    @Test
    void itsCsvHasARowForEachRankAndNoFormula() {
        assertThat(printed(out -> Format.CSV.print(STUDY.compare(), true, false, out))
                        .lines())
                .startsWith(
                        "name,rank,finish_s,compute_s,wait_s,transfer_s,error",
                        "today,0,5.0E-6,1.0E-6,2.0E-6,2.0E-6,",
                        "today,1,3.0E-6,3.0E-6,0,0,",
                        "'=even,0,4.0E-6,2.0E-6,0,2.0E-6,")
                .last()
                .asString()
                .startsWith("broken,,,,,,");
    }

    @Test
    void anExplanationNamesThePhaseAndTheRankThatCauseTheWaiting() {
        assertThat(printed(out -> Format.TEXT.print(STUDY.explain(), Set.of(), false, out)))
                .contains(
                        "Ranks wait for 20% of the run",
                        "Uneven work in \"work\" causes 100% of the waiting, all from rank 1");
        assertThat(printed(out -> Format.CSV.print(STUDY.explain(), Set.of(), false, out)))
                .contains("\nwork,compute,1.0E-6,2.0E-6,3.0E-6,0,");
    }

    @Test
    void aProbedMachineReadsBackWithItsMeasuredTime(@TempDir Path folder) throws IOException {
        FittedLink link = FittedLink.of(DoubleStream.of(1, 1000, 100_000)
                .mapToObj(bytes -> new ExchangeTimes(bytes, 3e-6 + bytes / 1e9, 0, 0, false))
                .toList());
        var probe = new Probe("MPI: the #1", 1, 1, Optional.empty(), Optional.of(link), List.of());
        Path file = Files.writeString(folder.resolve("m.yaml"), printed(out -> MachineFile.write(probe, out)));
        Scenario scenario = Scenario.parse(
                        "{domain: {grid: [2]}, phases: [{halo: a, bytes: 5000}], ranks: 2, partitioner: cartesian}")
                .with("machine", file.toString());
        assertThat(Study.of(scenario).compare().predictions().get(0).time()).isEqualTo(8e-6);
    }
}
