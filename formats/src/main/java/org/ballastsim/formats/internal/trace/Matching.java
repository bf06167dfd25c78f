package org.ballastsim.formats.internal.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Pairs sends with receives, and gathers the parts of each collective, by MPI's rules of order. */
final class Matching {
    private record Channel(int from, int to, int group, int tag) {}

    private Matching() {}

    /** Sets the partners, and returns the collectives that all their ranks have started. */
    static List<List<RankCalls.Operation>> match(List<RankCalls> ranks, List<List<Integer>> groups) {
        Map<Channel, Deque<RankCalls.Operation>> sends = new HashMap<>();
        Map<List<Integer>, List<RankCalls.Operation>> byGroupAndRank = new HashMap<>();
        for (int rank = 0; rank < ranks.size(); rank++) {
            for (RankCalls.Operation operation : ranks.get(rank).operations()) {
                operation.partner = null;
                if (operation.kind == RankCalls.Kind.SEND) {
                    sends.computeIfAbsent(
                                    new Channel(rank, operation.peer, operation.group, operation.tag),
                                    any -> new ArrayDeque<>())
                            .add(operation);
                } else if (operation.kind == RankCalls.Kind.COLLECTIVE) {
                    byGroupAndRank
                            .computeIfAbsent(List.of(operation.group, rank), any -> new ArrayList<>())
                            .add(operation);
                }
            }
        }
        for (int rank = 0; rank < ranks.size(); rank++) {
            for (RankCalls.Operation receive : ranks.get(rank).operations()) {
                Deque<RankCalls.Operation> waiting =
                        receive.kind == RankCalls.Kind.RECEIVE && receive.end != RankCalls.NONE
                                ? sends.get(new Channel(receive.peer, rank, receive.group, receive.tag))
                                : null;
                if (waiting != null && !waiting.isEmpty()) {
                    RankCalls.Operation send = waiting.remove();
                    send.partner = receive;
                    receive.partner = send;
                }
            }
        }
        return IntStream.range(0, groups.size())
                .boxed()
                .flatMap(group -> {
                    List<List<RankCalls.Operation>> members = groups.get(group).stream()
                            .map(rank -> byGroupAndRank.getOrDefault(List.of(group, rank), List.of()))
                            .toList();
                    return IntStream.range(
                                    0,
                                    members.stream().mapToInt(List::size).min().orElse(0))
                            .mapToObj(
                                    n -> members.stream().map(own -> own.get(n)).toList());
                })
                .toList();
    }
}
