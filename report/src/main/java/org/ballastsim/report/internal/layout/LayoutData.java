package org.ballastsim.report.internal.layout;

import java.io.PrintWriter;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.validation.internal.layout.LayoutTuning;
import org.ballastsim.validation.internal.layout.TimeLaw;

/** What tuning a coupled model found, for programs and spreadsheets. */
public final class LayoutData {
    private LayoutData() {}

    public static Json json(LayoutTuning tuning) {
        return Json.of("name", tuning.today().name())
                .put("variants", tuning.runs().stream().map(run -> run(run, tuning.today())))
                .put("laws", tuning.laws().stream().map(LayoutData::law))
                .put("best", offer(tuning.best()).put("tolerance", tuning.tolerance()))
                .put("cheapest", offer(tuning.cheapest()))
                .put("curve", tuning.curve().stream().map(LayoutData::offer))
                .put("next_run", tuning.next().map(next -> offer(next.getKey()).put("reason", next.getValue())))
                .put("prediction_held", tuning.held())
                .put("assumptions", tuning.assumptions());
    }

    private static Json layout(LayoutTuning.Layout layout) {
        return Json.of("ranks", layout.ranks())
                .put("nodes", layout.nodes())
                .put("days", layout.days())
                .put("time_s", layout.time())
                .putAll(RangeFigures.json(layout.range()))
                .put("sypd", layout.yearsPerDay())
                .put("node_hours_per_year", layout.nodeHoursPerYear())
                .put(
                        "components",
                        layout.shares().stream()
                                .map(share -> Json.of("name", share.component())
                                        .put("ranks", share.ranks())
                                        .put("threads", share.threads())
                                        .put("first_rank", share.first())
                                        .put("stride", share.stride())));
    }

    private static Json run(LayoutTuning.Run run, LayoutTuning.Run today) {
        Json json = Json.of("name", run.name())
                .putAll(layout(run.layout()))
                .put("steps", run.steps())
                .put("speedup", run.layout().yearsPerDay() / today.layout().yearsPerDay());
        run.measured()
                .ifPresent(time -> json.put("measured_time_s", time)
                        .put("unexplained_s", time - run.layout().time()));
        run.fromOthers()
                .ifPresent(forecast -> json.put(
                        "from_others", Json.of("time_s", forecast.time()).putAll(RangeFigures.json(forecast.range()))));
        return json;
    }

    private static Json law(LayoutTuning.Law each) {
        TimeLaw law = each.law();
        return Json.of("name", law.component())
                .put("serial_s", law.serial())
                .put("parallel_s", law.parallel())
                .put("fewest_ranks", law.fewest())
                .put("most_ranks", law.most())
                .put("determined", !law.isAssumed())
                .put("time_s", each.best())
                .putAll(RangeFigures.json(each.range()));
    }

    private static Json offer(LayoutTuning.Offer offer) {
        return layout(offer.layout())
                .put("speedup", offer.speedup())
                .put("fit_speedup_low", offer.gain().low())
                .put("fit_speedup_high", offer.gain().high())
                .put("folder", offer.run())
                .put("measured", offer.measured())
                .put("changes", offer.changes())
                .put("notes", offer.notes())
                .put("cautions", offer.cautions());
    }

    private static Json row(LayoutTuning.Offer offer, String kind) {
        return offer(offer)
                .put("kind", kind)
                .put("changes", String.join("; ", offer.changes()))
                .put("cautions", String.join(" ", offer.cautions()));
    }

    public static void csv(LayoutTuning tuning, PrintWriter out) {
        Csv.print(
                out,
                "kind folder changes ranks nodes time_s speedup time_low_s time_high_s fit_speedup_low fit_speedup_high"
                        + " sypd node_hours_per_year measured_time_s cautions",
                Stream.of(
                                Stream.of(row(tuning.best(), "best"), row(tuning.cheapest(), "cheapest")),
                                tuning.next().stream().map(next -> row(next.getKey(), "next_run")),
                                tuning.curve().stream().map(offer -> row(offer, "curve")),
                                tuning.runs().stream()
                                        .map(run -> run(run, tuning.today())
                                                .put("kind", "run")
                                                .put("folder", run.name())))
                        .flatMap(rows -> rows));
    }
}
