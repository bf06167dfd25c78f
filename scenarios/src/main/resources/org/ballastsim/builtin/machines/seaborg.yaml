# Source: NERSC's talk on profiling Seaborg, its IBM SP, with poe+: 6,080 tasks on 380 nodes, and a Colony
# switch of 400 MB/s and 19 us.
version: 1
description: NERSC's IBM SP Seaborg, from its published figures; overhead, the node, eager limit and copy are guesses
cores_per_node: 16
copy: 500MB/s                # guess
network:
  overhead: 4us              # guess; the latency is the rest of the 19 us
  latency: 11us
  bandwidth: 400MB/s
  eager_limit: 4KiB          # guess
node: {latency: 3us, bandwidth: 500MB/s, overhead: 3us}   # guess
