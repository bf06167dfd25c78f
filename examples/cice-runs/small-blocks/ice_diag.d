 Made by a simulation with invented costs, in the layout of CICE's log. CICE has not run.

Timer   1:     Total     0.6309 seconds
  Timer stats (node): min =      0.6309 seconds
                      max =      0.6309 seconds
                      mean=      0.6309 seconds
Timer   2:  TimeLoop     0.6309 seconds
  Timer stats (node): min =      0.6309 seconds
                      max =      0.6309 seconds
                      mean=      0.6309 seconds
Timer   3:  Dynamics     0.1922 seconds
  Timer stats (node): min =      0.1922 seconds
                      max =      0.1922 seconds
                      mean=      0.1922 seconds
Timer   4: Advection     0.0953 seconds
  Timer stats (node): min =      0.0953 seconds
                      max =      0.0953 seconds
                      mean=      0.0953 seconds
Timer   5:    Column     0.2811 seconds
  Timer stats (node): min =      0.2811 seconds
                      max =      0.2811 seconds
                      mean=      0.2811 seconds
Timer   6: Shortwave     0.0553 seconds
  Timer stats (node): min =      0.0473 seconds
                      max =      0.0553 seconds
                      mean=      0.0526 seconds
Timer   7:   Ridging     0.0335 seconds
  Timer stats (node): min =      0.0256 seconds
                      max =      0.0335 seconds
                      mean=      0.0298 seconds
Timer   8:     Bound     0.1816 seconds
  Timer stats (node): min =      0.1470 seconds
                      max =      0.1816 seconds
                      mean=      0.1816 seconds
