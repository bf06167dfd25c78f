# MOM4 on an SGI Origin 3000, before and after its messages were aggregated. The figures are from Soviani and Singh's
# study of its bottlenecks (Princeton, with GFDL). Only their profile of 150 ranks before the change is fitted.
#
# Each exchange has the calls, messages and mean size that they counted. They do not list what was changed; neutral
# physics certainly was, and tracer advection probably. The layout of 90 ranks is assumed.
version: 1
name: MOM4 before and after aggregation

domain:
  grid: [360, 200]
  boundary: {x: cyclic, y: tripole}

# They measured an unbalance of 9.77 s in 50.93 s of computing, but not where it lies. This spreads it like continents.
fields:
  load: 1 + 9.77 / 50.93 * sin(2 * pi * i / 120) * sin(2 * pi * j / 100)

parameters:
  nk: 50
  neutral: {fit: 300us}         # each of these is for one column in one step
  advection: {fit: 100us}
  rest: {fit: 1ms}
  library: {fit: 50us}
  overhead: {fit: 10us}
  latency: {fit: 20us}
  bandwidth: {fit: 100MB/s}

steps: 2

phases:
  - region: ice and coupler
    every: 2
    phases:
      - {compute: ice, cost: 0.1 * rest * load}
      - {global_field: ice field}
      - {halo: ice halos, repeat: 85, fields: 8.7}
      - {compute: exchange grids and output, per_rank: (2.82s + 0.69s + 0.97s) / 36}   # as measured
  - region: mixing
    phases:
      - {compute: density and coefficients, cost: 0.3 * rest * load}
      - {halo: coefficients, repeat: 2, fields: 2, levels: nk}
  - region: neutral
    phases:
      - {compute: slopes, cost: 0.5 * neutral * load}
      - region: levels
        repeat: nk
        phases:
          - {compute: flux, cost: 0.5 * neutral * load / nk}
          - {halo: flux x and y, repeat: 3, fields: 2, messages: 2}
      - {halo: diffusivity, fields: 2, levels: 25}
  - region: cross land
    phases:
      - {compute: mixing, cost: 0.05 * rest * load}
      - {halo: xlandmix, repeat: 10, levels: 41}
      - {halo: small ones, repeat: 13, fields: 1.5}
  - region: advection
    phases:
      - region: fourth order
        repeat: nk
        phases:
          - {compute: flux, cost: 0.2 * advection * load / nk}
          - {halo: tracer, repeat: 2, width: 2}
          - {halo: flux x and y, fields: 2, messages: 2}
      - region: quick
        repeat: nk
        phases:
          - {compute: flux, cost: 0.3 * advection * load / nk}
          - {halo: flux x and y, fields: 2, messages: 2}
      - {halo: quick tracer, fields: 2, levels: nk, messages: 2}
      - region: sweby
        repeat: nk
        phases:
          - {compute: flux, cost: 0.5 * advection * load / nk}
          - {halo: tracer, repeat: 2, width: 2}
  - region: restoring
    phases:
      - {compute: tracer update, cost: 0.2 * rest * load}
      - {halo: flux}
      - {global_field: heat and salt, repeat: 2}
  - region: friction
    repeat: nk
    phases:
      - {compute: stress, cost: 0.1 * rest * load / nk}
      - {halo: velocity, fields: 8}
  - region: free surface
    phases:
      - region: subcycles
        repeat: 377
        sequential: true
        phases:
          - {compute: step, cost: 0.05 * rest * load / 377}
          - {halo: eta, fields: 1.33}
      - {global_field: stream function, repeat: 2}
  - region: update
    phases:
      - {compute: momentum, cost: 0.25 * rest * load}
      - {halo: state, repeat: 8, levels: 62}

timers:
  neutral halos: neutral/levels/flux x and y
  neutral physics: neutral
  fourth order halos: [advection/fourth order/tracer, advection/fourth order/flux x and y]
  quick halos: [advection/quick/flux x and y, advection/quick tracer]
  sweby halos: advection/sweby/tracer
  advection: advection
  mixing halos: mixing/coefficients
  xlandmix halos: cross land/xlandmix
  friction halos: friction/velocity
  free surface halos: free surface/subcycles/eta
  state halos: update/state
  all halos: "type:halo"
  global fields: "type:global_field"

machine:
  call: library
  network: {latency: latency, overhead: overhead, bandwidth: bandwidth}

variants:
  150 before:
    partitioner: &many {type: cartesian, layout: [15, 10]}
    measured:
      total: 102.59s
      steps: 72
      timers:
        neutral halos: 7.95s
        neutral physics: 21.94s
        fourth order halos: 4.22s
        quick halos: 2.28s
        sweby halos: 2.25s
        advection: 11.28s
        mixing halos: 0.82s
        xlandmix halos: 0.97s
        friction halos: 1.76s
        free surface halos: 8.02s
        state halos: 1.26s
        all halos: 33.47s
        global fields: 8.09s
  150 after:
    partitioner: *many
    changes: &aggregated
      - aggregate: [neutral/levels, advection/fourth order, advection/quick, advection/sweby]
    measured: {total: 85.59s, timers: {neutral halos: 1.25s}, steps: 72, holdout: true}
  90 before:
    partitioner: &few {type: cartesian, layout: [10, 9]}
    measured: {total: 140.85s, steps: 72, holdout: true}
  90 after:
    partitioner: *few
    changes: *aggregated
    measured: {total: 129.42s, steps: 72, holdout: true}
