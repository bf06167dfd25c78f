package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.tune.Contender;
import org.ballastsim.validation.internal.tune.Tuning;

/** What tuning found, on one screen. */
public record TuningText(Tuning tuning) {
    public void print(PrintWriter out) {
        TextTable.paragraph(out, "", answer(tuning));
        tuning.best().changes().forEach(line -> out.println("    " + Wording.printable(line)));
        tuning.best().notes().stream()
                .filter(any -> !tuning.keepsTodays())
                .forEach(note -> TextTable.paragraph(out, "", note));
        out.println();
        TextTable.paragraph(out, "", reason());
        out.println();
        runs().print(out);
        TextTable.paragraph(out, "", trust());
        out.println();
        TextTable.paragraph(out, "", next());
        tuning.next()
                .filter(next -> tuning.isWorthAnotherRun() && !next.equals(tuning.best()))
                .ifPresent(next -> next.notes().forEach(note -> TextTable.paragraph(out, "", note)));
        tuning.assumptions().forEach(sentence -> TextTable.paragraph(out, "- ", sentence));
    }

    private static String gain(Tuning.Offer offer) {
        return RangeFigures.gain(OptionalDouble.of(offer.speedup()), Optional.of(offer.range()));
    }

    /** The best setting's gain, and whether others tie with it. */
    public static String answer(Tuning tuning) {
        Contender best = tuning.best().contender();
        String today = Wording.quote(tuning.today());
        String ranks = Wording.count(best.entry().ranks(), "rank");
        String tie = tuning.ties() == 0
                ? ""
                : " It is a tie with at least " + Wording.count(tuning.ties(), "other setting")
                        + ", and the safest of them.";
        if (tuning.keepsTodays()) {
            return "Keep the setting of " + today + ": on " + ranks
                    + (tuning.triedOthers()
                            ? ", no other is likely to be faster." + tie
                            : ", there is no other to try with what is known.");
        }
        return "Beside " + today + ", the best setting on " + ranks
                + best.folder()
                        .map(name -> ", that of " + Wording.quote(name) + ",")
                        .orElse("") + " is "
                + gain(tuning.best()) + (best.measured().isPresent() ? ", as measured." : ".") + tie;
    }

    public String reason() {
        Tuning.Split today = tuning.reason().today();
        Tuning.Split best = tuning.reason().best();
        String cause = tuning.reason()
                .cause()
                .map(path -> " Today's waiting comes mostly from " + Wording.quote(path) + ".")
                .orElse("");
        if (tuning.keepsTodays()) {
            return "The mean rank works " + Figures.time(today.compute()) + ", waits " + Figures.time(today.waiting())
                    + " and transfers for " + Figures.time(today.transfer()) + "." + cause;
        }
        String blocks = best.patches() == today.patches()
                ? ""
                : String.format(Locale.ROOT, " It has %.1f blocks (today %.1f).", best.patches(), today.patches());
        return "Why: the mean rank waits " + change(today.waiting(), best.waiting()) + ", works "
                + change(today.compute(), best.compute()) + " and transfers for "
                + change(today.transfer(), best.transfer()) + "." + blocks + cause;
    }

    private static String change(double today, double best) {
        return Figures.time(best) + " (today " + Figures.time(today) + ")";
    }

    /** A run that was fitted is shown as the others predict it, since the fit has seen its own time. */
    public TextTable runs() {
        Calibration fit = tuning.calibration();
        var table = new TextTable(1);
        table.add("run", "ranks", "measured", "predicted", RangeFigures.HEADING, "error");
        for (Prediction run : fit.comparison().predictions()) {
            OptionalDouble measured = fit.verdict(run).measured();
            Optional<Calibration.Forecast> forecast = measured.isPresent()
                    ? fit.verdict(run).fromOthers()
                    : Optional.of(
                            new Calibration.Forecast(run.time(), fit.range(run).time()));
            table.add(
                    run.name(),
                    Wording.number(run.ranks()),
                    measured.isPresent() ? Figures.time(measured.getAsDouble()) : "no log",
                    forecast.stream()
                            .flatMap(known -> Stream.of(Figures.time(known.time()), RangeFigures.time(known.range()))),
                    forecast.stream()
                            .flatMap(known -> measured.stream().mapToObj(time -> Figures.error(known.time(), time))));
        }
        return table;
    }

    public String trust() {
        if (tuning.latest().isEmpty()) {
            return "No run has a measured time, so the costs are not fitted, and nothing tests the predictions.";
        }
        String name = tuning.latest().get();
        return tuning.held()
                .map(held -> "Each run is predicted from the others. For the last, " + Wording.quote(name)
                        + ", the prediction " + (held ? "held." : "did not hold, and the ranges are now wider."))
                .orElse("With one log, the usual costs of the model fill in what its timers"
                        + " cannot tell apart, and nothing tests the predictions.");
    }

    public String next() {
        return tuning.next()
                .map(next -> {
                    String run = next.equals(tuning.best())
                            ? "the best setting"
                            : describe(next) + ", predicted to be " + gain(next);
                    if (tuning.worth().isEmpty()) {
                        return "Run next: " + run
                                + ", since no run on so many ranks has been timed. Then tune again with that run.";
                    }
                    double saving = tuning.worth().getAsDouble();
                    String worth = "expected to save " + Figures.percent(saving, 1) + " more";
                    return tuning.isWorthAnotherRun()
                            ? "Run next: " + run + ". What it shows is " + worth + ", which repays its cost after "
                                    + Wording.count(Math.round(1 / saving), "run") + " of this length."
                            : "Another run is not worth its cost: the most telling, " + run + ", is " + worth + ".";
                })
                .orElse("Another run is not worth its cost: every setting that might be the best has run.");
    }

    private static String describe(Tuning.Offer offer) {
        return offer.contender()
                .folder()
                .map(Wording::quote)
                .orElseGet(() -> offer.changes().isEmpty() ? "the same settings in another build" : offer.inOneLine());
    }
}
