# NEMO's Salish Sea on Orcinus in 2014, from github.com/SalishSeaCast/SS-run-sets. The runs kept their subdomains of
# land. Each time is one whole run, and they scatter: 13 x 29 is slower than 12 x 27. The runs are older than NEMO 4.0,
# whose cuts are taken. The script is that of ballast init --from settings/nemo --size 398,898.
version: 1
name: NEMO in the Salish Sea

domain:
  grid: [398, 898]
  boundary: {x: closed, y: closed}

parameters:
  levels: 40
  ghosts: 1
  # guess: the exchanges in a step; NEMO counts them in communication_report.txt
  surface_exchanges: 4
  mixing_exchanges: 6
  momentum_exchanges: 4
  barotropic_exchanges: 90
  tracer_exchanges: 9
  sums: 2
  core: {fit: 1, within: 10} # how many times as long this processor and this build take over all the work
  crowding: {fit: 1, within: 1.2} # the factor on the same work each time that the ranks double
  packing: {fit: 4GB/s, within: 3} # guess: copying halos into and out of messages
  library: {fit: 4us, within: 3} # guess: each exchange, beyond its messages
  message: {fit: 800ns, within: 3} # guess: each message, at either end
  output: {fit: 100us, within: 100} # guess: a step's share of what no partition changes, such as files
  rim: {fit: 1, within: 3} # guess: the work on a ghost cell next to a patch, as a share of that on one of its own
  row: {fit: 8, within: 4} # guess: starting a row of a patch costs as much as so many cells
  fluxes: {fit: 1us, within: 5} # guess: the surface of a cell
  mixing: {fit: 200ns, within: 2} # guess: density, slopes and vertical mixing, for one level of a cell
  momentum: {fit: 200ns, within: 2} # guess
  barotropic: {fit: 20ns, within: 3} # guess: a cell, from one exchange to the next
  tracers: {fit: 300ns, within: 2} # guess: temperature and salinity

step_length: 10s

phases:
  - region: surface
    repeat: surface_exchanges
    sequential: true
    phases:
      - compute: work
        cost: fluxes / surface_exchanges
        per_patch: fluxes / surface_exchanges * (rim * patch_ghosts + row * patch_ny)
      - {halo: update, width: ghosts, fields: 2}
  - {allreduce: sums, repeat: sums}
  - region: mixing
    repeat: mixing_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * mixing / mixing_exchanges
        per_patch: levels * mixing / mixing_exchanges * (rim * patch_ghosts + row * patch_ny)
      - {halo: update, width: ghosts, fields: 2, levels: levels}
  - region: momentum
    repeat: momentum_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * momentum / momentum_exchanges
        per_patch: levels * momentum / momentum_exchanges * (rim * patch_ghosts + row * patch_ny)
      - {halo: update, width: ghosts, fields: 2, levels: levels}
  - region: barotropic
    repeat: barotropic_exchanges
    sequential: true
    phases:
      - compute: work
        cost: barotropic
        per_patch: barotropic * (rim * patch_ghosts + row * patch_ny)
      - {halo: update, width: ghosts, fields: 3}
  - region: tracers
    repeat: tracer_exchanges
    sequential: true
    phases:
      - compute: work
        cost: levels * tracers / tracer_exchanges
        per_patch: levels * tracers / tracer_exchanges * (rim * patch_ghosts + row * patch_ny)
      - {halo: update, width: ghosts, fields: 2, levels: levels}
  - {compute: files, per_rank: output}
steps: 2160

machine:
  preset: infiniband # guess
  call: library
  copy: packing
  network: {overhead: message}
  compute_scale: core * crowding ^ (log(ranks / 84) / log(2))

variants:
  6x14:
    partitioner: {type: nemo, layout: [6, 14], version: 4.0}
    measured: {total: 1296s}
  7x16:
    partitioner: {type: nemo, layout: [7, 16], version: 4.0}
    measured: {total: 1066s}
  8x18:
    partitioner: {type: nemo, layout: [8, 18], version: 4.0}
    measured: {total: 687s}
  10x22:
    partitioner: {type: nemo, layout: [10, 22], version: 4.0}
    measured: {total: 500s}
  11x25:
    partitioner: {type: nemo, layout: [11, 25], version: 4.0}
    measured: {total: 439s}
  12x27:
    partitioner: {type: nemo, layout: [12, 27], version: 4.0}
    measured: {total: 355s}
  13x29:
    partitioner: {type: nemo, layout: [13, 29], version: 4.0}
    measured: {total: 394s}
