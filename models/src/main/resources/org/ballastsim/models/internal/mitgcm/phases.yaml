## One step of MITgcm, as forward_step takes it. ScenarioTemplate explains the notation.
## MITgcm works through the land of its tiles, and through much of their halos, so it exchanges seldom.

parameters:
  levels: $levels
  ghosts: $halo
  threads_x: $threads_x
  threads_y: $threads_y
  iterations: $iterations # if not iterations_are_known: guess: of the solver for the pressure; see cg2d_iters in the log
  ice_iterations: {if: ice, then: 100} # guess
  <<: $usual
  rim: {fit: 0.75, within: 1.5} # guess: the work on a cell of the halo, as a share of that on one of the tile
  row: {fit: 8, within: 4} # guess: starting a row of a tile costs as much as so many cells
  physics: {fit: 300ns, within: 3} # guess: density and mixing, for one level of a cell
  ice: {if: ice, then: {fit: 100ns, within: 5}} # guess: one iteration of the ice in a cell
  momentum: {fit: 400ns, within: 3} # guess: one level of a cell
  solver: {fit: 15ns, within: 3} # guess: a cell in one iteration
  tracers: {fit: 400ns, within: 3} # guess: one level of a cell
  rest: {fit: 100ns, within: 10} # guess: forcing, corrections and diagnostics, for one level of a cell

step_length: $step

phases:
  - region: physics
    phases:
      - compute: work
        cost: levels * physics
        per_patch: levels * physics * (2 * rim * ghosts * (patch_nx + patch_ny + 2 * ghosts) + row * patch_ny)
      - region: ice
        if: ice
        repeat: ice_iterations
        sequential: true
        phases:
          - {compute: work, cost: ice, per_patch: ice * row * patch_ny}
          - {halo: velocity, width: ghosts, fields: 2}
          - {allreduce: residual}
  - compute: dynamics
    cost: levels * momentum
    per_patch: levels * momentum * (2 * rim * ghosts * (patch_nx + patch_ny + 2 * ghosts) + row * patch_ny)
  - region: pressure
    repeat: iterations
    sequential: true
    phases:
      - {compute: work, cost: solver, per_patch: solver * row * patch_ny}
      - {halo: search and residual, repeat: 2, corners: false}
      - {allreduce: products, repeat: 3}
  - compute: rest
    cost: levels * rest
    per_patch: levels * rest * (2 * rim * ghosts * (patch_nx + patch_ny + 2 * ghosts) + row * patch_ny)
  - {halo: velocity, width: ghosts, fields: 3, levels: levels}
  - compute: thermodynamics
    cost: levels * tracers
    per_patch: levels * tracers * (2 * rim * ghosts * (patch_nx + patch_ny + 2 * ghosts) + row * patch_ny)
  - {halo: tracers, width: ghosts, levels: levels, repeat: 2}
  - {compute: files, per_rank: output}

timers:
  if: log
  DO_OCEANIC_PHYS: {if: timer DO_OCEANIC_PHYS, then: physics}
  SEAICE_MODEL: {if: [ice, timer SEAICE_MODEL], then: physics/ice}
  DYNAMICS: {if: timer DYNAMICS, then: dynamics}
  SOLVE_FOR_PRESSURE: {if: timer SOLVE_FOR_PRESSURE, then: pressure}
  THERMODYNAMICS: {if: timer THERMODYNAMICS, then: thermodynamics}
  DO_THE_MODEL_IO: {if: timer DO_THE_MODEL_IO, then: files}
