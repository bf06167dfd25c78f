## One step of MOM6's split dynamics, and what step_MOM and the coupler do every few steps.
## MOM6 works through the land of its tiles too. ScenarioTemplate explains the notation.

parameters:
  levels: $levels
  tracers: 3 # guess
  ghosts: $halo
  barotropic_ghosts: {if: split, then: $barotropic_halo}
  barotropic_updates: {if: split, then: $barotropic_updates} # if not updates_are_known: guess: they follow from the speed of waves
  guessed_land: {if: guessed_land, then: 1} # the land below only stands for that of a mask table
  <<: $usual
  <<: $shapes
  forces: {fit: 300ns, within: 2} # guess: pressure, Coriolis and viscosity, for one level of a cell in half a step
  continuity: {fit: 150ns, within: 2} # guess: and the thickness
  barotropic: {if: split, then: {fit: 40ns, within: 3}} # guess: one barotropic step of a cell
  columns: {if: split, then: {fit: 60ns, within: 3}} # guess: setting those up, for one level of a cell
  advection: {fit: 100ns, within: 3} # guess: one tracer on one level
  diabatic: {fit: 1us, within: 3} # guess: mixing and remapping, for one level of a cell
  water: {fit: 0.3, within: 3} # guess: how much more that costs in water
  stress: {if: ice, then: {fit: 50ns, within: 5}} # guess: one subcycle of the ice in a cell
  coupler: {fit: 3us, within: 10} # guess: fluxes, forcing and diagnostics of a cell in a step

step_length: $step

phases:
  - {compute: coupler, cost: coupler}
  - region: ice
    if: ice
    every: $coupling_steps
    repeat: $ice_subcycles
    sequential: true
    phases:
      - {compute: stress, cost: stress, per_patch: stress * $shape}
      - {halo: velocity, fields: 2, width: 2}
  - region: dynamics
    repeat: 2 # the predictor and the corrector
    sequential: true
    phases:
      - {compute: forces, cost: levels * forces, per_patch: levels * forces * $shape}
      - {halo: viscous remnant, fields: 2, levels: levels}
      - region: barotropic
        if: split
        phases:
          - {compute: set-up, cost: levels * columns, per_patch: levels * columns * $shape}
          - {halo: forcing, width: barotropic_ghosts, fields: 4, repeat: 4}
          - region: steps
            repeat: barotropic_updates
            sequential: true
            phases:
              - {halo: state, width: barotropic_ghosts, fields: 3}
              - compute: work # with a wide halo, the ghost cells are stepped too
                cost: barotropic_ghosts * barotropic
                per_patch: barotropic_ghosts * barotropic * ($shape + (barotropic_ghosts - 1) / 2 * patch_ghosts)
          - {halo: results, fields: 4, repeat: 2}
      - {halo: velocity, width: 3, fields: 2, levels: levels}
      - {compute: continuity, cost: levels * continuity, per_patch: levels * continuity * $shape}
      - {halo: thickness and transports, width: 2, fields: 5, levels: levels}
  - region: thermodynamics
    every: $thermodynamic_steps
    phases:
      - region: advection
        repeat: 2 # guess
        sequential: true
        phases:
          - {halo: tracers, width: ghosts, fields: tracers + 3, levels: levels}
          - {compute: work, cost: levels * tracers * advection, per_patch: levels * tracers * advection * $shape}
          - {allreduce: layers left, bytes: 4 * levels}
      - {compute: diabatic, cost: levels * diabatic * (1 + water * wet)}
      - {halo: state, width: ghosts, fields: tracers + 3, levels: levels}
  - {compute: files, per_rank: output}

timers:
  if: log
  Ice: {if: [ice, timer Ice], then: ice}
  Ocean dynamics: {if: timer Ocean dynamics, then: dynamics}
  (Ocean barotropic mode stepping): {if: [split, timer (Ocean barotropic mode stepping)], then: dynamics/barotropic}
  (Ocean BT stepping calcs only): {if: [split, timer (Ocean BT stepping calcs only)], then: dynamics/barotropic/steps/work}
  Ocean thermodynamics and tracers: {if: timer Ocean thermodynamics and tracers, then: thermodynamics}
