package org.ballastsim.cli.internal.option;

import java.nio.file.Path;
import org.ballastsim.report.internal.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that print a result. */
public final class ReportOptions {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    public Format format = Format.TEXT;

    @Option(names = "--per-rank", description = "Give each rank's times too.")
    public boolean perRank;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with maps and a timeline.")
    @Nullable
    public Path html;
}
