# OpenSBLI's Taylor-Green vortex on 1024^3 points on ARCHER2. The run times, each with two MPI libraries, and a CrayPat
# report of 4,096 ranks are EPCC's, from github.com/ARCHER2-HPC/performance_ofi-ucx (CC0).
version: 1
name: OpenSBLI on 1024^3 points

# A cell here is a cube of 16^3 points, so a layout may have up to 64 ranks along each axis.
domain:
  grid: [64, 64, 64]
  boundary: {x: cyclic, y: cyclic, z: cyclic}

parameters:
  side: 16
  point: {fit: 1us}             # for one point in one iteration
  miss: {fit: 0.2}              # how much slower that is once the planes of a stencil no longer fit the cache
  cache: {fit: 200}             # the cells of a rank at which half of that is lost

# CrayPat counted 15.4 MB for each rank and iteration, which is 13 fields, 2 points deep, in each of the 3 stages.
# That they go in 4 exchanges is a guess.
phases:
  - region: stages
    repeat: 3
    sequential: true
    phases:
      - region: kernels
        repeat: 4
        sequential: true
        phases:
          - {halo: faces, corners: false, bytes: 8 * 2 * side^2 * 13 / 4}
          - {compute: stencils, cost: point * side^3 / 12}

machine:
  preset: archer2
  injection: 25GB/s             # a node has two links of 100 Gbit/s
  copy: 1.5GB/s                 # CrayPat found 20 ms of memcpy in an iteration
  compute_scale: 1 + miss * rank_cells^4 / (rank_cells^4 + cache^4)

# Each time is for one iteration.
variants:
  8 x 8 x 4:
    partitioner: {type: cartesian, layout: [8, 8, 4]}
    measured: {total: [8.8090s, 8.9128s]}
  8 x 8 x 8:
    partitioner: {type: cartesian, layout: [8, 8, 8]}
    measured: {total: [4.4335s, 4.4412s]}
  16 x 8 x 8:
    partitioner: {type: cartesian, layout: [16, 8, 8]}
    measured: {total: [2.1981s, 2.2018s]}
  16 x 16 x 8:
    partitioner: {type: cartesian, layout: [16, 16, 8]}
    measured: {total: [0.9592s, 0.9300s]}
  16 x 16 x 16:
    partitioner: {type: cartesian, layout: [16, 16, 16]}
    measured: {total: [0.4832s, 0.4751s]}
  32 x 16 x 16:
    partitioner: {type: cartesian, layout: [32, 16, 16]}
    measured: {total: [0.2473s, 0.2624s], holdout: true}
