# Sea ice on any mesh. Name the mesh with --set domain.mesh=FILE, and say where the ice is with --set fields.ice=...
version: 1
fields: {ice: 0}
steps: 2
phases:
  - {compute: thermodynamics, cost: 2us + 180us * ice}
  - {halo: state, fields: 90}
  - region: evp
    repeat: 120
    phases:
      - {compute: stress, cost: 5ns + 250ns * ice}
      - {halo: velocity, fields: 2}
  - {compute: transport, cost: 30us}
  - {halo: tracers, fields: 270}
  - allreduce: diagnostics
machine: infiniband
