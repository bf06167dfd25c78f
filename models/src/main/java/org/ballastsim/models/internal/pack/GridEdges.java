package org.ballastsim.models.internal.pack;

import java.util.List;
import java.util.Map;

/**
 * What a model's file says of the edges of its grid.
 *
 * @param x the boundary, as a scenario names it
 * @param ghosts the cells of the file that are copies of others, in the west, the east, the south and the north
 * @param evidence the attributes or the variable that say so
 */
public record GridEdges(String x, String y, List<Integer> ghosts, String evidence) {
    public GridEdges(String x, String y, String evidence) {
        this(x, y, List.of(0, 0, 0, 0), evidence);
    }

    /** The keys that leave the ghost cells out of a field. */
    public Map<String, String> keys() {
        return ghosts.stream().allMatch(cells -> cells == 0) ? Map.of() : Map.of("trim", ghosts.toString());
    }
}
