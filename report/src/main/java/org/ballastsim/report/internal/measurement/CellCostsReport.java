package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.fit.CellCosts;

/** The costs that were recovered for the cells. */
public final class CellCostsReport {
    private CellCostsReport() {}

    /** Writes a field of the microseconds that each cell costs in one step. */
    public static void field(CellCosts costs, PrintWriter out) {
        costs.seconds().doubleStream().forEach(seconds -> out.println((float) (1e6 * seconds)));
    }

    /** Says how well the costs fit, and how to use the field that is in a file. */
    public static void text(CellCosts costs, Path file, PrintWriter out) {
        out.println(costs.rates().entrySet().stream()
                .map(rate -> String.format(
                        Locale.ROOT, "%.5gus * (%s)", 1e6 * rate.getValue(), Wording.printable(rate.getKey())))
                .collect(Collectors.joining(" + ", "cost: ", "")));
        out.println("That explains " + Figures.percent(costs.explained(), 1)
                + " of the variance between ranks; the rest is spread over each rank's cells.");
        out.println("To balance it, add the field measured_us: " + MaskFile.field(file.toString(), Map.of())
                + ", and use cost: 1us * measured_us.");
    }
}
