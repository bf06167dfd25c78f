## The phases of one CICE step, in the order of ice_step in its stand-alone driver. The exchanges follow from the namelist.
## A name after $ or "if" is a setting that CiceSettings takes from ice_in. ScenarioTemplate explains the notation.
## The priors are from runs of CICE 6.6.3 on gx3; docs/cice.md says which.

parameters:
  ncat: $ncat
  tracers: $tracers # guess: see ntrcr in CICE's log
  ndtd: $ndtd
  ndte: {if: [kdyn, not implicit], then: $ndte}
  maskhalo_bound: $maskhalo_bound
  maskhalo_dyn: $maskhalo_dyn
  maskhalo_remap: $maskhalo_remap
  core: {if: fits, then: {fit: 1, within: 4}} # how many times as long this processor takes over all the work
  crowding: {if: fits, then: {fit: 1, within: 1.2}} # the factor on the same work each time that the ranks double
  column: {if: ktherm, then: {fit: 19us, within: 2}} # guess: the thermodynamics of an icy cell
  open_water: {if: ktherm, then: {fit: 2.7us, within: 2}} # guess: and of any ocean cell
  shortwave: {if: ktherm, then: {fit: 12us, within: 2}} # guess: the radiation of an icy cell
  albedo: {if: ktherm, then: {fit: 1us, within: 2}} # guess: and of any ocean cell
  stress: {if: kdyn, then: {fit: 63ns, within: 2}} # guess: one subcycle of an icy cell
  block: {if: [kdyn, not on_one_rank], then: {fit: 830ns, within: 2}} # guess: and of a block, with ice or without
  row: {if: [kdyn, not on_one_rank], then: {fit: 140ns, within: 2}} # guess: and of each of a block's rows
  remap: {if: ktransport, then: {fit: 6.5us, within: 2}} # guess: the transport of an icy cell
  remap_stored: {if: ktransport, then: {fit: 1.7us, within: 2}} # guess: and of any cell that is stored, ghost cells too
  ridging: {if: kridge, then: {fit: 2.3us, within: 2}} # guess: an icy cell
  ridging_water: {if: kridge, then: {fit: 2us, within: 2}} # guess: any ocean cell
  aggregate: {fit: 1.3us, within: 2} # guess: summing the categories of a stored cell
  upkeep: {fit: 250ns, within: 2} # guess: forcing, diagnostics and clearing, for a stored cell
  ghost: {fit: 4.5ns, within: 2} # guess: clearing one value of a ghost cell before a halo update
  packing: {if: fits, then: {fit: 6GB/s, within: 3}} # guess: copying halos into and out of messages
  library: {if: fits, then: {fit: 4.6us, within: 3}} # guess: each exchange, beyond its messages
  message: {if: fits, then: {fit: 800ns, within: 3}} # guess: each message, at either end
  output: {if: fits, then: {fit: 60us, within: 100}} # guess: a step's share of what no partition changes, such as files

steps: {if: not folders, then: 2} # guess: enough, unless the costs change with step
step_length: $dt

