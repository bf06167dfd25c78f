#!/usr/bin/env python3
"""Probes this machine, and holds the predictions for some two-rank scenarios against their real replays."""

import argparse
import json
import pathlib
import subprocess
import tempfile

ROOT = pathlib.Path(__file__).resolve().parent
BALLAST = ROOT.parent / "ballast"


def ballast(*args):
    return subprocess.run([BALLAST, *args], check=True, stdout=subprocess.PIPE, text=True).stdout


def replay(mpi, apart):
    with tempfile.TemporaryDirectory() as folder:
        machine = pathlib.Path(folder, "machine.yaml")
        if apart:
            ballast("probe", "--mpi", mpi, "-o", machine)
        links = f"--set=machine={machine}" if apart else "--probe"
        return json.loads(ballast("replay", ROOT / "two-ranks.yaml", "--mpi", mpi, links, "--format=json"))["variants"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mpi", nargs="*", default=["native", "mpj"])
    parser.add_argument("--apart", action="store_true", help="probe in a job of its own")
    options = parser.parse_args()
    print("| MPI | Case | Predicted | Measured | Error | Spread of the five runs |\n|---|---|--:|--:|--:|--:|")
    for mpi in options.mpi:
        variants = replay(mpi, options.apart)
        for run in variants:
            predicted, measured, times = run["predicted_time_s"], run["time_s"], run["times_s"]
            print(
                f"| {mpi} | {run['name']} | {1e3 * predicted:.2f} ms | {1e3 * measured:.2f} ms"
                f" | {predicted / measured - 1:+.1%} | {(max(times) - min(times)) / measured:.0%}"
                f"{'' if run['conclusive'] else ', inconclusive'} |"
            )
        predicted, measured = (variants[-2][key] / variants[-1][key] for key in ("predicted_time_s", "time_s"))
        print(f"| {mpi} | speedup from aggregating | {predicted:.2f}x | {measured:.2f}x | {predicted / measured - 1:+.1%} | |")


if __name__ == "__main__":
    main()
