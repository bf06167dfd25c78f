## The scenario that PlainScenario writes for a mask, a graph or a mesh. ScenarioTemplate explains the notation.
# Written by ballast init. Correct the values that are marked as guesses.
version: 1
name: $name

<<: $domain

parameters:
  library: {if: log, then: {fit: 10us}} # guess: the time of each exchange, beyond its messages
  work: {fit: $work} # guess: for one cell in one step

steps: 10 # guess
phases: # guess: all of these
  - compute: work
    cost: work * $size
  - halo: update
    fields: 10 # guess
  - allreduce: diagnostics

# if log: guess: say which phases each of the other timers covers
timers: $timers
# if other_timers: $other_timers

machine: $machine # guess: see ballast list, or ballast probe
ranks: $ranks # if not ranks_are_known: guess

variants:
  rectangles:
    if: grid
    partitioner: cartesian # guess: or $models
    measured: $measured # guess: the steps of that run
  equal cells:
    if: not grid
    partitioner: {type: bisection, weight: 1} # guess: or {type: file, file: YOURS}
    measured: $measured # guess: the steps of that run
  balanced: {partitioner: $balancer} # if not grid: metis and scotch find shorter cuts
