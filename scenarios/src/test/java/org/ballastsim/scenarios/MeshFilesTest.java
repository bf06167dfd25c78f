package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A strip of three triangles on five nodes, which has two inner sides and seven edges, and other small meshes. */
class MeshFilesTest {
    private static final String GMSH_2 = """
            $MeshFormat|2.2 0 8|$EndMeshFormat|$PhysicalNames|1|2 1 "sea"|$EndPhysicalNames
            $Nodes|5|10 0 0 0|20 0 3 0|30 3 0 0|40 3 3 0|50 6 0 0|$EndNodes
            $Elements|6|1 15 2 0 1 10|2 1 2 0 1 10 20|3 2 2 1 1 10 20 30|4 2 2 2 1 10 20 30
            5 2 2 1 1 20 40 30|6 2 0 30 40 50|$EndElements""";
    private static final String GMSH_4 = """
            $MeshFormat|4.1 0 8|$EndMeshFormat|$Entities|0 0 0 0|$EndEntities
            $Nodes|2 5 1 5|0 1 0 2|1|2|0 0 0|0 3 0|2 1 1 3|3|4|5|3 0 0 0.1 0.1|3 3 0 0.2 0.2|6 0 0 0.3 0.3|$EndNodes
            $Elements|2 4 1 4|2 1 2 3|1 1 2 3|2 2 4 3|3 3 4 5|1 1 1 1|4 1 2|$EndElements""";

    private static final String GMSH_2_PARAMETRIC = """
            $MeshFormat|2.2 0 8|$EndMeshFormat
            $ParametricNodes|5|1 0 0 0 0 7|2 0 3 0 1 7 0.9|3 3 0 0 2 7 0.1 0.8|4 3 3 0 3 7|5 6 0 0 0 8
            $EndParametricNodes
            $Elements|3|1 2 0 1 2 3|2 2 0 2 4 3|3 2 0 3 4 5|$EndElements""";
    private static final String GMSH_4_0 = """
            $MeshFormat|4 0 8|$EndMeshFormat
            $Nodes|3 5|7 0 0 2|1 0 0 0|2 0 3 0|7 1 0 0|7 2 1 3|3 3 0 0 0.1 0.1|4 3 3 0 0.2 0.2|5 6 0 0 0.3 0.3
            $EndNodes
            $Elements|1 3|7 2 2 3|1 1 2 3|2 2 4 3|3 3 4 5|$EndElements""";
    private static final String GMSH_SECOND_ORDER = """
            $MeshFormat|2.2 0 8|$EndMeshFormat
            $Nodes|12|12 0 1.5 0|1 0 0 0|23 1.5 1.5 0|2 0 3 0|13 1.5 0 0|3 3 0 0|24 1.5 3 0|34 3 1.5 0|4 3 3 0
            45 4.5 1.5 0|35 4.5 0 0|5 6 0 0|$EndNodes
            $Elements|3|1 9 0 1 2 3 12 23 13|2 9 0 2 4 3 24 34 23|3 9 0 3 4 5 34 45 35|$EndElements""";

    @TempDir
    Path folder;

    private PartitionedVariant read(String text, String keys) throws IOException {
        return Runs.cut(Runs.write(folder.resolve("m"), text.replace('|', '\n')), "mesh", keys);
    }

