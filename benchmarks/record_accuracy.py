#!/usr/bin/env python3
"""Records a program under one partition, and holds the learnt scenario against real runs on two ranks under others.

Usage: benchmarks/record_accuracy.py [floes] [tracers] [meep] [meep_layer] [openfoam] [overhead]

It needs Open MPI and gfortran, and for the two outside programs Debian's python3-meep-openmpi, python3-mpi4py and openfoam.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from bisect import bisect
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
REPEATS = 7
ENVIRONMENT = os.environ | {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "OMP_NUM_THREADS": "1",
    "WM_PROJECT_DIR": "/usr/share/openfoam",
}

MEEP = """
import sys, time, meep as mp
cut = int(sys.argv[1]) / 20 - 20
guide = mp.Block(mp.Vector3(mp.inf, 1), material=mp.Medium(epsilon=12))
run = mp.Simulation(cell_size=mp.Vector3(40, 20), resolution=20, boundary_layers=[mp.PML(1)], geometry=[guide],
    sources=[mp.Source(mp.ContinuousSource(0.15), mp.Ez, mp.Vector3(-17))],
    chunk_layout=mp.BinaryPartition(data=[(mp.X, cut), 0, 1]))
run.init_sim()
start = time.time()
for step in range(1500):
    run.fields.step()
