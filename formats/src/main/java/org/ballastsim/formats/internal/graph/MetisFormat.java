package org.ballastsim.formats.internal.graph;

import java.io.BufferedReader;
import java.io.IOException;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The graph files of METIS 5 (section 4.1.1 of its manual), which MPAS calls {@code graph.info}. */
final class MetisFormat extends NamedPlugin implements GraphFormat {
    MetisFormat() {
        super("metis", "vertex weights become the fields weight1, weight2, ..., and the first also weight");
    }

    @Override
    public boolean recognises(String head, InputFile file) {
        return !Lines.isProse(head);
    }

    @Override
    public GraphData read(BufferedReader text, InputFile file) throws IOException {
        return new MetisReader(file).read(text);
    }
}
