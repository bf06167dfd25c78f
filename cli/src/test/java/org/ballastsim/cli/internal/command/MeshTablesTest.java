package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ballastsim.cli.internal.Ncgen;
import org.ballastsim.cli.internal.Programs;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.mesh.MeshFiles;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways in which a NetCDF file may store the faces of a strip of triangles on six nodes. */
class MeshTablesTest {
    private static final String DIMENSIONS = "dimensions: node = 6; nele = 4; three = 3; four = 4; trio = 3;";
    private static final String PLACES = "x = 0, 0, 3, 3, 6, 6; y = 0, 3, 0, 3, 0, 3;";

    @TempDir
    Path folder;

    private GraphData read(String form, String cdl) throws Exception {
        Ncgen.make(folder.resolve("mesh.nc"), form, cdl);
        var place = new Place(new Source("the test", folder), 0, "");
        return MeshFiles.read(Setting.ofText(place, folder.resolve("mesh.nc").toString()), Optional.empty());
    }

    private GraphData ugrid(String form, String axes, String attributes, String faces) throws Exception {
        return read(
                form,
                DIMENSIONS + "variables: int mesh, faces(" + axes + "); double x(node), y(node), centres(trio);"
                        + "mesh:node_coordinates = \"x y\"; mesh:face_node_connectivity = \"faces\";" + attributes
                        + "data:" + PLACES + "faces = " + faces + ";");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nele, three | ''                             | 0,1,2, 1,3,2, 2,3,4, 3,5,4
            nele, three | ''                             | 1,2,3, 2,4,3, 3,4,5, 4,6,5
            three, nele | ''                             | 0,1,2,3, 1,3,3,5, 2,2,4,4
            three, nele | faces:start_index = 1;         | 1,2,3,4, 2,4,4,6, 3,3,5,5
            three, nele | faces:start_index = "1";       | 1,2,3,4, 2,4,4,6, 3,3,5,5
            four, nele  | mesh:face_dimension = "nele";  | 0,1,2,3, 1,3,3,5, 2,2,4,4, _,_,_,_
            four, nele  | faces:_FillValue = 99;         | 0,1,2,3, 1,3,3,5, 2,2,4,4, _,_,_,_
            nele, four  | faces:start_index = 1;         | 1,2,3,0, 2,4,3,0, 3,4,5,-1, 4,6,5,5
            """)
    void facesLieAlongEitherAxisAndCountFromZeroOrOne(String axes, String attributes, String faces) throws Exception {
        for (String form : List.of("classic", "netCDF-4")) {
            assertThat(ugrid(form, axes, attributes, faces).coordinates().get(0))
                    .containsExactly(1, 2, 4, 5);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                 | 1
            mesh:face_dimension = "three";     | 1
            mesh:face_dimension = "trio";      | 3
            mesh:face_coordinates = "centres"; | 3
            """)
    void whereBothOrdersMakePolygonsTheAttributesDecide(String attributes, double firstX) throws Exception {
        GraphData mesh = ugrid("classic", "three, trio", attributes, "0,1,2, 3,2,1, 4,3,5");
        assertThat(mesh.coordinates().get(0)[0]).isEqualTo(firstX);
    }

    @Test
    void aCollapsedTriangleDoesNotTurnTheTable() throws Exception {
        assertThat(ugrid("classic", "three, nele", "", "0,1,2,3, 1,3,1,5, 2,2,2,4")
                        .coordinates()
                        .get(0))
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            faces:start_index = 1;     | 0,1,2, 1,3,2, 2,3,4, 3,5,4 | its nodes count from 0
            faces:start_index = "one"; | 1,2,3, 2,4,3, 3,4,5, 4,6,5 | must be 0 or 1
            ''                         | 0,1,2, 1,3,2, 2,3,4, 3,6,4 | face 3 of
            """)
    void numbersThatDoNotFitTheNodesAreRefused(String attributes, String faces, String message) {
        Programs.require("netcdf-bin", "ncgen");
        assertThatThrownBy(() -> ugrid("classic", "nele, three", attributes, faces))
                .hasMessageContaining(message);
    }

    @Test
    void aPlainFvcomFileHasZerosInTheCoordinatesThatItDoesNotUse() throws Exception {
        GraphData mesh = read(
                "classic",
                DIMENSIONS + "variables: int nv(three, nele); float x(node), y(node), lon(node), lat(node); data:"
                        + PLACES + "lon = 0,0,0,0,0,0; lat = 0,0,0,0,0,0; nv = 1,2,3,4, 2,4,4,6, 3,3,5,5;");
        assertThat(mesh.coordinates().get(0)).containsExactly(1, 2, 4, 5);
    }

    @Test
    void anMpasTableMayHaveItsCellsLast() throws Exception {
        GraphData row = read("classic", """
                dimensions: nCells = 3; maxEdges = 2;
                variables: int cellsOnCell(maxEdges, nCells); double latCell(nCells), lonCell(nCells);
                data: cellsOnCell = 2, 1, 2, 0, 3, 0; latCell = 0, 0, 0; lonCell = 0, 1, 2;
                """);
        var links = new StringBuilder();
        row.mesh().forEachLink((a, b, weight) -> links.append(a + "-" + b + " "));
        assertThat(links).hasToString("0-1 1-2 ");
    }
}
