 Made by a simulation with invented costs, in the layout of CICE's log. CICE has not run.

Timer   1:     Total     0.9111 seconds
  Timer stats (node): min =      0.9111 seconds
                      max =      0.9111 seconds
                      mean=      0.9111 seconds
Timer   2:  TimeLoop     0.9111 seconds
  Timer stats (node): min =      0.9111 seconds
                      max =      0.9111 seconds
                      mean=      0.9111 seconds
Timer   3:  Dynamics     0.1445 seconds
  Timer stats (node): min =      0.1445 seconds
                      max =      0.1445 seconds
                      mean=      0.1445 seconds
Timer   4: Advection     0.1120 seconds
  Timer stats (node): min =      0.1120 seconds
                      max =      0.1120 seconds
                      mean=      0.1120 seconds
Timer   5:    Column     0.5416 seconds
  Timer stats (node): min =      0.5416 seconds
                      max =      0.5416 seconds
                      mean=      0.5416 seconds
Timer   6: Shortwave     0.1431 seconds
  Timer stats (node): min =      0.0049 seconds
                      max =      0.1431 seconds
                      mean=      0.0548 seconds
Timer   7:   Ridging     0.0542 seconds
  Timer stats (node): min =      0.0099 seconds
                      max =      0.0542 seconds
                      mean=      0.0310 seconds
Timer   8:     Bound     0.4756 seconds
  Timer stats (node): min =      0.0870 seconds
                      max =      0.4756 seconds
                      mean=      0.4756 seconds
