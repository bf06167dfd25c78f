# WRF at 2.5 km on four nodes, in five layouts of 448 ranks, from github.com/Noodle4219005/wtune. Each time is that of a
# run's median step, which has no radiation. The source has one sweep of 240 steps and one of 60, which cannot be
# compared with each other, so the short one has a factor of its own.
version: 1
extends: wrf-12km.yaml
name: WRF in several shapes

domain: {grid: [1501, 1201]}
parameters:
  levels: 50
  radiation: 0s
  crowding: 1
  sweep: 1
  short_sweep: {fit: 1, within: 2}
steps: 1
step_length: 15s
machine: {cores_per_node: 112, compute_scale: core * sweep}

variants:
  8x56:
    partitioner: {type: wrf, layout: [8, 56]}
    measured: {total: 0.8223s}
  16x28:
    partitioner: {type: wrf, layout: [16, 28]}
    measured: {total: 0.85478s}
  56x8:
    partitioner: {type: wrf, layout: [56, 8]}
    measured: {total: 1.12186s}
  7x64 short:
    partitioner: {type: wrf, layout: [7, 64]}
    measured: {total: 0.765s}
    parameters: {sweep: short_sweep}
  8x56 short:
    partitioner: {type: wrf, layout: [8, 56]}
    measured: {total: 0.74s}
    parameters: {sweep: short_sweep}
  14x32 short:
    partitioner: {type: wrf, layout: [14, 32]}
    measured: {total: 0.761s}
    parameters: {sweep: short_sweep}
  16x28 short:
    partitioner: {type: wrf, layout: [16, 28]}
    measured: {total: 0.764s}
    parameters: {sweep: short_sweep}
