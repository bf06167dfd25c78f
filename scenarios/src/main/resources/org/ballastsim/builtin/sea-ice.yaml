# One June day of a CICE-like model on the world ocean. It restages the study in Harlacher, Calotoiu,
# Dennis and Wolf, "Analysing the Scalability of Climate Codes Using New Features of Scalasca" (NIC
# Symposium 2016), with inputs of our own.
#
# The coast is from NOAA's ETOPO60 relief. Ice stands where NOAA's World Ocean Atlas has the sea surface
# below -1 C in June. Both are in the public domain; scenarios/tools/derive-examples.py makes the tables.
version: 1
name: Sea ice on the world ocean at 1 degree
description: The coast and the ice come from NOAA data. The costs and the machine are plausible, not measured.

domain:
  grid: [360, 180]
  boundary: {x: cyclic, y: closed}
  mask: ocean

fields:
  ocean: {file: world-ocean.txt.gz}
  ice: {file: june-ice.txt.gz}
  latitude: j - 89.5
  longitude: i + 20.5
  # The sun is up where the cosine of its zenith angle is positive. Step 0 is midnight at Greenwich.
  hour_angle: (longitude + 15 * step - 180) * degree
  sunlit: sin(latitude * degree) * sin(declination) + cos(latitude * degree) * cos(declination) * cos(hour_angle) > 0

parameters:
  degree: pi / 180
  declination: 23 * degree
  column: 60us          # thermodynamics of one icy cell
  shortwave: 120us      # radiation through one sunlit icy cell
  subcycles: 120

steps: 24
step_length: 1h

phases:
  - compute: thermodynamics
    cost: 2us * wet + column * ice
  - compute: radiation
    cost: shortwave * ice * sunlit
  - halo: state
    fields: 90
  - region: evp
    repeat: subcycles
    sequential: true    # each subcycle needs the halo of the one before
    phases:
      - compute: stress
        cost: 5ns * wet + 250ns * ice
      - halo: velocity
        fields: 2
  - compute: transport
    cost: 3us * wet + 25us * ice
  - halo: tracers
    fields: 270
  - allreduce: diagnostics

machine:
  ranks_per_node: 128
  copy: 4GB/s
  network: {latency: 2us, bandwidth: 2GB/s, overhead: 400ns}
  node: {latency: 500ns, bandwidth: 5GB/s, overhead: 200ns}

ranks: 256

variants:
  # What a model can do before it has run: guess that ice, at ten times the cost of open water, lies
  # beyond 60 degrees. The cap is the upper end of the 3 to 8 blocks a rank that CICE's guide advises.
  blocks by latitude:
    partitioner:
      type: hilbert
      block: [6, 6]
      max_blocks: 8
      weight: wet * if(abs(latitude) > 60, 10, 1)
  rectangles:
    partitioner: cartesian
  cells by true cost:
    partitioner: hilbert
