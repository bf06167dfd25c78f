version: 1
description: a made-up cluster, with every key that a machine can have
ranks_per_node: 2
call: 200ns
copy: 4GB/s
injection: 12GB/s
compute_scale: 1 + 0.01 * node_ranks
network:
  latency: 1.5us
  bandwidth: 10GB/s
  overhead: 300ns
  receive_overhead: 400ns
  eager_limit: 16KiB
  by_size:
    - {from: 1KiB, latency: 2us, bandwidth: 8GB/s, overhead: 500ns, receive_overhead: 600ns}
    - {from: 64KiB, added_latency: 1us, send_copy: 20GB/s, receive_copy: 15GB/s}
node: {latency: 400ns, bandwidth: 20GB/s}
topology: {type: torus, size: [2, 2], hop_latency: 100ns}
noise:
  jitter: 2%
  interruptions: {every: 10ms, length: 50us}
  slow_nodes: {share: 10%, slowdown: 20%}
  background: 1us
  seed: 7
  seeds: 2
