# LAMMPS on two ranks, with the input in lammps.in. The times are medians of seven runs of Debian's build (29 Sep 2021)
# on two cores of an AMD EPYC; benchmarks/lammps.py measures them anew.
version: 1
name: a slab of atoms in LAMMPS

domain:
  grid: [48, 16, 16]            # the crystal's unit cells
  boundary: {x: cyclic, y: cyclic, z: cyclic}

fields:
  atoms: 4 * (i < 32)

parameters:
  pair: {fit: 1us}              # each of these is for one atom
  neighbours: {fit: 1us}
  move: {fit: 10ns}
  ghost: {fit: 10ns}

steps: 20

phases:
  - {compute: integrate, cost: move * atoms}
  - {compute: periodic images, cost: ghost * atoms}
  - {halo: positions, width: 2, levels: atoms, fields: 3}
  - {compute: neighbour lists, cost: neighbours * atoms, every: 20}
  - {compute: forces, cost: pair * atoms}
  - {halo: forces on ghosts, width: 2, levels: atoms, fields: 3}

timers:
  Pair: {of: forces, stat: max}
  Neigh: {of: neighbour lists, stat: max}
  Modify: {of: integrate, stat: max}
  Comm: {of: [periodic images, "type:halo"], stat: min}

machine:
  network: {latency: 500ns, bandwidth: 5GB/s}   # a guess at shared memory

variants:
  unbalanced:
    partitioner: {type: cartesian, layout: [2, 1, 1]}
    measured: {total: 5.101s, timers: {Pair: 4.352s, Neigh: 0.571s, Modify: 0.077s, Comm: 0.095s}, steps: 300}
  balanced:
    ranks: 2
    partitioner: {type: bisection, weight: atoms}
    measured: {total: 3.639s, steps: 300, holdout: true}
