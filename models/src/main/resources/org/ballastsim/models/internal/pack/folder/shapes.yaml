## The costs of a patch's shape, for models that work through rectangles with x fastest.
rim: {fit: 1, within: 3} # guess: the work on a ghost cell next to a patch, as a share of that on one of its own
row: {fit: 8, within: 4} # guess: starting a row of a patch costs as much as so many cells
