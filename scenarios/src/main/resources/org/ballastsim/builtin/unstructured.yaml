# An ocean in the manner of MPAS: hexagons on a sphere with the land culled, columns of unequal depth, and a
# barotropic solver on the surface alone. The depths are from NOAA's ETOPO60 relief, which is in the public
# domain; scenarios/tools/derive-examples.py makes the mesh.
version: 1
name: An unstructured ocean at 240 km
description: The coast and the depths come from NOAA data. The costs are plausible, not measured.

domain:
  graph: hexagons.graph.gz
  coordinates: [longitude, latitude]

fields:
  levels: weight1
  longitude: weight2 / 10
  latitude: weight3 / 10 - 90

steps: 10
step_length: 1h

phases:
  - compute: baroclinic
    cost: 1.5us * levels
  - {halo: velocity, width: 3, fields: 3, levels: levels}
  - region: barotropic
    repeat: 40
    sequential: true
    phases:
      - halo: surface
        fields: 2
      - compute: step
        cost: 150ns
  - compute: tracers
    cost: 1us * levels
  - {halo: temperature, width: 3, levels: levels}
  - {halo: salinity, width: 3, levels: levels}
  - allreduce: diagnostics

machine: infiniband
ranks: 64

variants:
  equal cells:
    partitioner: {type: bisection, weight: 1}
  equal depth:
    partitioner: {type: bisection, weight: levels}
  true cost:
    partitioner: bisection
  true cost on Ethernet:
    partitioner: bisection
    machine: ethernet
  tuned:
    partitioner: {type: tuned, effort: 0.1}
