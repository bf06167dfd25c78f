# WRF 3.8.1's 12 km benchmark on CSD3's Cascade Lake nodes, from StackHPC's github.com/stackhpc/hpc-tests. Each time is
# one run's sum of "Timing for main", without its first step. The script is that of ballast init --from settings/wrf.
version: 1
name: WRF at 12 km

domain:
  grid: [425, 300]
  boundary: {x: closed, y: closed}

parameters:
  levels: 35
  moist: 8 # guess: the species of the microphysics
  core: {fit: 1, within: 10} # how many times as long this processor and this build take over all the work
  crowding: {fit: 1, within: 1.2} # the factor on the same work each time that the ranks double
  packing: {fit: 4GB/s, within: 3} # guess: copying halos into and out of messages
  library: {fit: 4us, within: 3} # guess: each exchange, beyond its messages
  message: {fit: 800ns, within: 3} # guess: each message, at either end
  output: {fit: 100us, within: 100} # guess: a step's share of what no partition changes, such as files
  rim: {fit: 1, within: 3} # guess: the work on a ghost cell next to a patch, as a share of that on one of its own
  row: {fit: 8, within: 4} # guess: starting a row of a patch costs as much as so many cells
  physics: {fit: 1us, within: 2} # guess: surface, boundary layer, convection and microphysics, for one level of a point
  radiation: {fit: 5us, within: 3} # guess: in each step that calls it
  tendencies: {fit: 250ns, within: 2} # guess: in each Runge-Kutta stage
  scalars: {fit: 25ns, within: 2} # guess: advecting one species in such a stage
  acoustic: {fit: 40ns, within: 2} # guess: each half of an acoustic step

step_length: 72s

phases:
  - region: domain 1
    sequential: true
    phases:
      - {compute: radiation, cost: radiation * levels, every: 25}
      - {compute: physics, cost: physics * levels, per_patch: physics * levels * row * patch_ny}
      - {halo: PHYS_A, fields: 2, levels: levels, bytes: 4, corners: false}
      - {halo: PHYS_PBL, fields: 4, levels: levels, bytes: 4, corners: false}
      - {halo: PHYS_DIFFUSION, fields: 10, levels: levels, bytes: 4, corners: false}
      - region: runge-kutta
        repeat: 3
        sequential: true
        phases:
          - {halo: A, fields: 10, levels: levels, bytes: 4, corners: false}
          - {compute: tendencies, cost: tendencies * levels, per_patch: tendencies * levels * (rim * patch_ghosts + row * patch_ny)}
          - {halo: B, fields: 10, levels: levels, bytes: 4, corners: false}
          - {halo: D, width: 2, fields: 3, levels: levels, bytes: 4, corners: false}
          - {compute: scalars, cost: moist * scalars * levels, per_patch: moist * scalars * levels * (rim * patch_ghosts + row * patch_ny)}
          - {halo: D2_5, width: 3, fields: 6, levels: levels, bytes: 4, corners: false}
          - {halo: MOIST_E_5, width: 3, fields: moist, levels: levels, bytes: 4, corners: false}
      - region: acoustic # those of all three stages
        repeat: 7
        sequential: true
        phases:
          - {compute: wind, cost: acoustic * levels, per_patch: acoustic * levels * (rim * patch_ghosts + row * patch_ny)}
          - {halo: C, fields: 2, levels: levels, bytes: 4, corners: false}
          - {compute: pressure, cost: acoustic * levels, per_patch: acoustic * levels * (rim * patch_ghosts + row * patch_ny)}
          - {halo: C2, fields: 3, levels: levels, bytes: 4, corners: false}
      - {halo: MOIST_OLD_E_7, width: 4, fields: moist, levels: levels, bytes: 4, corners: false}
      - {halo: D3_5, width: 3, fields: 6, levels: levels, bytes: 4, corners: false}
      - {halo: E_5, width: 3, fields: 6, levels: levels, bytes: 4, corners: false}
  - {barrier: input and output, every: 25} # guess: files bring the ranks together now and then
  - {compute: files, per_rank: output}
steps: 149

machine:
  preset: infiniband
  cores_per_node: 56
  call: library
  copy: packing
  network: {overhead: message}
  compute_scale: core * crowding ^ (log(ranks / 56) / log(2))

variants:
  7x8:
    partitioner: {type: wrf, layout: [7, 8], version: 3}
    measured: {total: 44.22s}
  8x14:
    partitioner: {type: wrf, layout: [8, 14], version: 3}
    measured: {total: 21.106s}
  14x16:
    partitioner: {type: wrf, layout: [14, 16], version: 3}
    measured: {total: 11.237s}
  16x28:
    partitioner: {type: wrf, layout: [16, 28], version: 3}
    measured: {total: 5.581s}
  28x32:
    partitioner: {type: wrf, layout: [28, 32], version: 3}
    measured: {total: 3.887s}
