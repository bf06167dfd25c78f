# An atmosphere's radiation costs most where the sun is up, so its load goes round the world once a day.
version: 1
name: An atmosphere whose load follows the sun
description: The costs and the machine are plausible, not measured.

domain:
  grid: [144, 72]
  boundary: {x: cyclic, y: closed}

fields:
  latitude: (j + 0.5) / 72 * pi - pi / 2
  hour_angle: 2 * pi * (i / 144 + step / 72)
  sunlit: sin(latitude) * sin(declination) + cos(latitude) * cos(declination) * cos(hour_angle) > 0

parameters:
  declination: 10 * pi / 180
  levels: 60

steps: 72
step_length: 20min

phases:
  - compute: radiation
    cost: 100us + 400us * sunlit
  - region: dynamics
    repeat: 4
    sequential: true
    phases:
      - {halo: state, width: 2, fields: 5, levels: levels}
      - {compute: step, cost: 25us}
  - allreduce: mass

machine: infiniband
ranks: 64
partitioner: hilbert

variants:
  fixed: {}
  every hour:
    rebalance: {every: 3, state: 30 * levels * 8B, cost: 10ms}
  when 25% uneven:
    rebalance: {threshold: 25%, state: 30 * levels * 8B, cost: 10ms}
