## The variant of one run folder.
ranks: $ranks
steps: $steps
measured: $measured
parameters: {maskhalo_bound: $maskhalo_bound, maskhalo_dyn: $maskhalo_dyn, maskhalo_remap: $maskhalo_remap}
fields: {if: wght, then: {wght: $wght}}
partitioner: $partitioner
