package org.ballastsim.scenarios.internal.search;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.Numbers;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads back the JSON of a search's shards. */
final class Shards {
    private Shards() {}

    /** Gives the number of candidates. Each shard has to come once, and to have run to its end. */
    static int merge(List<InputFile> files, String search, Board board) {
        Set<Search.Shard> seen = new HashSet<>();
        int candidates = 0;
        for (InputFile file : files) {
            Setting part =
                    Documents.json(file.readText(text -> text.lines().collect(Collectors.joining("\n"))), file.line(1));
            Search.Shard shard = Search.Shard.parse(part.require("shard").text());
            if (!part.require("search").text().equals(search)) {
                throw file.line(0)
                        .error("this is from another search; give the scenario and the options that the shards had");
            }
            if (!part.require("complete").isTrue()) {
                throw file.line(0).error("shard " + shard + " was stopped early; run it again");
            }
            if (!seen.add(shard) || seen.stream().anyMatch(other -> other.of() != shard.of())) {
                throw file.line(0).error("shard " + shard + " does not go with those before it; give each shard once");
            }
            Stream.of("best", "trade_off")
                    .flatMap(key -> part.require(key).items().stream())
                    .map(Shards::entry)
                    .forEach(board::list);
            part.require("refusals")
                    .items()
                    .forEach(refusal -> board.refuse(
                            new Ranking.Refusal(refusal.require("example").text(), (int) number(refusal, "count"))));
            board.count((int) number(part, "simulated"), (int) number(part, "pruned"));
            candidates += (int) number(part, "candidates");
        }
        int of = seen.iterator().next().of();
        if (seen.size() < of) {
            throw new BadInputException("these shards of " + of + " are missing: "
                    + Wording.list(IntStream.rangeClosed(1, of)
                            .filter(number -> !seen.contains(new Search.Shard(number, of)))
                            .mapToObj(number -> number == of ? of + " (or 0)" : "" + number)
                            .toList()));
        }
        return candidates;
    }

    private static double number(Setting object, String key) {
        Setting value = object.require(key);
        return Numbers.parse(value.text()).orElseThrow(() -> value.error("this has to be a number"));
    }

    private static Entry entry(Setting entry) {
        Map<String, String> settings = new LinkedHashMap<>();
        entry.require("settings").entries().forEach((key, value) -> settings.put(key, value.text()));
        return new Entry(
                (int) number(entry, "index"),
                settings,
                entry.require("fingerprint").text(),
                (int) number(entry, "ranks"),
                (int) number(entry, "nodes"),
                (int) number(entry, "idle_cores"),
                number(entry, "time_s"));
    }
}
