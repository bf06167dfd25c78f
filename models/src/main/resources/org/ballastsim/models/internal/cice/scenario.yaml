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
  wght: $wght
  wght: {if: wght_is_missing, then: 10 + 90 * ice} # guess: distribution_wght_file was not found
  ice: wet and abs(latitude) > 60 # guess: read aice from a history file
<<: $phases

machine: $machine # guess: see ballast list, or ballast probe
ranks: $ranks # if not ranks_are_known: guess

variants:
  today:
    measured: $measured # guess: the steps of that run
    partitioner:
      type: cice # if max_blocks, not ranks_are_known: add max_blocks: $max_blocks, once ranks is no longer a guess
      block: [$block_size_x, $block_size_y] # if not block_is_known: guess: the namelist leaves it open; see CICE's log
      version: $version # guess: by the keys of the namelist; the release is at the top of CICE's log
      distribution_type: $distribution_type
      distribution_wght: $distribution_wght
      processor_shape: $processor_shape
      grid_ice: $grid_ice
      max_blocks: {if: ranks_are_known, then: $max_blocks}
  $other:
    partitioner:
      type: cice
      block: [$block_size_x, $block_size_y]
      version: $version
      distribution_type: $other
      grid_ice: $grid_ice
