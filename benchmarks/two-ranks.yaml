# The cases of replay.py, which supplies the machine.
version: 1
domain: {grid: [2]}
partitioner: {type: cartesian, layout: [2]}
parameters: {work: 1ms, uneven: 0, size: 16KiB, exchanges: 1}
phases:
  - region: levels
    repeat: exchanges
    phases:
      - {compute: work, cost: work * (1 + uneven * cell)}
      - {halo: edge, bytes: size}
variants:
  1 ms of work, 16 KiB: {steps: 200}
  1 and 1.5 ms of work, 100 B: {steps: 200, parameters: {uneven: 50%, size: 100}}
  10 us of work, 100 B: {steps: 5000, parameters: {work: 10us, size: 100}}
  no work, 1 kB: {steps: 10000, parameters: {work: 0, size: 1000}}
  10 us of work, 20 kB: {steps: 4000, parameters: {work: 10us, size: 20kB}}
  10 us of work, 1 MB: {steps: 400, parameters: {work: 10us, size: 1MB}}
  50 exchanges of 200 B: {steps: 400, parameters: {work: 200ns, size: 200, exchanges: 50}}
  the same, aggregated:
    steps: 400
    parameters: {work: 200ns, size: 200, exchanges: 50}
    changes: [{aggregate: levels}]
