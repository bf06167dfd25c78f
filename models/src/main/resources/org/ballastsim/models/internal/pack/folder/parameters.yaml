## The costs that every phase script has.
core: {fit: 1, within: 10} # how many times as long this processor and this build take over all the work
crowding: {fit: 1, within: 1.2} # the factor on the same work each time that the ranks double
packing: {fit: 4GB/s, within: 3} # guess: copying halos into and out of messages
library: {fit: 4us, within: 3} # guess: each exchange, beyond its messages
message: {fit: 800ns, within: 3} # guess: each message, at either end
output: {fit: 100us, within: 100} # guess: a step's share of what no partition changes, such as files
