package org.ballastsim.report.internal.measurement;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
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
            TextTable.paragraph(
                    out,
                    "",
                    (profile.overlapping()
                                    ? "The largest timers, which may overlap, add up to "
                                    : "By their own time, these cover ")
                            + Figures.percent(
                                    largest.values().stream()
                                            .mapToDouble(time -> time)
                                            .sum(),
                                    profile.total())
                            + " of the run: "
                            + Wording.list(largest.entrySet().stream()
                                    .map(region -> region.getKey() + " ("
                                            + Figures.percent(region.getValue(), profile.total()) + ")")
                                    .toList())
                            + ".");
        }
    }

    /** Several files make a list. */
    public static void json(List<Profile> profiles, boolean perRank, JsonGenerator json) throws IOException {
        if (profiles.size() == 1) {
            json(profiles.get(0), perRank, json);
            return;
        }
        json.writeArrayFieldStart("profiles");
        for (Profile profile : profiles) {
            json.writeStartObject();
            json(profile, perRank, json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void json(Profile profile, boolean perRank, JsonGenerator json) throws IOException {
        json.writeStringField("file", profile.file());
        json.writeStringField("format", profile.format());
        Json.number(json, "ranks", profile.ranks().stream().asDoubleStream().findFirst());
        Json.number(json, "total_s", profile.total());
        json.writeArrayFieldStart("regions");
        for (Region region : profile.regions()) {
            json.writeStartObject();
            json.writeStringField("name", region.name());
            for (Map.Entry<String, Double> figure : figures(region, profile).entrySet()) {
                Json.number(json, figure.getKey(), figure.getValue());
            }
            for (Map.Entry<String, Double> figure : region.more().entrySet()) {
                Json.number(json, figure.getKey(), figure.getValue());
            }
            if (perRank && !region.byRank().isEmpty() && Double.isFinite(region.mean())) {
                Json.numbers(json, "per_rank_s", region.byRank().size(), region.byRank()::get);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        Json.strings(json, "largest", List.copyOf(profile.largest().keySet()));
    }

    private static Map<String, Double> figures(Region region, Profile profile) {
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("depth", (double) region.depth());
        figures.put("min_s", region.min());
        figures.put("mean_s", region.mean());
        figures.put("max_s", region.max());
        figures.put("imbalance_s", region.imbalance());
        figures.put("imbalance_pct", region.imbalancePercent(profile.ranks()));
        return figures;
    }

    public static void csv(List<Profile> profiles, PrintWriter out) {
        Csv.row(out, "file", "name", figures(profiles.get(0).regions().get(0), profiles.get(0)).keySet().stream());
        profiles.forEach(profile -> profile.regions()
                .forEach(region -> Csv.row(
                        out,
                        profile.file(),
                        region.name(),
                        figures(region, profile).values().stream().map(ProfileReport::known))));
    }
}
