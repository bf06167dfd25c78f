## The scenario that CiceImporter writes for an ice_in. ScenarioTemplate explains the notation.
# Written by ballast init. Correct the values that are marked as guesses.
version: 1
name: $name

domain:
  grid: [$nx, $ny]
  boundary: {x: $ew_boundary_type, y: $ns_boundary_type}
  mask: $mask

fields:
  kmt: $kmt # if guessed_keys: guess: $guessed_keys
  known: $known
  ulat: $ulat
  latitude: {if: ulat, then: ulat * 180 / pi}
  latitude: $supergrid
  latitude: {if: one_latitude, then: 75} # as CICE takes it on a grid that it makes itself
  latitude: {if: no_latitudes, then: -78 + 168 * (j + 1) / $ny} # guess: no grid file with ulat was found; see --grid
  wght: {if: not folders, then: $wght}
  wght: {if: [not folders, wght_is_missing], then: 10 + 90 * ice} # guess: distribution_wght_file was not found
  aice: $aice
  ice: {if: aice, then: wet and aice > 0.001}
  ice: {if: not aice, then: wet and abs(latitude) > 60} # guess: read aice from a history file
<<: $phases

machine: $machine # if not machine_is_known: guess: see ballast list, or ballast probe
ranks: {if: not folders, then: $ranks} # if not ranks_are_known: guess

variants: {if: folders, then: $variants}
variants:
  if: not folders
  today:
    measured: $measured # guess: the steps of that run
    partitioner: $partitioner
  $other:
    partitioner:
      type: cice
      block: [$block_size_x, $block_size_y]
      version: $version
      distribution_type: $other
      grid_ice: $grid_ice
