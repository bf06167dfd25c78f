#!/usr/bin/env python3
"""Predicts each run of the layout cases from the others, and prints the errors beside those of perfect scaling.

Usage: benchmarks/layout_accuracy.py [CASE...]
"""
import json
import math
import subprocess
import sys
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parent.parent
CASES = ["wrf-shapes", "roms-shapes", "wrf-12km", "wrf-2.5km", "nemo-salish-sea"]


def calibrate(case, *options):
    command = [ROOT / "ballast", "calibrate", ROOT / "validation/cases" / f"{case}.yaml", "--format=json", *options]
    return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)["variants"]


def peers(case, run, runs):
    """The other runs that this one may be compared with."""
    return [
        other
        for other in runs
        if other is not run
        and other["name"].endswith("short") == run["name"].endswith("short")
        and (case != "roms-shapes" or other["ranks"] == run["ranks"])
    ]


def perfectly_scaled(run, others):
    """The mean of the runs with the nearest number of ranks, divided by the ratio of the ranks."""
    distance = [abs(math.log(other["ranks"] / run["ranks"])) for other in others]
    nearest = [other for other, apart in zip(others, distance) if apart == min(distance)]
    return mean(other["measured_time_s"] * other["ranks"] / run["ranks"] for other in nearest)


def main():
    for case in sys.argv[1:] or CASES:
        runs = calibrate(case)
        errors, plain, held = [], [], 0
        for run in (run for run in runs if peers(case, run, runs)):
            others = calibrate(case, "--set", f"variants.{run['name']}.measured.holdout=true")
            predicted = next(variant for variant in others if variant["name"] == run["name"])
            measured = run["measured_time_s"]
            errors.append(predicted["time_s"] / measured - 1)
            plain.append(perfectly_scaled(run, peers(case, run, runs)) / measured - 1)
            held += predicted["time_low_s"] <= measured <= predicted["time_high_s"]
            print(f"  {run['name']:12} {errors[-1]:+7.1%} {plain[-1]:+7.1%}")
        print(
            f"{case}: mean {mean(map(abs, errors)):.2%}, worst {max(map(abs, errors)):.1%},"
            f" {held} of {len(errors)} in range; perfect scaling {mean(map(abs, plain)):.1%}"
        )


if __name__ == "__main__":
    main()
