package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.simulator.internal.Wording;

/** Measured profiles, in one form whatever wrote them. */
public final class ProfileReport {
    private static final int MOST_ROWS = 40;

    private ProfileReport() {}

    private static OptionalDouble known(double value) {
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    static String time(double seconds) {
        return Double.isFinite(seconds) ? Figures.time(Math.max(0, seconds)) : Figures.NONE;
    }

    public static void text(Profile profile, boolean inFull, PrintWriter out) {
        out.println(Wording.printable(profile.file()) + ": " + profile.format()
                + profile.ranks().stream()
                        .mapToObj(ranks -> ", " + Wording.count(ranks, "rank"))
                        .findFirst()
                        .orElse("") + (Double.isNaN(profile.total()) ? "" : ", " + time(profile.total())));
        out.println();
        List<Region> all = profile.regions();
        double least = inFull || all.size() <= MOST_ROWS
                ? Double.NEGATIVE_INFINITY
                : -all.stream()
                        .mapToDouble(region -> -region.typical())
                        .sorted()
                        .skip(MOST_ROWS - 1)
                        .findFirst()
                        .orElseThrow();
        List<Region> shown = all.stream()
                .filter(region -> !(region.typical() < least) && (Double.isInfinite(least) || region.typical() != 0))
                .toList();
        var table = new TextTable(1);
        table.add("region", "min", "mean", "max", "share", "imbalance", "in %");
        shown.forEach(region -> table.add(
                " ".repeat(Math.min(12, region.depth()))
                        + (inFull || region.name().length() <= 48
                                ? region.name()
                                : region.name().substring(0, 45) + "..."),
                time(region.min()),
                time(region.mean()),
                time(region.max()),
                Figures.percent(known(region.typical() / profile.total())),
                time(region.imbalance()),
                Figures.percent(known(region.imbalancePercent(profile.ranks()) / 100))));
        table.print(out);
        if (shown.size() < all.size()) {
            out.println("(" + (all.size() - shown.size()) + " smaller ones; --all lists them)");
        }
        out.println();
        Map<String, Double> largest = profile.largest();
        if (!Double.isNaN(profile.total()) && !largest.isEmpty()) {
            String lead = profile.overlapping()
                    ? "The largest timers, which may overlap, add up to "
                    : "By their own time, these cover ";
            double sum = largest.values().stream().mapToDouble(time -> time).sum();
            List<String> shares = new ArrayList<>();
            largest.forEach((name, time) -> shares.add(name + " (" + Figures.percent(time, profile.total()) + ")"));
            TextTable.paragraph(
                    out,
                    "",
                    lead + Figures.percent(sum, profile.total()) + " of the run: " + Wording.list(shares) + ".");
        }
    }

    /** Several files make a list. */
    public static Json json(List<Profile> profiles, boolean perRank) {
        return profiles.size() == 1
                ? json(profiles.get(0), perRank)
                : Json.of("profiles", profiles.stream().map(profile -> json(profile, perRank)));
    }

    private static Json json(Profile profile, boolean perRank) {
        Stream<Json> regions = profile.regions().stream().map(region -> {
            Json json = figures(region, profile).putAll(region.more());
            return perRank && !region.byRank().isEmpty() && Double.isFinite(region.mean())
                    ? json.put("per_rank_s", region.byRank().stream())
                    : json;
        });
        return Json.of("file", profile.file())
                .put("format", profile.format())
                .put("ranks", profile.ranks().stream().boxed().findFirst())
                .put("total_s", profile.total())
                .put("regions", regions)
                .put("largest", profile.largest().keySet());
    }

    private static Json figures(Region region, Profile profile) {
        return Json.of("name", region.name())
                .put("depth", region.depth())
                .put("min_s", region.min())
                .put("mean_s", region.mean())
                .put("max_s", region.max())
                .put("imbalance_s", region.imbalance())
                .put("imbalance_pct", region.imbalancePercent(profile.ranks()));
    }

    public static void csv(List<Profile> profiles, PrintWriter out) {
        Stream<Json> rows = profiles.stream()
                .flatMap(profile -> profile.regions().stream()
                        .map(region -> figures(region, profile).put("file", profile.file())));
        Csv.print(out, "file name depth min_s mean_s max_s imbalance_s imbalance_pct", rows);
    }
}
