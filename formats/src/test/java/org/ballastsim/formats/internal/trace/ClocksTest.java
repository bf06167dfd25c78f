package org.ballastsim.formats.internal.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import org.ballastsim.formats.internal.text.InputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClocksTest {
    private static final long US = 1_000_000;

    @Test
    void aClockThatIsAheadAndDriftsIsAlignedByTheMessages() {
        var builder = new TraceBuilder();
        int group = builder.group(List.of(0, 1));
        var random = new Random(1);
        for (int rank = 0; rank < 2; rank++) {
            LongUnaryOperator clock = rank == 0 ? time -> time : time -> time + 5000 * US + time / 20_000;
            var calls = new RankCalls("node " + rank, clock.applyAsLong(0));
            for (int step = 1; step <= 1000; step++) {
                long time = step * 10_000 * US;
                calls.begin(RankCalls.Kind.SEND, group, 1 - rank, 0, 8).end = calls.count();
                calls.begin(RankCalls.Kind.RECEIVE, group, 1 - rank, 0, 0).end = calls.count();
                calls.add(
                        "MPI_Sendrecv",
                        builder.site(List.of()),
                        clock.applyAsLong(time),
                        clock.applyAsLong(time + (2 + random.nextInt(30)) * US),
                        0);
            }
            builder.ranks.add(calls);
        }
        Trace trace = builder.finish(InputFile.of(Path.of("run.rec")), false);
        for (int call : List.of(0, 500, 999)) {
            assertThat(trace.ranks().get(1).entry(call))
                    .isCloseTo(trace.ranks().get(0).entry(call), within(5 * US));
        }
        assertThat(trace.notes().get(0)).matches("The clocks of 2 of 2 nodes are aligned .* within [23][.\\d]* us.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "__halo_MOD_update|update",
                "MAIN__|main",
                "exchange.3.constprop.0|exchange",
                "void Foam::reduce<double, Foam::sumOp<double> >(double&, int)|reduce"
            })
    void aFunctionHasTheNameThatItsAuthorGaveIt(String symbol, String name) {
        assertThat(Symbols.plain(symbol)).isEqualTo(name);
    }
}
