package org.ballastsim.validation.internal.tune;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.scenarios.internal.range.Sensitivity;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.search.Candidate;

/**
 * A setting that might be the best. Its times are for as many steps as today's run has.
 *
 * @param origin the folder whose setting it is, or else today's, from which a search has derived it
 * @param isFolder which of the two
 * @param measured its seconds, if it has run
 */
public record Contender(
        Candidate entry,
        PreparedRun run,
        Sensitivity sensitivity,
        RunFolder origin,
        boolean isFolder,
        OptionalDouble measured)
        implements Shortlist.Entry {
    /** A measurement counts for more than a prediction. */
    @Override
    public double time() {
        return measured.orElse(entry.time());
    }

    boolean isSameRunAs(Contender other) {
        return sensitivity.partition() == other.sensitivity.partition()
                && sensitivity.traits().distance(other.sensitivity.traits()) < 0.05;
    }

    /** Of those that are the same run, the first stands for all, with the mean of their measurements. */
    static List<Contender> pooled(List<Contender> all) {
        return all.stream()
                .filter(one -> all.stream()
                        .filter(one::isSameRunAs)
                        .findFirst()
                        .orElseThrow()
                        .equals(one))
                .map(one -> new Contender(
                        one.entry,
                        one.run,
                        one.sensitivity,
                        one.origin,
                        one.isFolder,
                        all.stream()
                                .filter(one::isSameRunAs)
                                .flatMapToDouble(same -> same.measured.stream())
                                .average()))
                .toList();
    }

    /** The name of the folder that has this setting, if one has. */
    public Optional<String> folder() {
        return Optional.of(origin.name()).filter(any -> isFolder);
    }
}
