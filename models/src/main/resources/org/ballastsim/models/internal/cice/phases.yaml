## The phases of one CICE step. Its exchanges follow from the namelist; what its work costs is a guess.
## A name after $ or "if" is a setting that CiceSettings takes from ice_in. ScenarioTemplate explains the notation.

parameters:
  library: {if: log, then: {fit: 10us}} # guess: the time of each exchange, beyond its messages
  ncat: $ncat
  tracers: $tracers # guess: see ntrcr in CICE's log
  ndtd: $ndtd
  ndte: $ndte
  column: {fit: 100us} # guess: thermodynamics and radiation of one icy cell
  stress: {fit: 100ns} # guess: one subcycle of one icy cell
  remap: {fit: 24us} # guess: the transport of one icy cell

steps: 2 # guess: enough, unless the costs change with step
step_length: $dt

phases:
  - {compute: thermodynamics, cost: 1us * wet + column * ice} # guess
  - region: state
    phases: &state
      - {halo: area, fields: ncat}
      - {halo: ice volume, fields: ncat, where: &bound_mask {if: maskhalo_bound, then: ice}}
      - {halo: snow volume, fields: ncat, where: *bound_mask}
      - {halo: tracers, fields: ncat * tracers, where: *bound_mask}
  - region: state after snow
    if: tr_snow
    phases: *state
  - region: dynamics
    repeat: ndtd
    sequential: true
    phases:
      - region: set-up # if not evp_on_b_grid: guess: these are the exchanges of EVP on the B grid
        if: kdyn
        phases:
          - {compute: prepare, cost: 50ns * wet + 500ns * ice} # guess
          - {halo: ice mask, bytes: 4}
          - {halo: mass and area, fields: 3}
          - {halo: ocean, fields: 4}
          - {halo: wind stress, repeat: 2, if: calc_strair}
          - {halo: strength}
          - {halo: velocity, fields: 2}
          - {halo: halo mask, bytes: 4, if: maskhalo_dyn}
      - region: evp
        if: kdyn
        repeat: ndte
        sequential: true
        phases:
          - {compute: stress, cost: 5ns * wet + stress * ice} # guess
          - {halo: update 1, fields: 1, where: &dyn_mask {if: maskhalo_dyn, then: ice}, if: c_grid}
          - {halo: update 2, fields: 4, where: *dyn_mask, if: c_grid}
          - {halo: update 3, fields: 1, where: *dyn_mask, if: c_grid}
          - {halo: update 4, fields: 1, where: *dyn_mask, if: c_grid}
          - {halo: update 5, fields: 1, where: *dyn_mask, if: c_grid}
          - {halo: update 6, fields: 1, where: *dyn_mask, if: c_grid}
          - {halo: update 7, fields: 1, where: *dyn_mask, if: c_grid}
          - {halo: update 1, fields: 2, where: *dyn_mask, if: cd_grid}
          - {halo: update 2, fields: 3, where: *dyn_mask, if: cd_grid}
          - {halo: update 3, fields: 3, where: *dyn_mask, if: cd_grid}
          - {halo: update 4, fields: 2, where: *dyn_mask, if: cd_grid}
          - {halo: update 5, fields: 2, where: *dyn_mask, if: cd_grid}
          - {halo: velocity, fields: 2, where: *dyn_mask}
      - {halo: stress across the fold, repeat: 12, if: [kdyn, tripole]}
      - region: transport # if not remap: guess: these are the exchanges of remapping
        if: ktransport
        phases:
          - {compute: gradients, cost: 1us * wet + remap / 3 * ice} # guess
          - {halo: departure points, repeat: 2}
          - {halo: mass, fields: ncat + 1, repeat: 3}
          - {halo: halo mask, bytes: 4, if: maskhalo_remap}
          - {halo: tracers, fields: ncat * (tracers + 2), repeat: 3, where: {if: maskhalo_remap, then: ice}}
          - {compute: fluxes, cost: 1us * wet + 2 * remap / 3 * ice} # guess
      - region: state after transport
        if: ktransport
        phases: *state
      - {compute: ridging, cost: 10us * ice} # guess
      - region: state after ridging
        phases: *state
  - {allreduce: diagnostics, repeat: 40, every: $diagfreq, if: not log} # guess: the number of sums
  ## Two steps are scaled to the length of the logged run, in which a rare phase would count for too much.
  - {allreduce: diagnostics, repeat: $sums_a_step, if: log} # guess: 40 sums in $diagfreq steps, spread evenly

timers:
  if: log
  Advection: {if: [ktransport, timer Advection], then: dynamics/transport}
  Advectn: {if: [ktransport, timer Advectn], then: dynamics/transport}
  Bound: {if: timer Bound, then: "type:halo"}
  Column: {if: timer Column, then: [thermodynamics, dynamics/ridging]}
  Dynamics: {if: [kdyn, timer Dynamics], then: [dynamics/set-up, dynamics/evp]}
