# No measurement stands behind this one. The bandwidth is the line rate of 10 Gbit/s, less about 6% for headers.
version: 1
description: a plain 10 Gbit/s Ethernet cluster with TCP; every value is a guess
cores_per_node: 32           # guess
copy: 5GB/s                  # guess
network: {latency: 20us, bandwidth: 1.17GB/s, overhead: 3us, eager_limit: 64KiB}   # guess
node: {latency: 200ns, bandwidth: 8GB/s, overhead: 130ns, eager_limit: 4KiB}       # guess
