 Made by a simulation with invented costs, in the layout of CICE's log. CICE has not run.

Timer   1:     Total     0.5987 seconds
  Timer stats (node): min =      0.5987 seconds
                      max =      0.5987 seconds
                      mean=      0.5987 seconds
Timer   2:  TimeLoop     0.5987 seconds
  Timer stats (node): min =      0.5987 seconds
                      max =      0.5987 seconds
                      mean=      0.5987 seconds
Timer   3:  Dynamics     0.1581 seconds
  Timer stats (node): min =      0.1581 seconds
                      max =      0.1581 seconds
                      mean=      0.1581 seconds
Timer   4: Advection     0.0830 seconds
  Timer stats (node): min =      0.0830 seconds
                      max =      0.0830 seconds
                      mean=      0.0830 seconds
Timer   5:    Column     0.2988 seconds
  Timer stats (node): min =      0.2988 seconds
                      max =      0.2988 seconds
                      mean=      0.2988 seconds
Timer   6: Shortwave     0.0578 seconds
  Timer stats (node): min =      0.0455 seconds
                      max =      0.0578 seconds
                      mean=      0.0542 seconds
Timer   7:   Ridging     0.0361 seconds
  Timer stats (node): min =      0.0232 seconds
                      max =      0.0361 seconds
                      mean=      0.0307 seconds
Timer   8:     Bound     0.1853 seconds
  Timer stats (node): min =      0.1317 seconds
                      max =      0.1853 seconds
                      mean=      0.1853 seconds
