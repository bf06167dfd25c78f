# A curve balances the sum of the phases, but ranks wait in each of them. Tuning takes some seconds.
version: 1
extends: sea-ice
name: Sea ice, with partitions tuned for the simulated run

variants:
  cells by true cost:
    partitioner: hilbert
  tuned cells:
    partitioner: {type: tuned, from: hilbert, effort: 0.1}
  tuned blocks:
    partitioner: {type: tuned, from: {type: hilbert, block: [4, 4]}, effort: 0.1}
