domain:
  grid: [$nx, $ny]
  boundary: {x: cyclic, y: closed} # guess: y may be tripole; a region is closed
  mask: ocean $test # guess: this makes $wet wet
fields:
  ocean: $ocean # if guessed_keys: guess: $guessed_keys
