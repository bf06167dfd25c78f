package org.ballastsim.validation.internal.learn;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.TunableModel;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.scenarios.internal.init.RunFolders;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * Lets recordings stand for run folders, so that they can be tuned. The setting that is offered is a partition file.
 */
public final class RecordedRuns implements TunableModel {
    private static final String FILE = "partition.txt";

    private final Learner learner;
    private final List<String> fields;

    private RecordedRuns(Learner learner, List<String> fields) {
        this.learner = learner;
        this.fields = fields;
    }

    public static RunFolders read(List<Path> files, List<Path> partitions, InitOptions options) {
        if (partitions.isEmpty()) {
            throw new BadInputException("to tune a recording, give the partition that ran with --partition,"
                    + " and the cells with --size");
        }
        List<Trace> traces = files.stream().map(Traces::read).toList();
        var learner = new Learner(traces, partitions, options);
        return new RunFolders(
                new RecordedRuns(learner, List.copyOf(options.fields().keySet())),
                IntStream.range(0, files.size())
                        .mapToObj(n -> {
                            Trace trace = traces.get(n);
                            var ranks = OptionalInt.of(trace.ranks().size());
                            var whole = new Profile(
                                    trace.name(),
                                    "recording",
                                    ranks,
                                    List.of(),
                                    Picoseconds.toSeconds(trace.length()),
                                    false,
                                    List.of());
                            return new RunFolder(
                                    RunFolders.name(files.get(n), files),
                                    files.get(n),
                                    files.get(n),
                                    learner.steps(n),
                                    ranks,
                                    Optional.of(new InitOptions.Log(files.get(n), whole, learner.steps(n)))
                                            .filter(any -> !trace.isCrowded()));
                        })
                        .toList());
    }

    @Override
    public String title() {
        return "a recording";
    }

    @Override
    public List<String> fieldNames() {
        return fields;
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        return learner.scenario(runs.stream().map(RunFolder::name).toList());
    }

    /** A program may take only some kinds of partition, so each kind is tried. */
    @Override
    public Map<String, List<?>> choices(Partition today, PartitionRequest request, int ranks) {
        return Map.of(
                PARTITIONER,
                request.domain().topology() instanceof Grid
                        ? List.of("cartesian", "bisection", "hilbert")
                        : List.of("bisection"));
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        var text = new StringWriter();
        PartitionForm.RANKS.writer().write(partition, request, new PrintWriter(text));
        return NewSettings.NONE
                .adding(FILE, text.toString())
                .listing(List.of("partitioner: " + request.options()))
                .noting(List.of("Run it on " + Wording.count(partition.ranks(), "rank")
                        + ", with the rank of each cell in " + FILE + ", which -o writes."));
    }

    @Override
    public NewSettings kept(RunFolder today, Partition partition, PartitionRequest request) {
        return settings(today, today, partition, request);
    }
}
