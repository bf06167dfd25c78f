# WRF 3.8.1's 2.5 km benchmark, from the same source and machine as the 12 km one.
version: 1
extends: wrf-12km.yaml
name: WRF at 2.5 km

domain: {grid: [1501, 1201]}
steps: 719
step_length: 15s

variants:
  7x8:
    partitioner: {type: wrf, layout: [7, 8], version: 3}
    measured: {total: 2731.803s}
  8x14:
    partitioner: {type: wrf, layout: [8, 14], version: 3}
    measured: {total: 1377.434s}
  16x28:
    partitioner: {type: wrf, layout: [16, 28], version: 3}
    measured: {total: 355.022s}
  28x32:
    partitioner: {type: wrf, layout: [28, 32], version: 3}
    measured: {total: 188.944s}
