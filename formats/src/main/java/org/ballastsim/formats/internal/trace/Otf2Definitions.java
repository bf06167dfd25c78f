package org.ballastsim.formats.internal.trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.ballastsim.formats.internal.text.InputFile;

/** What an OTF2 trace defines for all its ranks. */
final class Otf2Definitions {
    /** The members of a group, and whether events name its ranks as those of the whole job. */
    record Group(int type, List<Long> members, boolean isGlobal) {}

    final Map<Long, String> strings = new HashMap<>();
    final Map<Long, Long> regionNames = new HashMap<>();
    final Map<Long, Long> groupOfCommunicator = new HashMap<>();
    final Map<Long, Group> groups = new HashMap<>();

    /** The location of each rank's main thread. */
    List<Long> ranks = List.of();

    long locations;
    long ticksASecond;
    long firstTick;

    Otf2Definitions(InputFile file, long chunkSize) {
        Otf2Records.read(file, chunkSize, false, (record, kind) -> {
            switch (kind) {
                case Otf2Records.CLOCK -> {
                    ticksASecond = record.number();
                    firstTick = record.number();
                }
                case Otf2Records.STRING -> strings.put(record.number(), record.text());
                case Otf2Records.LOCATION -> locations++;
                case Otf2Records.REGION -> regionNames.put(record.number(), record.number());
                case Otf2Records.GROUP -> addGroup(record);
                case Otf2Records.COMMUNICATOR -> {
                    long self = record.number();
                    record.number();
                    groupOfCommunicator.put(self, record.number());
                }
                default -> {}
            }
        });
        if (ranks.isEmpty() || ticksASecond <= 0) {
            throw file.error("the trace defines no MPI ranks, or no clock");
        }
    }

    /** Its name and an older form of its type come before the members. */
    private void addGroup(Otf2Records record) {
        long self = record.number();
        record.number();
        record.octet();
        List<Long> members = LongStream.range(0, record.number())
                .mapToObj(n -> record.number())
                .toList();
        int type = record.octet();
        if (record.octet() == Otf2Records.MPI) {
            groups.putIfAbsent(self, new Group(type, members, (record.number() & 1) != 0));
            ranks = type == Otf2Records.ALL_LOCATIONS ? members : ranks;
        }
    }

    String regionName(long region) {
        return strings.getOrDefault(regionNames.getOrDefault(region, -1L), "region " + region);
    }
}
