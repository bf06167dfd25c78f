package org.ballastsim.cli.internal.command;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.option.FormNames;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.Page;
import org.ballastsim.report.internal.page.SearchPage;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.search.Search;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast search}. */
@Command(name = "search", description = "Find the best legal configuration for a budget of nodes or ranks.")
final class SearchCommand extends ScenarioCommand {
    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to start from; by default the first.")
    private @Nullable String variant;

    @Option(names = "--nodes", paramLabel = "N", description = "The budget in nodes.")
    private @Nullable String nodes;

    @Option(names = "--ranks", paramLabel = "N", description = "The budget in ranks; by default the variant's own.")
    private @Nullable String ranks;

    @Option(
            names = "--other-ranks",
            paramLabel = "N",
            description = "Ranks of other components, which come out of the budget.")
    private @Nullable String otherRanks;

    @Option(names = "--goal", paramLabel = "GOAL", description = "time (the default) or node_hours.")
    private @Nullable String goal;

    @Option(names = "--top", paramLabel = "N", description = "How many to rank; 10 by default.")
    private @Nullable String top;

    @Option(names = "--tie", paramLabel = "SHARE", description = "How near the best counts as a tie; 1%% by default.")
    private @Nullable String tie;

    @Option(
            names = "--vary",
            paramLabel = "KEY=VALUES",
            description = "A key and a list of values, or auto. May be repeated.")
    private Map<String, String> vary = new LinkedHashMap<>();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Do one part of the search; keep its JSON for --merge.")
    private String shard = Search.Shard.WHOLE.toString();

    @Option(names = "--merge", paramLabel = "FILE", arity = "1..*", description = "Put the shards' JSON together.")
    private List<Path> parts = new ArrayList<>();

    @Option(
            names = "--as",
            paramLabel = "FORM",
            converter = FormNames.class,
            completionCandidates = FormNames.class,
            description = "The winner's form, as in partition; by default its model's.")
    private @Nullable PartitionForm form;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the winner there.")
    private @Nullable Path output;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with time against cost, and maps.")
    private @Nullable Path html;

    @Override
    protected int run() {
        Search.Shard part = Search.Shard.parse(shard);
        boolean isPart = part.of() > 1 && parts.isEmpty();
        warnOfUnused("--shard", !parts.isEmpty(), "--merge puts all the shards together");
        Stream.of("-o", "--as", "--html")
                .forEach(option ->
                        warnOfUnused(option, isPart, "a shard has no winner; give it to the search with --merge"));
        warnOfUnused(
                "--as",
                !isPart && output == null && format != Format.TEXT,
                "the winner would spoil the data; name a file with -o");
        try (OutputFile file = output == null || isPart ? null : new OutputFile(output, false, inputs(parts.stream()));
                OutputFile page = html == null || isPart ? null : new OutputFile(html, false, inputs(parts.stream()))) {
            Search search = runner().guarded(() -> new Search(runner(), variant(variant)));
            if (parts.isEmpty()) {
                run(search, part);
            } else {
                search.merge(parts.stream().map(InputFile::of).toList());
            }
            if (!isPart) {
                search.splitGains();
                search.addRanges();
            }
            print(search);
            if (!isPart) {
                PartitionedVariant winner = search.winner();
                write(winner, file);
                if (page != null) {
                    page.write(out -> write(page(search, winner), out));
                    page.commit();
                }
            }
        }
        return ExitStatus.OK;
    }

    private void print(Search search) {
        format.print(search.ranking(), out());
        out().flush();
    }

    /** A budget on the command line replaces the file's, of either kind. */
    @Override
    protected Scenario withOptions(Scenario given) {
        Map<String, @Nullable String> flags = new LinkedHashMap<>();
        flags.put("nodes", nodes != null || ranks == null ? nodes : "~");
        flags.put("ranks", ranks != null || nodes == null ? ranks : "~");
        flags.put("other_ranks", otherRanks);
        flags.put("goal", goal);
        flags.put("top", top);
        flags.put("tie", tie);
        var keys = new StringJoiner(", ", "{", "}");
        vary.forEach((key, values) -> keys.add(key + ": " + listed(values)));
        flags.put("vary", vary.isEmpty() ? null : keys.toString());
        Scenario changed = given;
        for (String key : flags.keySet()) {
            String value = flags.get(key);
            changed = value == null ? changed : changed.with("search." + key, value);
        }
        return changed;
    }

    private static String listed(String values) {
        return values.equals("auto") || (values.startsWith("[") && !values.matches("\\[[^\\[]*?], *\\[.*"))
                ? values
                : "[" + values + "]";
    }

    /** On Ctrl-C, what has been found so far is printed. */
    private void run(Search search, Search.Shard part) {
        var onInterrupt = new Thread(() -> print(search));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            search.run(part);
        } finally {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    private PartitionForm formOf(PartitionedVariant winner) {
        return Objects.requireNonNullElse(
                form, ModelPacks.formOf(winner.variant().layout().partitioner().type()));
    }

    private Page page(Search search, PartitionedVariant winner) {
        var setting = new StringWriter();
        List<String> notes =
                formOf(winner).isShort() ? winner.write(formOf(winner), new PrintWriter(setting)) : List.of();
        return SearchPage.of(
                search.ranking(),
                search.today(),
                winner,
                setting.toString().lines().toList(),
                notes);
    }

    /** A namelist is short, so without a file it is printed. */
    private void write(PartitionedVariant winner, @Nullable OutputFile file) {
        PartitionForm chosen = formOf(winner);
        PrintWriter prose = format == Format.TEXT ? out() : err();
        if (file != null || form != null || !chosen.equals(PartitionForm.RANKS)) {
            winner.warnOfLaterPartitions();
        }
        if (file != null) {
            List<String> notes = new ArrayList<>();
            file.write(to -> notes.addAll(winner.write(chosen, to)));
            file.commit();
            notes.forEach(prose::println);
        } else if (format == Format.TEXT && (form != null || chosen.isShort())) {
            prose.println();
            winner.write(chosen, prose).forEach(prose::println);
        } else if (format == Format.TEXT) {
            prose.println("-o FILE writes the winner's " + chosen.content() + ".");
        }
    }
}
