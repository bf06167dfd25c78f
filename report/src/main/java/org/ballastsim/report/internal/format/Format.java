package org.ballastsim.report.internal.format;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.comparison.ComparisonText;
import org.ballastsim.report.internal.comparison.PlacementReport;
import org.ballastsim.report.internal.comparison.RebalanceReport;
import org.ballastsim.report.internal.explanation.ExplanationData;
import org.ballastsim.report.internal.explanation.ExplanationText;
import org.ballastsim.report.internal.explanation.Section;
import org.ballastsim.report.internal.layout.LayoutData;
import org.ballastsim.report.internal.layout.LayoutText;
import org.ballastsim.report.internal.measurement.CalibrationData;
import org.ballastsim.report.internal.measurement.CalibrationText;
import org.ballastsim.report.internal.measurement.ProfileReport;
import org.ballastsim.report.internal.measurement.ReplayData;
import org.ballastsim.report.internal.measurement.ReplayText;
import org.ballastsim.report.internal.measurement.ScalingReport;
import org.ballastsim.report.internal.study.AdviceData;
import org.ballastsim.report.internal.study.AdviceText;
import org.ballastsim.report.internal.study.CatalogueReport;
import org.ballastsim.report.internal.study.RankingReport;
import org.ballastsim.report.internal.study.SurveyData;
import org.ballastsim.report.internal.study.SurveyText;
import org.ballastsim.report.internal.study.TuningData;
import org.ballastsim.report.internal.study.TuningText;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.catalogue.Catalogue;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.layout.LayoutTuning;
import org.ballastsim.validation.internal.replay.Replay;
import org.ballastsim.validation.internal.scale.Scaling;
import org.ballastsim.validation.internal.tune.Tuning;

/** The forms in which a result can be printed. */
public enum Format {
    TEXT,
    JSON,
    CSV;

    public void print(Comparison comparison, boolean perRank, boolean showChanges, PrintWriter out) {
        switch (this) {
            case TEXT -> ComparisonText.print(comparison, perRank, showChanges, out);
            case JSON -> ComparisonData.json(comparison, perRank).print(out);
            case CSV -> ComparisonData.csv(comparison, perRank, out);
        }
    }

    public void print(Explanation explanation, Set<Section> sections, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> ExplanationText.print(explanation, sections, perRank, out);
            case JSON -> ExplanationData.json(explanation, perRank).print(out);
            case CSV -> ExplanationData.csv(explanation, perRank, out);
        }
    }

    public void print(Advice advice, boolean inFull, PrintWriter out) {
        switch (this) {
            case TEXT -> new AdviceText(advice, inFull, out).print();
            case JSON -> AdviceData.json(advice).print(out);
            case CSV -> AdviceData.csv(advice, out);
        }
    }

    public void print(Replay replay, Set<Section> sections, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> ReplayText.print(replay, sections, perRank, out);
            case JSON -> ReplayData.json(replay, perRank).print(out);
            case CSV -> ReplayData.csv(replay, perRank, out);
        }
    }

    public void print(PartitionSurvey survey, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> SurveyText.print(survey, perRank, out);
            case JSON -> SurveyData.json(survey, perRank).print(out);
            case CSV -> SurveyData.csv(survey, perRank, out);
        }
    }

    public void printProfiles(List<Profile> profiles, boolean inFull, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> profiles.forEach(profile -> ProfileReport.text(profile, inFull, out));
            case JSON -> ProfileReport.json(profiles, perRank).print(out);
            case CSV -> ProfileReport.csv(profiles, out);
        }
    }

    public void print(Calibration calibration, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> CalibrationText.print(calibration, out);
            case JSON -> CalibrationData.json(calibration, perRank).print(out);
            case CSV -> CalibrationData.csv(calibration, out);
        }
    }

    public void print(Tuning tuning, PrintWriter out) {
        switch (this) {
            case TEXT -> new TuningText(tuning).print(out);
            case JSON -> TuningData.json(tuning).print(out);
            case CSV -> TuningData.csv(tuning, out);
        }
    }

    public void print(LayoutTuning tuning, PrintWriter out) {
        switch (this) {
            case TEXT -> new LayoutText(tuning).print(out);
            case JSON -> LayoutData.json(tuning).print(out);
            case CSV -> LayoutData.csv(tuning, out);
        }
    }

    public void printIntervals(Comparison comparison, PrintWriter out) {
        switch (this) {
            case TEXT -> RebalanceReport.text(comparison, out);
            case JSON -> RebalanceReport.json(comparison).print(out);
            case CSV -> ComparisonData.csv(comparison, false, out);
        }
    }

    public void printPlacements(Comparison comparison, String today, PrintWriter out) {
        switch (this) {
            case TEXT -> new PlacementReport(comparison, today).text(out);
            case JSON -> new PlacementReport(comparison, today).json().print(out);
            case CSV -> ComparisonData.csv(comparison, false, out);
        }
    }

    public void print(Ranking ranking, PrintWriter out) {
        switch (this) {
            case TEXT -> RankingReport.text(ranking, out);
            case JSON -> RankingReport.json(ranking).print(out);
            case CSV -> RankingReport.csv(ranking, out);
        }
    }

    public void print(Scaling scaling, boolean inFull, PrintWriter out) {
        switch (this) {
            case TEXT -> ScalingReport.text(scaling, inFull, out);
            case JSON -> ScalingReport.json(scaling).print(out);
            case CSV -> ScalingReport.csv(scaling, out);
        }
    }

    public void print(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        switch (this) {
            case TEXT -> CatalogueReport.text(catalogue, out);
            case JSON -> CatalogueReport.json(catalogue).print(out);
            case CSV -> CatalogueReport.csv(catalogue, out);
        }
    }
}
