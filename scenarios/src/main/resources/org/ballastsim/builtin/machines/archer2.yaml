# Source: IMB PingPong on ARCHER2 with Cray MPICH 8.0.15, December 2020 (github.com/hpc-uk/archer-benchmarks).
# Each line in by_size joins two measured one-way times, taken as that of ranks that enter together:
#   between nodes  2.62 us when small, 3.95 us at 1 KiB, 8.16 us at 16 KiB, 368.07 us at 4 MiB
#   within a node  1.15 us when small, 3.10 us at 16 KiB, 108.40 us at 4 MiB
version: 1
description: ARCHER2, from IMB PingPong; overheads, eager limits and copy are guesses
cores_per_node: 128
copy: 5GB/s                  # guess
network:
  overhead: 300ns            # guess; the latency is the rest of the measured time
  latency: 2.02us
  bandwidth: 11.6GB/s
  eager_limit: 16KiB         # guess
  by_size:
    - {from: 0, bandwidth: 0.77GB/s}
    - {from: 1KiB, added_latency: 1.05us, bandwidth: 3.65GB/s}
    - {from: 16KiB + 1B, added_latency: 1.2us}
node:
  overhead: 200ns            # guess, likewise
  latency: 750ns
  bandwidth: 39.7GB/s
  eager_limit: 16KiB         # guess
  by_size:
    - {from: 0, bandwidth: 8.4GB/s}
    - {from: 16KiB + 1B, added_latency: 0.5us}
