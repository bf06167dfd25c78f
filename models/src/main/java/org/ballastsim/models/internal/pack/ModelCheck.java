package org.ballastsim.models.internal.pack;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;

/** Holds one partition against a model's rules. Running, writing and searching all ask it, and so they agree. */
public record ModelCheck(ModelPack pack, Partition partition, PartitionRequest request) {
    /** The key {@code version}, if these are the options of the partitioner of this name and have it. */
    public static Optional<Setting> version(Setting options, String partitioner) {
        return options.find("version")
                .filter(any -> options.getOr("type", partitioner).text().equals(partitioner));
    }

    private Optional<String> named() {
        return version(request.options(), pack.partitioner().name()).map(Setting::text);
    }

    private String version() {
        return named().orElse(pack.rules().versions().get(0));
    }

    private Stream<String> stops(String version) {
        return pack.rules().stops(partition, request, version).stream()
                .map(reason -> pack.rules().title(version) + " would stop: " + reason);
    }

    /** Why the version that is named, or else assumed, would stop. */
    public List<String> stops() {
        return stops(version()).toList();
    }

    /** Refuses a partition on which the model would stop. */
    public void requireLegal() {
        stops(version()).findFirst().ifPresent(stop -> {
            throw request.options().error(stop);
        });
    }

    /** What to know before running a legal partition, such as that a version other than the assumed one would stop. */
    public List<String> cautions() {
        Stream<String> ofOthers = pack.rules().versions().stream()
                .filter(any -> named().isEmpty())
                .flatMap(this::stops)
                .limit(1);
        return Stream.concat(ofOthers, pack.rules().cautions(partition, request, version()).stream())
                .map(caution -> request.options().place() + ": " + caution)
                .toList();
    }

    /** Says which version was assumed, if the user has named none. */
    public Optional<String> assumption() {
        List<String> versions = pack.rules().versions();
        return named().isPresent() || versions.size() == 1
                ? Optional.empty()
                : Optional.of("The rules of " + pack.rules().title(version())
                        + " are assumed; the partitioner's key version changes that, as in version: " + versions.get(1)
                        + ".");
    }
}
