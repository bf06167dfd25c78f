# The structure of MOM4 as Soviani and Singh profiled it on 150 ranks: halos sent level by level, barotropic
# subcycles, and global fields. Each variant is one of their remedies. The costs and the machine are plausible
# for that time, and are not fitted to their profile. The coast is from NOAA's ETOPO60 relief, which is in the
# public domain.
version: 1
name: A MOM4-like ocean at 1 degree
description: The structure follows a published profile of MOM4. The costs and the machine are plausible, not measured.

domain:
  grid: [360, 180]
  boundary: {x: cyclic, y: closed}
  mask: ocean

fields:
  ocean: {file: world-ocean.txt.gz}

parameters:
  nk: 50                # levels
  subcycles: 60

steps: 2
step_length: 2h

# MOM works through land and ocean alike, and most of its loops take about as long on either.
phases:
  - compute: density and mixing
    cost: nk * (5us + 1us * wet)
  - region: neutral
    phases:
      - region: levels
        repeat: nk
        phases:
          - compute: flux
            cost: 7us + 1us * wet
          - halo: flux x and y
            repeat: 3               # once for each tracer
            fields: 2
  - region: advection
    repeat: nk
    phases:
      - compute: fourth order
        cost: 1us
      - halo: tracer
        width: 2
  - region: tracers
    phases:
      - compute: update
        cost: nk * (6us + 1us * wet)
      - {halo: T, levels: nk}
      - {halo: S, levels: nk}
      - {halo: age, levels: nk}
  - compute: momentum
    cost: nk * (7us + 1us * wet)
  - {halo: velocity, fields: 2, levels: nk}
  - region: barotropic
    repeat: subcycles
    sequential: true                # each subcycle needs the halo of the one before
    phases:
      - halo: eta
        fields: 3
      - compute: step
        cost: 1us
  - region: free surface
    phases:
      - global_field: transport x
      - global_field: transport y
      - compute: stream function
        cost: 5us
  - region: restoring
    phases:
      - global_field: heat
      - global_field: salt
      - compute: flux
        cost: 5us

machine:
  call: 60us
  copy: 200MB/s
  network: {latency: 10us, bandwidth: 200MB/s, overhead: 10us}

partitioner: {type: cartesian, layout: [15, 10]}

variants:
  today: {}
  levels aggregated:
    changes:
      - aggregate: [neutral/levels, advection]
  tracers grouped:
    changes:
      - group: [tracers/T, tracers/S, tracers/age]
  wide halo:
    changes:
      - {widen: barotropic/eta, by: 2}
  overlapped:
    changes:
      - overlap: barotropic/eta
  scans:
    changes:
      - {scan: free surface/transport x, along: y}
      - {scan: free surface/transport y, along: x}
  global sums:
    changes:
      - {replace: restoring/heat, with: [{allreduce: heat}]}
      - {replace: restoring/salt, with: [{allreduce: salt}]}
  all together:
    changes:
      - aggregate: [neutral/levels, advection]
      - group: [tracers/T, tracers/S, tracers/age]
      - {widen: barotropic/eta, by: 2}
      - overlap: barotropic/eta
      - {scan: free surface/transport x, along: y}
      - {scan: free surface/transport y, along: x}
      - {replace: restoring/heat, with: [{allreduce: heat}]}
      - {replace: restoring/salt, with: [{allreduce: salt}]}
