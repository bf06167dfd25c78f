## One step of ROMS, as main3d takes it. ScenarioTemplate explains the notation.
## ROMS works on land as on water. It exchanges along x and then along y, so no message goes to a corner.

parameters:
  levels: $levels
  tracers: $tracers
  ghosts: $halo
  fast_steps: $fast_steps
  grids: $grids # the work of all grids, as a multiple of that of the first
  <<: $usual
  <<: $shapes
  mixing: {fit: 250ns, within: 3} # guess: forcing, density and vertical mixing, for one level of a cell
  biology: {if: biology, then: {fit: 300ns, within: 5}} # guess
  momentum: {fit: 100ns, within: 2} # guess: its predictor, and again its corrector
  advection: {fit: 60ns, within: 2} # guess: the same for one tracer
  surface: {fit: 30ns, within: 2} # guess: a cell in the predictor or the corrector of a barotropic step
  averages: {fit: 50ns, within: 10} # guess: diagnostics and averages, for one level of a cell

step_length: $step

phases:
  - {compute: mixing, cost: grids * levels * mixing, per_patch: grids * levels * mixing * $shape}
  - {halo: state, width: ghosts, fields: 2, levels: levels, corners: false, repeat: 4}
  - {allreduce: energy, bytes: 32, repeat: 2, every: $ninfo}
  - {compute: averages, cost: grids * levels * averages}
  - region: predictor
    phases:
      - compute: work
        cost: grids * levels * (momentum + tracers * advection)
        per_patch: grids * levels * (momentum + tracers * advection) * $shape
      - {halo: tracers, width: ghosts, fields: tracers, levels: levels, corners: false}
  - region: barotropic
    repeat: 2 * fast_steps + 1
    sequential: true
    phases:
      - {halo: fluxes, width: ghosts, fields: 2, corners: false}
      - {compute: work, cost: grids * surface, per_patch: grids * surface * $shape}
      - {halo: surface, width: ghosts, corners: false}
      - {halo: velocity, width: ghosts, fields: 2, corners: false}
  - region: momentum
    phases:
      - {compute: work, cost: grids * levels * momentum, per_patch: grids * levels * momentum * $shape}
      - {halo: velocity, width: ghosts, fields: 2, levels: levels, corners: false, repeat: 2}
  - {compute: biology, cost: grids * levels * biology, if: biology}
  - region: tracers
    phases:
      - compute: work
        cost: grids * levels * tracers * advection
        per_patch: grids * levels * tracers * advection * $shape
      - {halo: tracers, width: ghosts, fields: tracers, levels: levels, corners: false}
  - {compute: files, per_rank: output}

timers:
  if: log
  Model 2D kernel: {if: timer Model 2D kernel, then: barotropic}
  2D halo exchanges: {if: timer 2D halo exchanges, of: barotropic, except: barotropic/work}
  Corrector time-step for 3D momentum: {if: timer Corrector time-step for 3D momentum, then: momentum}
  Corrector time-step for tracers: {if: timer Corrector time-step for tracers, then: tracers}
  Biological module, source/sink terms: {if: [biology, "timer Biological module, source/sink terms"], then: biology}
  Writing of output data: {if: timer Writing of output data, then: files}
