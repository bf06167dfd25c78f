package org.ballastsim.report.internal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.Catalogue;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.quality.Survey;
import org.ballastsim.validation.internal.Replay;

/** The forms in which a result can be printed. */
public enum Format {
    TEXT,
    JSON,
    CSV;

    public void print(Comparison comparison, boolean perRank, boolean showChanges, PrintWriter out) {
        switch (this) {
            case TEXT -> ComparisonText.print(comparison, perRank, showChanges, out);
            case JSON -> ComparisonJson.print(comparison, perRank, out);
            case CSV -> ComparisonCsv.print(comparison, perRank, out);
        }
    }

    public void print(Explanation explanation, Set<Section> sections, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> ExplanationText.print(explanation, sections, perRank, out);
            case JSON -> ExplanationData.json(explanation, perRank, out);
            case CSV -> ExplanationData.csv(explanation, perRank, out);
        }
    }

    public void print(Advice advice, boolean inFull, PrintWriter out) {
        switch (this) {
            case TEXT -> new AdviceText(advice, inFull, out).print();
            case JSON -> Json.document(out, json -> AdviceData.json(advice, json));
            case CSV -> AdviceData.csv(advice, out);
        }
    }

    public void print(Replay replay, Set<Section> sections, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> ReplayText.print(replay, sections, perRank, out);
            case JSON -> Json.document(out, json -> ReplayData.json(replay, perRank, json));
            case CSV -> ReplayData.csv(replay, perRank, out);
        }
    }

    public void print(Survey survey, boolean perRank, PrintWriter out) {
        switch (this) {
            case TEXT -> SurveyText.print(survey, perRank, out);
            case JSON -> Json.document(out, json -> SurveyData.json(survey, perRank, json));
            case CSV -> SurveyData.csv(survey, perRank, out);
        }
    }

    public void print(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        switch (this) {
            case TEXT -> CatalogueReport.text(catalogue, out);
            case JSON -> CatalogueReport.json(catalogue, out);
            case CSV -> CatalogueReport.csv(catalogue, out);
        }
    }
}
