## One step of NEMO, as stp takes it. Each part's work is spread evenly between its exchanges.
## NEMO works through the land of the subdomains that it keeps. ScenarioTemplate explains the notation.

parameters:
  levels: $levels # if not levels_are_known: guess
  ghosts: $halo
  # if reported: The exchanges in a step are those of communication_report.txt.
  # if not reported: guess: the exchanges in a step; NEMO counts them in communication_report.txt
  surface_exchanges: $surface
  ice_exchanges: $ice
  mixing_exchanges: $mixing
  momentum_exchanges: $momentum
  barotropic_exchanges: $barotropic
  passive_exchanges: $passive
  tracer_exchanges: $tracer
  sums: $sums
  guessed_land: {if: guessed_land, then: 1} # the land only stands for that which the run has dropped
  <<: $usual
  <<: $shapes
  fluxes: {fit: 1us, within: 5} # guess: the surface of a cell
  sea_ice: {if: ice, then: {fit: 30us, within: 5}} # guess: and its ice
  mixing: {fit: 200ns, within: 2} # guess: density, slopes and vertical mixing, for one level of a cell
  momentum: {fit: 200ns, within: 2} # guess
  barotropic: {if: barotropic, then: {fit: 20ns, within: 3}} # guess: a cell, from one exchange to the next
  passive: {if: passive, then: {fit: 2us, within: 10}} # guess: all passive tracers, for one level of a cell
  tracers: {fit: 300ns, within: 2} # guess: temperature and salinity

step_length: $step

phases:
  - region: surface
    repeat: surface_exchanges
    sequential: true
    phases:
      - compute: work
        cost: fluxes / surface_exchanges$weight
        per_patch: fluxes / surface_exchanges * $shape
      - {halo: update, width: ghosts, fields: 2}
  - region: ice
    if: ice
    every: $surface_steps
    repeat: ice_exchanges
    sequential: true
    phases:
      - compute: work
        cost: sea_ice / ice_exchanges$weight
        per_patch: sea_ice / ice_exchanges * $shape
      - {halo: update, width: ghosts, fields: 3}
  - {allreduce: sums, repeat: sums}
  - region: mixing
    repeat: mixing_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * mixing / mixing_exchanges$weight
        per_patch: levels * mixing / mixing_exchanges * $shape
      - {halo: update, width: ghosts, fields: 2, levels: levels}
  - region: momentum
    repeat: momentum_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * momentum / momentum_exchanges$weight
        per_patch: levels * momentum / momentum_exchanges * $shape
      - {halo: update, width: ghosts, fields: 2, levels: levels}
  - region: barotropic
    if: barotropic
    repeat: barotropic_exchanges
    sequential: true
    phases:
      - compute: work
        cost: barotropic$weight
        per_patch: barotropic * $shape
      - {halo: update, width: ghosts, fields: 3}
  - region: passive tracers
    if: passive
    repeat: passive_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * passive / passive_exchanges$weight
        per_patch: levels * passive / passive_exchanges * $shape
      - {halo: update, width: ghosts, fields: 4, levels: levels}
  - region: tracers
    repeat: tracer_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * tracers / tracer_exchanges$weight
        per_patch: levels * tracers / tracer_exchanges * $shape
      - {halo: update, width: ghosts, fields: 2, levels: levels}
  - {compute: files, per_rank: output}

timers:
  if: log
  compute: {if: weighted, of: "type:compute", stat: [mean, max]}
  dyn_spg: {if: [barotropic, timer dyn_spg], then: $dyn_spg}