phases:
  - {compute: upkeep, cost: upkeep, per_patch: upkeep * patch_ghosts}
  - {allreduce: mass, repeat: 4, if: print_global} # guess
  - {compute: thermodynamics, cost: column * ice + open_water * wet, if: ktherm}
  - region: state
    phases:
      - region: bound
        phases: &bound
          - {compute: ghosts, per_patch: ghost * ncat * (tracers + 3) * patch_ghosts, threaded: false}
          - {halo: area, fields: ncat}
          - {halo: tracers, fields: ncat * tracers, where: &bound_mask {if: masks_bound, then: ice or not maskhalo_bound}}
          - {halo: ice volume, fields: ncat, where: *bound_mask}
          - {halo: snow volume, fields: ncat, where: *bound_mask}
      - &aggregate {compute: aggregate, cost: aggregate, per_patch: aggregate * patch_ghosts}
  - region: dynamics
    repeat: ndtd
    sequential: true
    phases:
      - region: set-up # if not evp_on_b_grid: guess: these are the exchanges of EVP on the B grid
        if: kdyn
        phases:
          - {halo: ice mask, bytes: 4}
          - {halo: mass and area, fields: 3}
          - {halo: ocean, fields: 4}
          - {halo: wind stress, repeat: 2, if: calc_strair}
          - {compute: prepare, cost: stress * (3 + 6 * ice), per_patch: 3 * stress * patch_ghosts} # guess
          - {halo: staggered fields, repeat: 4, if: staggered}
          - {halo: strength}
          - {halo: velocity, fields: 2}
          - {halo: halo mask, bytes: 4, repeat: maskhalo_dyn, if: masks_dyn}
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
          - {compute: stress, cost: stress * ice, per_patch: block + row * patch_ny}
          - {compute: ghosts, per_patch: ghost * 2 * patch_ghosts, threaded: false}
          - {halo: velocity, fields: 2}
          - {allreduce: norms, repeat: 2} # guess
      - region: evp
        if: subcycles
        repeat: ndte
        sequential: true
        phases:
          - {compute: stress, cost: stress * ice, per_patch: block + row * patch_ny}
          - {compute: ghosts, per_patch: ghost * $subcycle_fields * patch_ghosts, threaded: false}
          - {halo: update 1, fields: 1, where: &dyn_mask {if: masks_dyn, then: ice or not maskhalo_dyn}, if: c_grid}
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
          - {compute: fluxes, cost: (remap * ice + remap_stored) / 6, per_patch: remap_stored / 6 * patch_ghosts} # guess
          - {region: bound, phases: *bound}
      - region: transport
        if: remap
        phases:
          - {compute: gradients, cost: (remap * ice + remap_stored) / 2, per_patch: remap_stored / 2 * patch_ghosts}
          - {compute: ghosts, per_patch: ghost * 3 * (ncat * (tracers + 3) + 2) * patch_ghosts, threaded: false}
          - {halo: departure points, repeat: 2}
          - {halo: mass, fields: ncat + 1, repeat: 3}
          - {halo: halo mask, bytes: 4, repeat: maskhalo_remap, if: masks_remap}
          - {halo: tracers, fields: ncat * (tracers + 2), repeat: 3, where: {if: masks_remap, then: ice or not maskhalo_remap}}
          - {compute: fluxes, cost: (remap * ice + remap_stored) / 2, per_patch: remap_stored / 2 * patch_ghosts}
          - {region: bound, phases: *bound}
      - {compute: ridging, cost: ridging * ice + ridging_water * wet, if: kridge}
      - region: state
        phases: &state
          - {region: bound, phases: *bound}
          - *aggregate
  - region: state after snow
    if: tr_snow
    phases: *state
  - {compute: radiation, cost: shortwave * ice + albedo * wet, if: ktherm}
  - {compute: coupling, cost: upkeep / 4, per_patch: upkeep / 4 * patch_ghosts} # guess
  - {halo: scale factor}
  ## In a short run a rare phase would count for too much, and in a long one it would keep steps from being skipped.
  - {allreduce: diagnostics, repeat: $sums_a_step} # guess: 40 sums in $diagfreq steps, spread evenly
  - {compute: output, per_rank: output, if: fits}

timers:
  if: log
  Advection: {if: [ktransport, timer Advection], then: dynamics/transport}
  Advectn: {if: [ktransport, timer Advectn], then: dynamics/transport}
  Bound:
    if: timer Bound
    of:
      - "type:halo"
      - state/bound
      - dynamics/state/bound
      - {if: [kdyn, not on_one_rank], then: dynamics/evp/ghosts}
      - {if: remap, then: dynamics/transport/ghosts}
      - {if: ktransport, then: dynamics/transport/bound}
      - {if: tr_snow, then: state after snow/bound}
    except:
      - dynamics/ocean stress
      - {if: kdyn, then: dynamics/set-up/mass and area}
      - {if: kdyn, then: dynamics/set-up/ocean}
    stat: [min, mean]
  Column:
    if: timer Column
    of:
      - {if: ktherm, then: thermodynamics}
      - state
      - {if: kridge, then: dynamics/ridging}
      - {if: tr_snow, then: state after snow}
      - {if: ktherm, then: radiation}
      - coupling
      - scale factor
  Dynamics: {if: [kdyn, timer Dynamics], then: [dynamics/set-up, dynamics/evp]}
  Ridging: {if: [kridge, timer Ridging], of: dynamics/ridging, stat: [min, mean, max]}
  Shortwave: {if: [ktherm, timer Shortwave], of: radiation, stat: [min, mean, max]}
