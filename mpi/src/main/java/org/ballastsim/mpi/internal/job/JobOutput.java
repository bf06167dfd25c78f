package org.ballastsim.mpi.internal.job;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ballastsim.mpi.internal.rank.Heartbeat;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Reads what a job prints, and tells from that how far it is, whether it hangs, and why it failed. */
final class JobOutput {
    private static final int MOST_LINES = 10_000;
    private static final int MOST_QUOTED = 600;
    private static final double SILENCE = 1.8;
    private static final Pattern BEAT =
            Pattern.compile(Pattern.quote(RankMain.BEAT) + "(-?\\d{1,9}) (\\d{1,18}) ([\\d.]+(?:E-\\d+)?) (.*)");

    private record Heard(Heartbeat.Beat beat, double at) {}

    private final DoubleSupplier seconds;
    private final SortedMap<Integer, Heard> ranks = new TreeMap<>();
    private final List<String> output = new ArrayList<>();
    private @Nullable String fault;
    private double lastMove;

    JobOutput(DoubleSupplier seconds) {
        this.seconds = seconds;
        lastMove = seconds.getAsDouble();
    }

    synchronized void hear(String line) {
        Matcher beat = BEAT.matcher(line);
        if (beat.find()) {
            var heard = new Heard(
                    new Heartbeat.Beat(Long.parseLong(beat.group(2)), Double.parseDouble(beat.group(3)), beat.group(4)),
                    seconds.getAsDouble());
            Heard before = ranks.put(Integer.valueOf(beat.group(1)), heard);
            lastMove = before == null || before.beat.moves() != heard.beat.moves() ? heard.at : lastMove;
        } else if (line.contains(RankMain.FAULT)) {
            fault = fault != null ? fault : line.substring(line.indexOf(RankMain.FAULT) + RankMain.FAULT.length());
        } else if (output.size() < MOST_LINES) {
            output.add(line);
        }
    }

    /** How many different ranks have been heard; all that are still starting count as one. */
    synchronized int heard() {
        return ranks.size();
    }

    synchronized double done() {
        return ranks.values().stream()
                .mapToDouble(heard -> heard.beat.done())
                .max()
                .orElse(0);
    }

    /** The seconds since any rank got anywhere. */
    synchronized double stillFor() {
        return seconds.getAsDouble() - lastMove;
    }

    /** The first fault that any rank reported. */
    synchronized Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    /** What the launcher, the library and any profiler have printed. */
    synchronized List<String> output() {
        return List.copyOf(output);
    }

    /** The start of what the job printed, worded to be appended to an error message. */
    synchronized String quotedOutput() {
        String words = output.stream()
                .filter(line -> !line.matches("[-=\\s]*"))
                .map(String::strip)
                .collect(Collectors.joining(" "));
        return words.isEmpty()
                ? ""
                : "; it said: " + (words.length() > MOST_QUOTED ? words.substring(0, MOST_QUOTED) + "..." : words);
    }

    /** Where the ranks stand. A rank that has fallen silent is the likely cause, so those come first. */
    synchronized String rankPositions() {
        Map<String, List<String>> byPlace = new TreeMap<>(Comparator.reverseOrder());
        ranks.tailMap(0)
                .forEach((rank, heard) -> byPlace.computeIfAbsent(
                                (seconds.getAsDouble() - heard.at > SILENCE ? "silent since " : "in ")
                                        + heard.beat.place(),
                                place -> new ArrayList<>())
                        .add(rank.toString()));
        return byPlace.isEmpty()
                ? "no rank has come through " + Heartbeat.STARTING
                : byPlace.entrySet().stream()
                        .map(group -> group.getValue().size() == 1
                                ? "rank " + group.getValue().get(0) + " is " + group.getKey()
                                : "ranks " + Wording.list(group.getValue()) + " are " + group.getKey())
                        .collect(Collectors.joining(", and "));
    }
}
