## The phases of one CICE step. Its exchanges follow from the namelist; what its work costs is a guess.
## A name after $ or "if" is a setting that CiceSettings takes from ice_in. ScenarioTemplate explains the notation.

parameters:
  library: {if: log, then: {fit: 10us}} # guess: the time of each exchange, beyond its messages
  ncat: $ncat
  tracers: $tracers # guess: see ntrcr in CICE's log
  ndtd: $ndtd
  ndte: {if: [kdyn, not implicit], then: $ndte}
  column: {if: ktherm, then: {fit: 100us}} # guess: thermodynamics and radiation of one icy cell
  stress: {if: kdyn, then: {fit: 100ns}} # guess: one subcycle of one icy cell
  remap: {if: ktransport, then: {fit: 24us}} # guess: the transport of one icy cell

steps: 2 # guess: enough, unless the costs change with step
step_length: $dt

phases:
  - {compute: thermodynamics, cost: 1us * wet + column * ice, if: ktherm} # guess
  - region: state
    phases: &state
      - {halo: area, fields: ncat}
      - {halo: ice volume, fields: ncat, where: &bound_mask {if: maskhalo_bound, then: ice}}
      - {halo: snow volume, fields: ncat, where: *bound_mask}
      - {halo: tracers, fields: ncat * tracers, where: *bound_mask}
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
          - {halo: staggered fields, repeat: 4, if: staggered}
          - {halo: velocity, fields: 2}
          - {halo: halo mask, bytes: 4, if: maskhalo_dyn}
      - region: evp
        if: on_one_rank
        phases: # with evp_algorithm = 'shared_mem_1d', the others wait while one rank does all the subcycles
          - {gather: to one rank, bytes: 8 * $nx * $ny / ranks, repeat: 28}
          - {compute: stress, per_rank: ndte * stress * $nx * $ny / 5} # guess: a fifth of the cells are icy
          - {scatter: from one rank, bytes: 8 * $nx * $ny / ranks, repeat: 18}
      - region: evp
        if: implicit
        repeat: $maxits_nonlin * 50 # guess: with kdyn = 3, the solver's iterations depend on how it converges
        sequential: true
        phases:
          - {compute: stress, cost: 5ns * wet + stress * ice} # guess
          - {halo: velocity, fields: 2}
          - {allreduce: norms, repeat: 2} # guess
      - region: evp
        if: subcycles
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
      - {halo: stress across the fold, repeat: 12, if: stress_folds}
      - {halo: staggered stress, repeat: 2, if: staggered}
      - {halo: ocean stress, repeat: 2}
      - region: transport
        if: upwind
        phases:
          - {halo: edge velocities, repeat: 2}
          - {compute: fluxes, cost: 1us * wet + remap / 6 * ice} # guess
      - region: transport
        if: remap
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
      - {compute: ridging, cost: 10us * ice, if: kridge} # guess
      - region: state after ridging
        phases: *state
  - region: state after snow
    if: tr_snow
    phases: *state
  - {halo: scale factor}
  ## Two steps stand for the whole run, in which a rare phase would count for too much.
  - {allreduce: diagnostics, repeat: $sums_a_step} # guess: 40 sums in $diagfreq steps, spread evenly

timers:
  if: log
  Advection: {if: [ktransport, timer Advection], then: dynamics/transport}
  Advectn: {if: [ktransport, timer Advectn], then: dynamics/transport}
  Bound: {if: timer Bound, then: "type:halo"}
  Column: {if: [timer Column, has_column], then: [{if: ktherm, then: thermodynamics}, {if: kridge, then: dynamics/ridging}]}
  Dynamics: {if: [kdyn, timer Dynamics], then: [dynamics/set-up, dynamics/evp]}