    private static List<Integer> size(PartitionedVariant cut) {
        int[] links = {0};
        cut.domain().topology().forEachLink((a, b, weight) -> links[0]++);
        return List.of(cut.domain().cells(), links[0]);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GMSH_2,
                GMSH_2_PARAMETRIC,
                GMSH_4_0,
                GMSH_4,
                GMSH_SECOND_ORDER,
                "% METIS 5|3|1 2 3|2 4 3|3 4 5",
                "3 1|1 2 3|2 4 3|3 4 5",
                "3 1|9 1 2 3|9 2 4 3|9 3 4 5"
            })
    void cellsAreFacesOrNodes(String text) throws IOException {
        assertThat(size(read(text, ""))).containsExactly(3, 2);
        assertThat(size(read(text, "cells: nodes"))).containsExactly(5, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {GMSH_2_PARAMETRIC, GMSH_4_0, GMSH_4, GMSH_SECOND_ORDER})
    void aFaceLiesAtTheCentreOfItsCorners(String text) throws IOException {
        assertThat(Runs.field(read(text, "cells: nodes"), "x", 0)).containsExactly(0, 0, 3, 3, 6);
        PartitionedVariant cut = read(text, "");
        assertThat(Runs.field(cut, "x", 0)).containsExactly(1, 2, 4);
        assertThat(cut.domain().axes()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "62, 7, 2, 1",
        "42, 28, 3, 3",
        "39, 12, 4, 4",
        "137, 16, 4, 6",
        "99, 32, 8, 12",
        "90, 40, 6, 9",
        "118, 30, 5, 8"
    })
    void anElementOfAnyOrderHasTheCornersAndEdgesOfItsShape(int type, int nodes, int corners, int edges)
            throws IOException {
        List<String> tags =
                IntStream.rangeClosed(1, nodes).mapToObj(String::valueOf).toList();
        String text = "$MeshFormat|2.2 0 8|$EndMeshFormat|$Nodes|" + nodes + "|" + String.join(" 0 0 0|", tags)
                + " 1 1 1|$EndNodes|$Elements|1|1 " + type + " 0 " + String.join(" ", tags) + "|$EndElements";
        assertThat(size(read(text, "cells: nodes"))).containsExactly(corners, edges);
    }

    @Test
    void fourCornersAreAQuadrilateralOrATetrahedron() throws IOException {
        assertThat(size(read("2|1 2 3 4|2 5 6 3", "cells: nodes"))).containsExactly(6, 7);
        assertThat(size(read("3|1 2 3 4|2 3 4 5|4 5 6 7", ""))).containsExactly(3, 1);
        assertThat(size(read("2|1 2 3 4|2 3 4 5", "cells: nodes"))).containsExactly(5, 9);
    }

    @Test
    void fesomsCellsAreItsNodesAndItsPartitionIsRead() throws IOException {
        Runs.write(folder.resolve("nod2d.out"), "4\n1 359 0 0\n2 1 0 0\n3 0 1 0\n4 2 1 1\n");
        Runs.write(folder.resolve("elem2d.out"), "2\n1 2 3\n2 4 3\n");
        Runs.write(folder.resolve("nlvls.out"), "5\n6\n7\n8\n");
        Path parts = Runs.write(folder.resolve("rpart.out"), "2\n1 3\n2 3 1\n4\n");
        PartitionedVariant cut = Runs.cut(
                Scenario.parse("domain: {mesh: " + folder + "}\npartitioner: {type: file, file: " + parts + "}"));
        assertThat(size(cut)).containsExactly(4, 5);
        assertThat(Runs.field(cut, "levels", 0)).containsExactly(5, 6, 7, 8);
        assertThat(IntStream.range(0, 4).map(cut.partition()::rankOf)).containsExactly(1, 1, 0, 1);
        // The first triangle lies across the meridian.
        assertThat(Runs.field(Runs.cut(folder, "mesh", "cells: elements"), "longitude", 0)[0])
                .isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            3|1 2 3|2 4 3; m:3: the file ends before the last of its 3 elements
            1|1 2 3|2 4 3; m:3: there are more lines than its 1 element
            1|0 1 2; must be a whole number from 1
            3 20|2 3|1|1; name it with graph:
            $MeshFormat|3.0 0 8|$EndMeshFormat; MSH 2.2, 4.0 and 4.1
            $MeshFormat|2.2 0 8|$EndMeshFormat|$Elements|1|1 34 0 1 2 3; m:6: Ballast does not know the element type 34
            $MeshFormat|4.1 1 8|$EndMeshFormat; this mesh is binary
            $MeshFormat|2.2 0 8|$EndMeshFormat|$Nodes|2|1 0 0 0; ends before its last node
            $MeshFormat|2.2 0 8|$EndMeshFormat|$Elements|1|1 2 0 1 2 3|$EndElements; $Nodes does not list
            $MeshFormat|2.2 0 8|$EndMeshFormat; no elements
            """)
    void refusals(String text, String message) {
        assertThatThrownBy(() -> read(text, ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
