package org.ballastsim.cli.internal;

import java.nio.file.Path;
import org.ballastsim.report.internal.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that print a result. */
final class ReportOptions {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    Format format = Format.TEXT;

    @Option(names = "--per-rank", description = "Give each rank's times too.")
    boolean perRank;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with maps and a timeline.")
    @Nullable
    Path html;
}
