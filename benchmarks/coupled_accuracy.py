#!/usr/bin/env python3
"""Predicts each run of a coupled model from the others of its set, and prints the errors beside those of CIME's formula.

Usage: benchmarks/coupled_accuracy.py SET...

A set is a folder of case folders or of timing summaries. The formula is max(max(ice, lnd, wav) + atm, ocn), fed with the
same laws; under OASIS, which has no ice or land of its own, that is the slowest program.
"""
import json
import subprocess
import sys
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parent.parent


def tune(runs):
    # A small budget keeps the search short; only the laws matter here.
    command = [ROOT / "ballast", "tune", *runs, "--format=json", "--nodes=1"]
    return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def formula(run, laws):
    cores = {part["name"]: part["ranks"] * part["threads"] for part in run["components"]}
    time = {law["name"]: law["serial_s"] + law["parallel_s"] / cores[law["name"]] for law in laws}
    first = max(time.get(name, 0) for name in ("ice", "lnd", "wav"))
    return run["days"] * max(first + time["atm"], time["ocn"])


def report(name, errors):
    ours, theirs, held = zip(*errors)
    print(
        f"{name}: {len(ours)} runs, mean {mean(ours):.2%}, worst {max(ours):.1%}, {sum(held)} in range;"
        f" the formula {mean(theirs):.1%}, worst {max(theirs):.1%}"
    )


def main():
    everything = []
    for folder in map(Path, sys.argv[1:]):
        paths = sorted(folder.iterdir())
        errors = []
        for path, run in zip(paths, tune(paths)["variants"]):
            measured, predicted = run["measured_time_s"], run["from_others"]
            theirs = formula(run, tune([other for other in paths if other != path])["laws"])
            held = predicted["time_low_s"] <= measured <= predicted["time_high_s"]
            errors.append((abs(predicted["time_s"] / measured - 1), abs(theirs / measured - 1), held))
        report(folder.name, errors)
        everything += errors
    report("all", everything)


if __name__ == "__main__":
    main()
