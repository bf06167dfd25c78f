package org.ballastsim.models.internal.mpas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tuned.SimulatingRequest;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The blocks of MPAS: those of a file, or new ones from another partitioner. */
final class MpasPartitioner extends NamedPlugin implements ModelPartitioner {
    private static final List<String> METHODS = List.of("bisection", "hilbert", "metis", "scotch");

    MpasPartitioner() {
        super(
                "mpas",
                "the blocks of MPAS, from its file or made anew; can give each rank both polar and warm cells",
                "file",
                "method",
                "weight",
                "polar");
    }

    @Override
    public List<String> fileKeys() {
        return List.of("file");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Setting options = request.options();
        if (options.find("file").isPresent()) {
            Stream.of("method", "weight", "polar")
                    .flatMap(key -> options.find(key).stream())
                    .findFirst()
                    .ifPresent(key -> {
                        throw key.error("this is for a new partition, and does not go with file");
                    });
            return ofFile(request);
        }
        Setting method = options.without("method", "polar")
                .with("type", options.getOr("method", METHODS.get(0)).oneOf("method", METHODS));
        var others = (SimulatingRequest) request;
        if (options.find("polar").isEmpty()) {
            return others.partitionBy(method);
        }
        Setting polar = options.require("polar");
        double[] isPolar = request.scope()
                .formula(polar, Quantity.NUMBER)
                .values(
                        request.step(),
                        IntStream.range(0, request.domain().cells()).toArray());
        String weight = "(" + options.getOr("weight", "1").text() + ") * ((" + polar.text() + ") ";
        Partition cold = others.partitionBy(method.with("weight", weight + "!= 0)"));
        Partition warm = others.partitionBy(method.with("weight", weight + "== 0)"));
        return Partition.byCell(
                request.ranks(),
                IntStream.range(0, isPolar.length)
                        .map(cell -> (isPolar[cell] != 0 ? cold : warm).rankOf(cell))
                        .toArray());
    }

    /** As {@code mpas_get_owning_proc}: each rank gets a run of blocks, and those left over go to the first ranks. */
    private static Partition ofFile(PartitionRequest request) {
        Setting file = request.options().require("file");
        int cells = request.domain().cells();
        IntStream.Builder read = IntStream.builder();
        request.readNumbers(file, block -> {
            read.add((int) block);
            return Optional.of(Wording.number(block) + " is not a block; give a whole number from 0")
                    .filter(any -> block != Math.rint(block) || block < 0 || block >= Limits.RANKS);
        });
        int[] blockOfCell = read.build().toArray();
        if (blockOfCell.length != cells) {
            throw file.error(file.text() + " has " + Wording.count(blockOfCell.length, "line") + ", but the mesh has "
                    + Wording.count(cells, "cell") + ", on which MPAS stops");
        }
        int blocks = Arrays.stream(blockOfCell).max().orElseThrow() + 1;
        int ranks = request.statedRanks().orElse(blocks);
        int each = blocks / ranks;
        return new Partition(
                ranks,
                blockOfCell,
                IntStream.range(0, blocks)
                        .map(block -> block < each * ranks ? block / each : block - each * ranks)
                        .toArray());
    }
}
