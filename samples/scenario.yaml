# yaml-language-server: $schema=../schema/scenario.json
version: 1
name: A little of everything
description: Each kind of phase, change and partitioner, on twelve cells.
domain:
  grid: [4, 3]
  boundary: {x: cyclic, y: closed}
  mask: not (i < 2 and j == 2)
  coordinates: [i, 2 * j]
fields:
  load: {file: weights.txt}
  ice: {file: fields.nc, variable: aice, record: step % 2}
  heavy: if(load > 4, max(1, sqrt(load)), 0.5) ^ 2
parameters:
  column: {fit: 40us}
  share: 0.001
steps: 2
step_length: 1h
phases:
  - {compute: columns, cost: column * (load + heavy * ice + share), per_patch: 1us, per_rank: 2us}
  - region: solver
    repeat: 4
    sequential: false
    phases:
      - {halo: state, width: 1, corners: false, fields: 2, levels: 1 + j, bytes: 8, where: wet, messages: 2}
      - {compute: sweep, cost: 2.5us}
      - {allreduce: norm, bytes: 16, algorithm: ring}
  - {stencil: fluxes, bytes: 24}
  - {global_field: gathered, fields: 1, levels: 2, every: 2}
  - {scan: running, along: x}
  - barrier: all
  - reduce: sum
  - broadcast: news
  - gather: parts
  - scatter: shares
  - alltoall: transpose
machine: {file: machine.yaml, call: 100ns}
ranks: 4
partitioner: {type: cartesian, layout: [2, 2]}
timers:
  Solver: solver
  Bound: {of: ["type:halo"], stat: max}
search: {ranks: 4, other_ranks: 0, goal: time, tie: 1%, top: 3, vary: {partitioner.layout: auto}}
variants:
  today:
    measured: {total: 2ms, timers: {Solver: 1ms}, steps: 2, holdout: false}
  rewritten:
    placement: rank_order.txt
    changes:
      - {widen: solver/state, by: 2}
      - {algorithm: solver/norm, use: recursive_doubling}
      - {speed_up: columns, by: 1.5}
      - {scan: gathered, along: y}
      - {replace: all, with: [{allreduce: sums}]}
      - {insert: [{barrier: first}], before: columns}
      - remove: transpose
  batched:
    placement: folded
    changes:
      - {mask: solver/state, where: load > 1}
      - {aggregate: solver, by: 2}
      - balance: columns
  overlapped:
    changes: [{overlap: solver/state}, {insert: [{stencil: more}], after: fluxes}, {group: [fluxes, more]}]
  blocks: {partitioner: {type: hilbert, block: [1, 2], max_blocks: 4, weight: load}, threads: 2, ranks: 2}
  moving: {partitioner: morton, rebalance: {every: 1, threshold: 1%, window: 1, state: 1kB, cost: 5us}}
  halves: {partitioner: {type: bisection, weight: [load, 1]}, machine: ethernet}
  tuned: {partitioner: {type: tuned, from: hilbert, effort: 0}, parameters: {column: 30us}}
  given: {partitioner: {type: file, file: partition.txt}}
  cice: {partitioner: {type: cice, block: [1, 1], distribution_type: sectrobin, distribution_wght: block}}
  fms: {partitioner: {type: fms, mask_table: mask_table.txt}}
