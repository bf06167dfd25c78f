# One June day of a coupled model, in the order of a driver that runs ice and land before the atmosphere, and
# the ocean beside them all. The ice is the example sea-ice; the other components are laws of time against ranks.
version: 1
name: Sea ice in a coupled run
description: The ice is the example sea-ice. The other components' times are plausible, not measured.

steps: 24
step_length: 1h

components:
  ice: {ranks: 256, scenario: sea-ice}
  lnd: {ranks: 64, first_rank: 256, time_per_day: 5s / ranks}
  cpl: {ranks: 320, time_per_day: 30ms}
  atm: {ranks: 320, time_per_day: 50ms + 130s / ranks}
  ocn: {ranks: 64, first_rank: 320, time_per_day: 50ms + 45s / ranks}

phases:
  - {couple: to ocean, between: [cpl, ocn], every: 2}
  - {couple: to land, between: [cpl, lnd]}
  - {couple: to ice, between: [cpl, ice], bytes: 10MB}
  - {run: ice}
  - {run: lnd}
  - {couple: from land, between: [lnd, cpl]}
  - {couple: from ice, between: [ice, cpl], bytes: 10MB}
  - {run: cpl}
  - {couple: to air, between: [cpl, atm]}
  - {run: atm}
  - {run: ocn, every: 2}
  - {couple: from air, between: [atm, cpl]}
  - {couple: from ocean, between: [ocn, cpl], every: 2, at: 1}

machine:
  ranks_per_node: 64
  copy: 4GB/s
  network: {latency: 2us, bandwidth: 2GB/s, overhead: 400ns}
  node: {latency: 500ns, bandwidth: 5GB/s, overhead: 200ns}

variants:
  today: {}
  # By itself the ice would gain more, but now the ocean sets the pace.
  better ice:
    components:
      ice: {variant: cells by true cost}
  better ice, more ocean:
    components:
      ice: {variant: cells by true cost}
      ocn: {ranks: 80}
