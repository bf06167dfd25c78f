# The ocean of MOM5-SIS at a tenth of a degree on NCI's Raijin, with run times from Marshall Ward's
# github.com/marshallward/ncifigures. The code and the machine are those of the quarter degree. Three run times say
# nothing of communication, so the values below are that case's fit, and only the pace of work and the cache are fitted.
version: 1
extends: mom5-quarter-degree.yaml
name: MOM5 at a tenth of a degree

domain:
  grid: [3600, 2700]
  boundary: {x: cyclic, y: tripole}

parameters:
  pace: {fit: 1}
  miss: {fit: 0.5}
  mixing: 26.72us
  stencils: 48.45us
  subcycles: 5.516us
  fluxes: 1.894us
  rest: 69.75us
  spill: 1.429
  packing: 217.6MB/s
  columns: 3600 * 2700

# The source does not give the steps. At the quarter degree's cost for a column these have 2,880: ten days of 300 s.
variants:
  25 x 25:
    partitioner: {type: cartesian, layout: [25, 25]}
    measured:
      total: [10680.3s, 10696.0s, 10692.6s]
      steps: 2880
  50 x 25:
    partitioner: {type: cartesian, layout: [50, 25]}
    measured:
      total: [5054.4s, 4989.9s, 5056.4s, 5006.8s, 5003.1s, 4986.4s, 4993.6s, 4990.2s]
      steps: 2880
  50 x 50:
    partitioner: {type: cartesian, layout: [50, 50]}
    measured:
      total: [2357.2s, 2357.9s, 2357.2s, 2346.0s, 2348.5s, 2345.2s, 2348.8s]
      steps: 2880
  100 x 50:
    partitioner: {type: cartesian, layout: [100, 50]}
    measured:
      total: [1234.4s, 1245.0s, 1230.4s, 1227.1s, 1238.4s, 1230.1s, 1231.2s]
      steps: 2880
      holdout: true
