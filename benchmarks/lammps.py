#!/usr/bin/env python3
"""Calibrates validation/cases/lammps.yaml on unbalanced runs of LAMMPS here, and holds its gain against the real one."""

import json
import pathlib
import re
import statistics
import subprocess

ROOT = pathlib.Path(__file__).resolve().parent.parent
CASES = ROOT / "validation" / "cases"
RUNS = 7


def lammps(balance):
    """The seconds of the loop, and of each section on the slower rank; of Comm, on the one that does not wait."""
    command = ["mpirun", "-np", "2", "lmp", "-in", CASES / "lammps.in", "-log", "none", "-var", "balance", balance]
    log = subprocess.run(command, check=True, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True).stdout
    rows = re.findall(r"^(Pair|Neigh|Modify|Comm) *\| *(\S+) *\| *\S+ *\| *(\S+)", log, re.MULTILINE)
    times = {name: float(least if name == "Comm" else most) for name, least, most in rows}
    return times | {"total": float(re.search(r"Loop time of (\S+)", log)[1])}


def main():
    # In turns, so that a change in the machine's pace falls on both.
    before, after = zip(*((lammps("0"), lammps("1")) for _ in range(RUNS)))
    median = {name: f"{statistics.median(run[name] for run in before):.3f}s" for name in before[0]}
    measured = json.dumps({"total": median.pop("total"), "timers": median, "steps": 300})
    command = [ROOT / "ballast", "calibrate", CASES / "lammps.yaml", "--format=json"]
    fit = subprocess.run([*command, f"--set=variants.unbalanced.measured={measured}"], check=True, stdout=subprocess.PIPE)
    predicted = json.loads(fit.stdout)["variants"][1]["speedup"]
    totals = [[run["total"] for run in runs] for runs in (before, after)]
    gain = statistics.median(totals[0]) / statistics.median(totals[1])
    print(f"unbalanced: {measured}\nseconds before: {totals[0]}\nseconds after: {totals[1]}")
    print(f"speedup predicted {predicted:.3f}x, measured {gain:.3f}x, error {predicted / gain - 1:+.1%}")


if __name__ == "__main__":
    main()
