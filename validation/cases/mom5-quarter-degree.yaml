# The ocean of MOM5-SIS at a quarter of a degree on NCI's Raijin. The figures are Marshall Ward's: run times and routines'
# mean times from github.com/marshallward/ncifigures, and IPM's counts from github.com/marshallward/mombench. The
# routines were timed in other runs of the same layouts. Nothing from 1,920 ranks is used.
#
# Core-seconds hardly change from 240 to 960 ranks, because two things cancel: smaller tiles fit the cache better, and
# their exchanges weigh more. Run times alone cannot part the two. The timer of mixing, which exchanges nothing, gives
# the first, and the other timers give the second.
version: 1
name: MOM5 at a quarter of a degree

domain:
  grid: [1440, 1080]
  boundary: {x: cyclic, y: tripole}

parameters:
  levels: 50
  pace: 1                       # of all work, for other set-ups of the model
  mixing: {fit: 30us}           # each of these is for one column in one step
  stencils: {fit: 50us}
  subcycles: {fit: 10us}
  fluxes: {fit: 2us}
  rest: {fit: 100us}
  miss: {fit: 0.5}              # how much slower a very large tile is worked
  cache: 2.5MB / (levels * 8B)  # the columns at which one array fills a core's share of the cache
  spill: {fit: 0.5}             # and the subcycles, whose flat arrays leave the cache near 10,000 columns
  columns: 1440 * 1080
  packing: {fit: 500MB/s}       # with the work that MOM repeats in its halos

# IPM counted about 290 updates and 96 sums in a step of the coupled model, and 5,000 numbers for each cell of a tile's
# rim. How they divide between the ocean and the ice, and among the ocean's phases, is a guess.
phases:
  - {compute: mixing, cost: pace * mixing}
  - region: stencils
    repeat: 12
    phases:
      - {compute: fluxes, cost: pace * stencils / 12}
      - {halo: tracers, width: 2, levels: levels}
  - region: barotropic
    repeat: 80
    sequential: true
    phases:
      - {compute: subcycle, cost: pace * subcycles / 80 * (1 + spill * (columns / ranks > 10000))}
      - {halo: height and transport, fields: 10}
  - region: surface
    repeat: 8
    phases:
      - {compute: fluxes, cost: pace * fluxes / 8}
      - {halo: forcing}
      - {allreduce: sum, repeat: 2}
  - region: rest
    repeat: 20
    phases:
      - {compute: update, cost: pace * rest / 20}
      - {halo: state, fields: 2, levels: levels}
      - {halo: flat fields, repeat: 3}
      - {allreduce: sum}

timers: {mixing: mixing, stencils: stencils, barotropic: barotropic, surface: surface}

machine:
  ranks_per_node: 16
  call: 20us                    # a guess; a fit cannot tell it from the packing
  copy: packing
  compute_scale: 1 + miss * rank_cells / (rank_cells + cache)
  # IPM gives the overhead. Sixteen ranks share FDR InfiniBand's 6 GB/s. The rest is a guess.
  network: {latency: 2us, overhead: 1.3us, bandwidth: 6GB/s / 16}
  node: {latency: 500ns, bandwidth: 3GB/s}

# The source does not give the steps. At the pace of its runs of 1,488 steps, these have 480: ten days.
variants:
  8 x 15:
    partitioner: {type: cartesian, layout: [8, 15]}
    measured:
      total: [1512.7s, 1514.6s, 1514.5s, 1514.1s, 1515.2s, 1514.9s, 1514.2s]
      steps: 480
      timers: {mixing: 235.9s, stencils: 451.3s, barotropic: 125.9s, surface: 14.6s}
  16 x 15:
    partitioner: {type: cartesian, layout: [16, 15]}
    measured:
      total: [690.6s, 684.7s, 685.8s, 683.6s, 684.6s, 683.7s, 684.4s]
      steps: 480
      timers: {mixing: 108.4s, stencils: 202.8s, barotropic: 38.7s, surface: 7.5s}
  16 x 30:
    partitioner: {type: cartesian, layout: [16, 30]}
    measured:
      total: [504.9s, 331.8s, 331.5s, 330.5s, 330.8s, 331.2s, 330.9s]
      steps: 480
      timers: {mixing: 50.2s, stencils: 103.2s, barotropic: 18.5s, surface: 4.3s}
  32 x 15:
    partitioner: {type: cartesian, layout: [32, 15]}
    measured:
      total: [567.6s, 340.7s, 340.2s, 340.5s, 339.6s, 339.7s, 338.7s]
      steps: 480
  32 x 30:
    partitioner: {type: cartesian, layout: [32, 30]}
    measured:
      total: [167.3s, 168.3s, 167.3s, 169.2s, 167.5s, 168.1s, 167.6s]
      steps: 480
      timers: {mixing: 24.0s, stencils: 56.6s, barotropic: 13.2s, surface: 3.0s}
  64 x 30:
    partitioner: {type: cartesian, layout: [64, 30]}
    measured:
      total: [89.0s, 88.2s, 88.4s, 88.1s, 88.2s, 87.7s, 87.8s]
      steps: 480
      holdout: true
  32 x 60:
    partitioner: {type: cartesian, layout: [32, 60]}
    measured:
      total: [83.8s, 84.1s, 84.2s, 86.0s, 84.1s, 84.9s, 84.1s]
      steps: 480
      holdout: true
