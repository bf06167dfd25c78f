package org.ballastsim.scenarios.internal.search;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.formats.internal.tree.JsonReader;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads back the JSON of a search's shards. */
final class Shards {
    private Shards() {}

    /** Adds the shards to the results, and counts their candidates. Each has to come once, and to be complete. */
    static int merge(List<InputFile> files, String search, SearchResults results) {
        Set<Search.Shard> seen = new HashSet<>();
        int candidates = 0;
        for (InputFile file : files) {
            Setting part = JsonReader.read(
                    file.readText(text -> text.lines().collect(Collectors.joining("\n"))), file.line(1));
            Search.Shard shard = Search.Shard.parse(part.require("shard").text());
            if (!part.require("search").text().equals(search)) {
                throw file.error("this is from another search; give the scenario and the options that the shards had");
            }
            if (!part.require("complete").isTrue()) {
                throw file.error("shard " + shard + " was stopped early; run it again");
            }
            if (!seen.add(shard) || seen.stream().anyMatch(other -> other.of() != shard.of())) {
                throw file.error("shard " + shard + " does not go with those before it; give each shard once");
            }
            Stream.of("best", "trade_off")
                    .flatMap(key -> part.require(key).items().stream())
                    .map(Shards::candidate)
                    .forEach(results::list);
            part.require("refusals")
                    .items()
                    .forEach(refusal -> results.refuse(
                            new Ranking.Refusal(refusal.require("example").text(), (int) number(refusal, "count"))));
            results.count((int) number(part, "simulated"), (int) number(part, "pruned"));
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

    private static Candidate candidate(Setting candidate) {
        Map<String, String> settings = new LinkedHashMap<>();
        candidate.require("settings").entries().forEach((key, value) -> settings.put(key, value.text()));
        return new Candidate(
                (int) number(candidate, "index"),
                settings,
                candidate.require("fingerprint").text(),
                (int) number(candidate, "ranks"),
                (int) number(candidate, "nodes"),
                (int) number(candidate, "idle_cores"),
                number(candidate, "time_s"));
    }
}
