## The decomposition of one namelist.
type: cice # if max_blocks, not ranks_are_known: add max_blocks: $max_blocks, once ranks is no longer a guess
block: [$block_size_x, $block_size_y] # if not block_is_known: guess: the namelist leaves it open; see CICE's log
version: $version # guess: by the keys of the namelist; the release is at the top of CICE's log
distribution_type: $distribution_type
distribution_wght: $distribution_wght
processor_shape: $processor_shape
grid_ice: $grid_ice
max_blocks: {if: ranks_are_known, then: $max_blocks}