print(f"time loop: {time.time() - start} s")
"""

FOAM = {
    "system/controlDict": "application icoFoam; startFrom startTime; startTime 0; stopAt endTime; endTime 0.005;"
    " deltaT 0.00025; writeControl timeStep; writeInterval 1000;",
    "system/blockMeshDict": "scale 0.1; vertices ((0 0 0) (1 0 0) (1 1 0) (0 1 0) (0 0 .1) (1 0 .1) (1 1 .1) (0 1 .1));"
    " blocks (hex (0 1 2 3 4 5 6 7) (200 200 1) simpleGrading (1 1 1)); boundary (lid {type wall; faces ((3 7 6 2));}"
    " walls {type wall; faces ((0 4 7 3) (2 6 5 1) (1 5 4 0));} sides {type empty; faces ((0 3 2 1) (4 5 6 7));});",
    "system/fvSchemes": "ddtSchemes {default Euler;} gradSchemes {default Gauss linear;} divSchemes {default Gauss linear;}"
    " laplacianSchemes {default Gauss linear orthogonal;} interpolationSchemes {default linear;}"
    " snGradSchemes {default orthogonal;}",
    # The diagonal preconditioner takes the same iterations under any partition.
    "system/fvSolution": 'solvers {"p.*" {solver PCG; preconditioner diagonal; tolerance 1e-6; relTol 0;}'
    " U {solver smoothSolver; smoother symGaussSeidel; tolerance 1e-5; relTol 0;}}"
    " PISO {nCorrectors 2; nNonOrthogonalCorrectors 0; pRefCell 0; pRefValue 0;}",
    "system/decomposeParDict": 'numberOfSubdomains 2; method manual; coeffs {dataFile "owners";}',
    "constant/transportProperties": "nu 0.01;",
    "0/p": "dimensions [0 2 -2 0 0 0 0]; internalField uniform 0;"
    ' boundaryField {"lid|walls" {type zeroGradient;} sides {type empty;}}',
    "0/U": "dimensions [0 1 -1 0 0 0 0]; internalField uniform (0 0 0);"
    " boundaryField {lid {type fixedValue; value uniform (1 0 0);} walls {type noSlip;} sides {type empty;}}",
}

CALLS = """
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
int main(int count, char **words) {
  volatile double x = 1;
  double own = 1, other;
  int rank;
  MPI_Request requests[2];
  struct rusage usage;
  MPI_Init(&count, &words);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  double start = MPI_Wtime();
  for (int step = atoi(words[1]); step > 0; step--) {
    for (double end = MPI_Wtime() + 400e-6; MPI_Wtime() < end;) x = x + 1;
    MPI_Irecv(&other, 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, requests);
    MPI_Isend(&own, 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, requests + 1);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Allreduce(&own, &other, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  }
  getrusage(RUSAGE_SELF, &usage);
  if (rank == 0) printf("time loop: %f s, %ld kB\\n", MPI_Wtime() - start, usage.ru_maxrss);
  return MPI_Finalize();
}
"""


def run(*words):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, env=ENVIRONMENT)
    if done.returncode:
        sys.exit(f"{words} failed:\n{done.stdout[-1000:]}{done.stderr[-2000:]}")
    return done.stdout


def mpirun(ranks):
    return ["mpirun.openmpi", "-np", ranks, *(["--oversubscribe"] if ranks > 2 else [])]


def table(name, size, value):
    rows = (" ".join(str(int(value(i, j))) for i in range(size[0])) for j in range(size[1]))
    Path(name).write_text("\n".join(rows) + "\n")
    return name


def owners(cuts):
    return lambda i, j: bisect(cuts[0], i) + (len(cuts[0]) + 1) * bisect(cuts[1], j)


def loop_time(output):
    steps = [float(time) for time in re.findall(r"ExecutionTime = (\S+)", output)]
    if steps:
        return (steps[-1] - steps[0]) * len(steps) / (len(steps) - 1)
    return float(re.search(r"time loop: +(\S+)", output)[1])


def validate(name, size, command, recorded, others, fields=()):
    """`command` prepares the program for some cuts along x and y, and gives its words."""
    ranks = (len(recorded[0]) + 1) * (len(recorded[1]) + 1)
    run(ROOT / "ballast", "record", "-o", f"{name}.rec", "--", *mpirun(ranks), *command(recorded))
    partition = table(f"{name}.txt", size, owners(recorded))
    learnt = run(ROOT / "ballast", "init", f"{name}.rec", "--partition", partition, *fields, "-o", f"{name}.yaml")
    print(f"{name}, cut at {recorded}:", *learnt.splitlines()[:2])
    for cuts in others:
        words = command(cuts)
        times = [loop_time(run(*mpirun(2), *words)) for _ in range(REPEATS)]
        other = f"partitioner.file={table('other.txt', size, owners(cuts))}"
        compared = json.loads(run(ROOT / "ballast", "compare", f"{name}.yaml", "--set", other, "--format=json"))
        predicted = compared["variants"][0]["time_s"]
        print(
            f"  {cuts}: predicted {predicted:.3f} s, measured {median(times):.3f} s"
            f" ({min(times):.3f} to {max(times):.3f}): {predicted / median(times) - 1:+.1%}"
        )


def ice():
    return ["--field", "ice=" + table("ice.txt", (360, 300), lambda i, j: (i - 90) ** 2 + (j - 240) ** 2 < 120**2)]


def floes():
    run("mpicc.openmpi", "-O2", "-g", ROOT / "examples/record/floes.c", "-o", "floes", "-lm")

    def command(cuts):
        return ["./floes", 200, *(",".join(map(str, axis)) or "-" for axis in cuts)]

    validate("floes", (360, 300), command, ([100, 240], [170]), [([180], []), ([120], []), ([], [150])], ice())


def tracers():
    run("mpif90.openmpi", "-O2", "-g", ROOT / "examples/record/tracers.F90", "-o", "tracers")
    others = [([], [100]), ([], [150]), ([], [210])]
    validate("tracers", (360, 300), lambda cuts: ["./tracers", 200, *cuts[1]], ([], [40, 100, 150, 190, 250]), others, ice())


def meep(name="meep", fields=()):
    Path("guide.py").write_text(MEEP)
    others = [([400], []), ([120], [])]
    validate(name, (800, 400), lambda cuts: ["/usr/bin/python3", "guide.py", *cuts[0]], ([260], []), others, fields)


def meep_layer():
    layer = table("layer.txt", (800, 400), lambda i, j: not (20 <= i < 780 and 20 <= j < 380))
    meep("meep_layer", ["--field", "layer=" + layer])


def write_foam(name, kind, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(f"FoamFile {{version 2.0; format ascii; class {kind}; object {Path(name).name};}}\n{text}\n")


def openfoam():
    for name, text in FOAM.items():
        write_foam(name, {"0/p": "volScalarField", "0/U": "volVectorField"}.get(name, "dictionary"), text)
    run("blockMesh")

    def command(cuts):
        write_foam("constant/owners", "labelList", f"({Path(table('cells.txt', (200, 200), owners(cuts))).read_text()})")
        run("decomposePar", "-force")
        return ["icoFoam", "-parallel"]

    validate("openfoam", (200, 200), command, ([], [65]), [([], [100]), ([], [30])])


def overhead():
    Path("calls.c").write_text(CALLS)
    run("mpicc.openmpi", "-O2", "calls.c", "-o", "calls")
    for steps in (1000, 10_000):
        plain, recorded = [], []
        for _ in range(REPEATS):
            Path("calls.rec").unlink(missing_ok=True)
            plain.append(run(*mpirun(2), "./calls", steps))
            recorded.append(run(ROOT / "ballast", "record", "-o", "calls.rec", "--", *mpirun(2), "./calls", steps))
        before, after = (median(map(loop_time, outputs)) for outputs in (plain, recorded))
        memory = [median(int(output.split()[-2]) for output in outputs) for outputs in (plain, recorded)]
        print(
            f"{steps} steps, {4 * steps / before:.0f} calls a second: {after / before - 1:+.1%} time,"
            f" {Path('calls.rec').stat().st_size} bytes, {memory[1]} kB of memory ({memory[0]} unrecorded)"
        )


def main():
    cases = {case.__name__: case for case in (floes, tracers, meep, meep_layer, openfoam, overhead)}
    folder = tempfile.mkdtemp()
    os.chdir(folder)
    for name in sys.argv[1:] or cases:
        cases[name]()
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
