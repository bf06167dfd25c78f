domain:
  grid: [$nx, $ny]
  boundary: {x: $x, y: $y} # $edges
  mask: $mask # guess: this makes $wet wet
fields:
  ocean: $ocean # if guessed_keys: guess: $guessed_keys
  known: $known
