## The variant of one run folder.
ranks: $ranks
threads: $threads # guess: as many as the first rank has dealt its blocks to
steps: $steps
measured: $measured
parameters: {maskhalo_bound: $maskhalo_bound, maskhalo_dyn: $maskhalo_dyn, maskhalo_remap: $maskhalo_remap}
fields: {if: wght, then: {wght: $wght}}
partitioner: $partitioner
