## The costs of a WRF step. domain.yaml has the phases of each domain, and ScenarioTemplate explains the notation.

parameters:
  levels: $levels
  moist: 8 # guess: the species of the microphysics
  <<: $usual
  <<: $shapes
  physics: {fit: 1us, within: 2} # guess: surface, boundary layer, convection and microphysics, for one level of a point
  radiation: {fit: 5us, within: 3} # guess: in each step that calls it
  tendencies: {fit: 250ns, within: 2} # guess: in each Runge-Kutta stage
  scalars: {fit: 25ns, within: 2} # guess: advecting one species in such a stage
  acoustic: {fit: 40ns, within: 2} # guess: each half of an acoustic step
  forcing: {if: nested, then: {fit: 1ms, within: 10}} # guess: passing a parent's state to a nest and back
  <<: $paces

step_length: $step

phases:
  - $first_domain
  - {barrier: input and output, every: $radiation_steps} # guess: files bring the ranks together now and then
  - {compute: files, per_rank: output}

timers:
  if: log
  writing: {if: timer writing, then: files}
  <<: $nest_timers
