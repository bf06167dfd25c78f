domain:
  $key: $file # $counts
