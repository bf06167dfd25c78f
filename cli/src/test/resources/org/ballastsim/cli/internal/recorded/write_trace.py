"""Has the OTF2 library write a trace of two ranks, with numbers and a clock of the second rank's own, as Score-P does."""
import sys

import _otf2
import otf2
from otf2.enums import CollectiveOp, GroupType, Paradigm

with otf2.writer.open(sys.argv[1], timer_resolution=1000, chunk_size_events=256 * 1024) as trace:
    define = trace.definitions
    node = define.system_tree_node("node")
    ranks = [define.location("thread", group=define.location_group(f"rank {n}", system_tree_parent=node)) for n in (0, 1)]
    define.group("all", group_type=GroupType.COMM_LOCATIONS, paradigm=Paradigm.MPI, members=ranks)
    backwards = define.group("backwards", group_type=GroupType.COMM_GROUP, paradigm=Paradigm.MPI, members=[1, 0])
    comm = define.comm("backwards", group=backwards)
    main, ocean, ice, send, recv, allreduce = map(define.region, "main ocean ice MPI_Send MPI_Recv MPI_Allreduce".split())
    for rank, location in enumerate(ranks):
        events = trace.event_writer_from_location(location)
        start = 1000 + 500 * rank
        events.enter(start, main)
        # In ms: rank 1 works for 7 and sends, for which rank 0 waits from 2. Then rank 0 works until 12.
        for step in range(start, start + 13 * 5000, 13):
            events.enter(step, ocean)
            events.leave(step + (7 if rank else 2), ocean)
            if rank:
                events.enter(step + 7, send)
                events.mpi_send(step + 7, 1, comm, 0, 800)
                events.leave(step + 8, send)
            else:
                events.enter(step + 2, recv)
                events.mpi_recv(step + 8, 0, comm, 0, 800)
                events.leave(step + 8, recv)
            events.enter(step + (8 if rank else 12), allreduce)
            events.mpi_collective_begin(step + (8 if rank else 12))
            events.mpi_collective_end(step + 13, CollectiveOp.ALLREDUCE, comm, 0xFFFFFFFF, 16, 16)
            events.leave(step + 13, allreduce)
        events.leave(step + 13, main)
    own = events._def_handle
    mapping = _otf2.IdMap_Create(_otf2.ID_MAP_SPARSE, 1)
    _otf2.IdMap_AddIdPair(mapping, ocean._ref, ice._ref)
    _otf2.DefWriter_WriteMappingTable(own, _otf2.MappingType.REGION, mapping)
    for time in (0, 100_000):
        _otf2.DefWriter_WriteClockOffset(own, time, -500, 0.0)
