package org.ballastsim.cli.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.cli.internal.Ncgen;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.mesh.MeshFiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.Setting;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same strip of three triangles on five nodes, in the formats of ICON, ESMF and SCRIP. */
class MeshFormatsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"""
        dimensions: cell = 3; nv = 3; vertex = 5;
        variables: int vertex_of_cell(nv, cell); double vlon(vertex), vlat(vertex);
        data: vertex_of_cell = 1,2,3, 2,4,4, 3,3,5;
        vlon = 0, 0, 0.0523599, 0.0523599, 0.1047198; vlat = 0, 0.0523599, 0, 0.0523599, 0;
        """, """
        dimensions: nodeCount = 5; elementCount = 3; most = 4; coordDim = 2;
        variables: double nodeCoords(nodeCount, coordDim); nodeCoords:units = "degrees";
        int elementConn(elementCount, most), numElementConn(elementCount);
        data: nodeCoords = 0,0, 0,3, 3,0, 3,3, 6,0; elementConn = 1,2,3,-1, 2,4,3,-1, 3,4,5,-1; numElementConn = 3,3,3;
        """, """
        dimensions: nodeCount = 5; elementCount = 3; connectionCount = 9; coordDim = 2;
        variables: double nodeCoords(nodeCount, coordDim);
        int elementConn(connectionCount), numElementConn(elementCount); elementConn:start_index = 0;
        data: nodeCoords = 0,0, 0,3, 3,0, 3,3, 6,0; elementConn = 0,1,2, 1,3,2, 2,3,4; numElementConn = 3,3,3;
        """, """
        dimensions: grid_size = 3; grid_corners = 4;
        variables: double grid_corner_lon(grid_size, grid_corners), grid_corner_lat(grid_size, grid_corners);
        data: grid_corner_lon = 0,0,3,3, 360,3,3,3, 3,3,6,6; grid_corner_lat = 0,3,0,0, 3,3,0,0, 0,3,0,0;
        """})
    void cellsThatShareASideAreLinked(String cdl) throws Exception {
        Path file = Ncgen.make(folder.resolve("mesh.nc"), "classic", cdl);
        GraphData read = MeshFiles.read(Setting.ofText(InputFile.of(file).line(0), file.toString()), Optional.empty());
        assertThat(IntStream.range(0, read.mesh().cells()).map(read.mesh()::degree))
                .containsExactly(1, 2, 1);
        assertThat(read.fields().get("longitude").values()).containsExactly(new double[] {1, 2, 4}, within(0.01));
        assertThat(Outputs.of("init", file, "--ranks=2", "-o", folder.resolve("s.yaml"))
                        .status())
                .isZero();
    }
}
