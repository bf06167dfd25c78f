## One step of MPAS-Ocean's split-explicit scheme, or one of MPAS-Seaice. ScenarioTemplate explains the notation.
## A field on the edges counts as three on the cells, and one on the vertices as two.

parameters:
  ghosts: $halo
  iterations: {if: ocean, then: $iterations}
  subcycles: $subcycles
  tracers: {if: ocean, then: 2} # guess
  tracers: {if: not ocean, then: 120} # guess: those of all categories
  <<: $usual
  rim: {fit: 1.5, within: 2} # guess: the layers of ghost cells that are worked on too
  momentum: {if: ocean, then: {fit: 400ns, within: 3}} # guess: one level of a cell, in each iteration
  barotropic: {if: ocean, then: {fit: 500ns, within: 3}} # guess: a cell in a subcycle
  advection: {if: ocean, then: {fit: 500ns, within: 3}} # guess: one tracer on one level
  mixing: {if: ocean, then: {fit: 1us, within: 3}} # guess: one level of a cell
  diagnostics: {if: ocean, then: {fit: 1us, within: 3}} # guess: one level of a cell
  depth: {if: ocean, then: 40} # guess: the levels of a ghost cell
  column: {if: not ocean, then: {fit: 40us, within: 3}} # guess: the thermodynamics of an icy cell
  open_water: {if: not ocean, then: {fit: 4us, within: 3}} # guess: and of any cell
  stress: {if: not ocean, then: {fit: 300ns, within: 3}} # guess: one subcycle of an icy cell
  remap: {if: not ocean, then: {fit: 20us, within: 3}} # guess: the transport of an icy cell

step_length: $step

phases:
  - region: loop
    if: ocean
    repeat: iterations
    sequential: true
    phases:
      - {halo: diagnostics, width: ghosts, fields: 3, levels: levels}
      - region: baroclinic
        phases:
          - {compute: work, cost: momentum * levels, per_patch: momentum * depth * rim * patch_ghosts}
          - {halo: velocity, width: ghosts, fields: 3, levels: levels, repeat: 2}
          - {halo: forcing, width: ghosts, fields: 3}
      - region: barotropic
        repeat: subcycles
        sequential: true
        phases:
          - {halo: correction, width: ghosts, fields: 3}
          - {compute: work, cost: barotropic, per_patch: barotropic * rim * patch_ghosts}
          - {halo: surface, width: ghosts, fields: 4}
      - {halo: thickness, width: ghosts, levels: levels}
      - {compute: tracers, cost: tracers * advection * levels, per_patch: tracers * advection * depth * rim * patch_ghosts}
      - {halo: tracer tendencies, width: ghosts, fields: tracers, levels: levels}
  - region: vertical mixing
    if: ocean
    phases:
      - {compute: work, cost: mixing * levels, per_patch: mixing * depth * rim * patch_ghosts}
      - {halo: state, width: ghosts, fields: 3 + tracers, levels: levels}
  - {compute: diagnostics, cost: diagnostics * levels, per_patch: diagnostics * depth * rim * patch_ghosts, if: ocean}
  - {compute: column, cost: column * ice + open_water, if: not ocean}
  - region: velocity
    if: not ocean
    phases:
      - {halo: set-up, width: ghosts, fields: 3, repeat: 4}
      - region: subcycles
        repeat: subcycles
        sequential: true
        phases:
          - {compute: stress, cost: stress * (0.05 + ice), per_patch: 0.05 * stress * rim * patch_ghosts}
          - {halo: velocity, width: ghosts, fields: 4}
  - region: advection
    if: not ocean
    phases:
      - {halo: tracers, width: ghosts, fields: tracers}
      - {compute: work, cost: remap * (0.1 + ice), per_patch: 0.1 * remap * rim * patch_ghosts}
  - {allreduce: checks} # guess
  - {compute: rest, per_rank: output}

timers:
  if: log
  se bcl vel: {if: [ocean, timer se bcl vel], then: loop/baroclinic}
  se btr vel: {if: [ocean, timer se btr vel], then: loop/barotropic}
  se tracer tend: {if: [ocean, timer se tracer tend], then: loop/tracers}
  se implicit vert mix: {if: [ocean, timer se implicit vert mix], then: vertical mixing}
  Velocity solver: {if: [not ocean, timer Velocity solver], then: velocity}
  Advection: {if: [not ocean, timer Advection], then: advection}
