# The second benchmark of ROMS on one AWS c4.4xlarge, from the figures of github.com/poidl/awsroms. Each time is one run's
# mean over its ranks. Two ranks are slower than one, for no known reason, so each number of ranks has a factor of its
# own, and only layouts of equal ranks can be compared. The script is that of ballast init --from settings/roms.
version: 1
name: ROMS in several shapes

domain:
  grid: [1024, 128]
  boundary: {x: cyclic, y: closed}

parameters:
  levels: 30
  tracers: 2
  ghosts: 2
  fast_steps: 28
  grids: 1 # the work of all grids, as a multiple of that of the first
  core: {fit: 1, within: 10} # how many times as long this processor and this build take over all the work
  on_2: {fit: 1, within: 4} # the factor on the work on so many ranks
  on_4: {fit: 1, within: 4}
  on_8: {fit: 1, within: 4}
  on_16: {fit: 1, within: 4}
  packing: {fit: 4GB/s, within: 3} # guess: copying halos into and out of messages
  library: {fit: 4us, within: 3} # guess: each exchange, beyond its messages
  message: {fit: 800ns, within: 3} # guess: each message, at either end
  output: {fit: 100us, within: 100} # guess: a step's share of what no partition changes, such as files
  rim: {fit: 1, within: 3} # guess: the work on a ghost cell next to a patch, as a share of that on one of its own
  row: {fit: 8, within: 4} # guess: starting a row of a patch costs as much as so many cells
  mixing: {fit: 250ns, within: 3} # guess: forcing, density and vertical mixing, for one level of a cell
  momentum: {fit: 100ns, within: 2} # guess: its predictor, and again its corrector
  advection: {fit: 60ns, within: 2} # guess: the same for one tracer
  surface: {fit: 30ns, within: 2} # guess: a cell in the predictor or the corrector of a barotropic step
  averages: {fit: 50ns, within: 10} # guess: diagnostics and averages, for one level of a cell

step_length: 150s

phases:
  - {compute: mixing, cost: grids * levels * mixing, per_patch: grids * levels * mixing * (rim * patch_ghosts + row * patch_ny)}
  - {halo: state, width: ghosts, fields: 2, levels: levels, corners: false, repeat: 4}
  - {allreduce: energy, bytes: 32, repeat: 2, every: 1}
  - {compute: averages, cost: grids * levels * averages}
  - region: predictor
    phases:
      - compute: work
        cost: grids * levels * (momentum + tracers * advection)
        per_patch: grids * levels * (momentum + tracers * advection) * (rim * patch_ghosts + row * patch_ny)
      - {halo: tracers, width: ghosts, fields: tracers, levels: levels, corners: false}
  - region: barotropic
    repeat: 2 * fast_steps + 1
    sequential: true
    phases:
      - {halo: fluxes, width: ghosts, fields: 2, corners: false}
      - {compute: work, cost: grids * surface, per_patch: grids * surface * (rim * patch_ghosts + row * patch_ny)}
      - {halo: surface, width: ghosts, corners: false}
      - {halo: velocity, width: ghosts, fields: 2, corners: false}
  - region: momentum
    phases:
      - {compute: work, cost: grids * levels * momentum, per_patch: grids * levels * momentum * (rim * patch_ghosts + row * patch_ny)}
      - {halo: velocity, width: ghosts, fields: 2, levels: levels, corners: false, repeat: 2}
  - region: tracers
    phases:
      - compute: work
        cost: grids * levels * tracers * advection
        per_patch: grids * levels * tracers * advection * (rim * patch_ghosts + row * patch_ny)
      - {halo: tracers, width: ghosts, fields: tracers, levels: levels, corners: false}
  - {compute: files, per_rank: output}
steps: 200

machine:
  preset: infiniband # guess
  call: library
  copy: packing
  network: {overhead: message}
  compute_scale: core * if(ranks < 2, 1, if(ranks < 4, on_2, if(ranks < 8, on_4, if(ranks < 16, on_8, on_16))))

variants:
  1x1:
    partitioner: {type: roms, layout: [1, 1]}
    measured: {total: 706.6s}
  1x2:
    partitioner: {type: roms, layout: [1, 2]}
    measured: {total: 830.7s}
  2x1:
    partitioner: {type: roms, layout: [2, 1]}
    measured: {total: 825.5s}
  2x2:
    partitioner: {type: roms, layout: [2, 2]}
    measured: {total: 497.3s}
  4x1:
    partitioner: {type: roms, layout: [4, 1]}
    measured: {total: 474.2s}
  2x4:
    partitioner: {type: roms, layout: [2, 4]}
    measured: {total: 217.3s}
  4x2:
    partitioner: {type: roms, layout: [4, 2]}
    measured: {total: 210.6s}
  1x8:
    partitioner: {type: roms, layout: [1, 8]}
    measured: {total: 233.4s}
  4x4:
    partitioner: {type: roms, layout: [4, 4]}
    measured: {total: 102.3s}
  2x8:
    partitioner: {type: roms, layout: [2, 8]}
    measured: {total: 111.4s}
