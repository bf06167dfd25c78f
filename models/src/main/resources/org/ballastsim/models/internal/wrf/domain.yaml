## One domain's step, as solve_em takes it. The halos have their names, widths and fields from the Registry.
## WRF exchanges along y and then along x, so no message goes to a corner.
## $own and $patch turn a cost for one level of a point into one for a column, and for a patch's shape;
## $rows does so for its rows alone, since the physics leaves the ghost cells out.
region: $region
repeat: {if: is_nest, then: $ratio}
sequential: true
phases:
  - {compute: radiation, cost: $radiation * $own, every: $radiation_steps}
  - {compute: physics, cost: physics * $own, per_patch: physics * $rows}
  - {halo: PHYS_A, fields: 2, levels: $edge, bytes: 4, corners: false}
  - {halo: PHYS_PBL, fields: 4, levels: $edge, bytes: 4, corners: false}
  - {halo: PHYS_DIFFUSION, fields: 10, levels: $edge, bytes: 4, corners: false}
  - region: runge-kutta
    repeat: 3
    sequential: true
    phases:
      - {halo: A, fields: 10, levels: $edge, bytes: 4, corners: false}
      - {compute: tendencies, cost: tendencies * $own, per_patch: tendencies * $patch}
      - {halo: B, fields: 10, levels: $edge, bytes: 4, corners: false}
      - {halo: D, width: 2, fields: 3, levels: $edge, bytes: 4, corners: false}
      - {compute: scalars, cost: moist * scalars * $own, per_patch: moist * scalars * $patch}
      - {halo: D2_5, width: 3, fields: 6, levels: $edge, bytes: 4, corners: false}
      - {halo: MOIST_E_5, width: 3, fields: moist, levels: $edge, bytes: 4, corners: false}
  - region: acoustic # those of all three stages
    repeat: $acoustic_steps
    sequential: true
    phases:
      - {compute: wind, cost: acoustic * $own, per_patch: acoustic * $patch}
      - {halo: C, fields: 2, levels: $edge, bytes: 4, corners: false}
      - {compute: pressure, cost: acoustic * $own, per_patch: acoustic * $patch}
      - {halo: C2, fields: 3, levels: $edge, bytes: 4, corners: false}
  - {halo: MOIST_OLD_E_7, width: 4, fields: moist, levels: $edge, bytes: 4, corners: false}
  - {halo: D3_5, width: 3, fields: 6, levels: $edge, bytes: 4, corners: false}
  - {halo: E_5, width: 3, fields: 6, levels: $edge, bytes: 4, corners: false}
  - {compute: forcing, per_rank: forcing, if: nests}
  - {barrier: nest boundaries, if: nests} # guess: in place of the messages between the domains
  - {region: nests, phases: $nests, if: nests}
