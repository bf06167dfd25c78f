## The frame of the scenario that FolderScenario writes. ScenarioTemplate explains the notation.
# Written by ballast init. Correct the values that are marked as guesses.
version: 1
name: $name

domain:
  grid: $grid
  graph: $graph
  mesh: $mesh
  boundary: $boundary
  mask: $mask

fields:
  sea: $sea
  known: $known
  <<: $fields
<<: $phases

machine: $machine # if not machine_is_known: guess: see ballast list, or ballast probe

variants: $variants
