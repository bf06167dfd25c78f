package org.ballastsim.simulator.domain;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Lists of numbers laid end to end in one array: the cells of each patch, say. It keeps the arrays it is given. */
public final class Groups {
    private final int[] members;
    private final int[] starts;

    /** Group g is {@code members[starts[g]]} up to, but without, {@code members[starts[g + 1]]}. */
    public Groups(int[] members, int[] starts) {
        this.members = members;
        this.starts = starts;
    }

    /** Each member as a group of its own. */
    public static Groups singles(int[] members) {
        return new Groups(members, IntStream.rangeClosed(0, members.length).toArray());
    }

    /** Puts each index of {@code groupOf} in the group that it names, in rising order; a negative one in none. */
    public static Groups by(int[] groupOf, int groups) {
        int[] starts = new int[groups + 1];
        for (int group : groupOf) {
            if (group >= 0) {
                starts[group + 1]++;
            }
        }
        for (int group = 0; group < groups; group++) {
            starts[group + 1] += starts[group];
        }
        int[] members = new int[starts[groups]];
        int[] next = starts.clone();
        for (int index = 0; index < groupOf.length; index++) {
            if (groupOf[index] >= 0) {
                members[next[groupOf[index]]++] = index;
            }
        }
        return new Groups(members, starts);
    }

    public int count() {
        return starts.length - 1;
    }

    /** The number of members in all groups together. */
    public int total() {
        return members.length;
    }

    /** The position of a group's first member. */
    public int start(int group) {
        return starts[group];
    }

    /** The position after a group's last member. */
    public int end(int group) {
        return starts[group + 1];
    }

    public int size(int group) {
        return starts[group + 1] - starts[group];
    }

    public int member(int position) {
        return members[position];
    }

    /** For a group whose members are in rising order. */
    public boolean contains(int group, int member) {
        return Arrays.binarySearch(members, starts[group], starts[group + 1], member) >= 0;
    }
}
