# Source: IMB PingPong and osu_bw on StackHPC's AlaSKA cluster, with Open MPI 4 and UCX
# (github.com/stackhpc/hpc-tests). Each line in by_size joins two measured one-way times, taken as
# that of ranks that enter together: 1.03 us when small, 1.75 us at 256 B, 6.15 us at 16 KiB, and
# 352.68 us at 4 MiB. The overhead is from osu_bw's 7.53 million one-byte messages a second.
version: 1
description: a 100 Gbit/s InfiniBand cluster, from IMB and OSU; the node, eager limit and copy are guesses
cores_per_node: 32           # guess
copy: 5GB/s                  # guess
network:
  overhead: 130ns
  latency: 770ns
  bandwidth: 12.06GB/s
  eager_limit: 16KiB         # guess
  by_size:
    - {from: 0, bandwidth: 0.356GB/s}
    - {from: 256, added_latency: 0.65us, bandwidth: 3.67GB/s}
    - {from: 16KiB + 1B, added_latency: 1.56us}
node: {latency: 200ns, bandwidth: 8GB/s}   # guess
