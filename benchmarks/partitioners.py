#!/usr/bin/env python3
"""Holds the simulated time of `tuned` against METIS and Scotch, as a table in Markdown."""

import argparse
import json
import pathlib
import subprocess
import time

BALLAST = pathlib.Path(__file__).resolve().parent.parent / "ballast"


def simulate(scenario, ranks, partitioner, settings):
    variants = json.dumps({"only": {"ranks": ranks, "partitioner": partitioner}})
    command = [BALLAST, "compare", scenario, "--format=json", f"--set=variants={variants}"]
    result = subprocess.run(command + [f"--set={each}" for each in settings], check=True, capture_output=True)
    return json.loads(result.stdout)["variants"][0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("--ranks", type=int, nargs="+", required=True)
    parser.add_argument("--weights", nargs="+", required=True, help="what METIS is to balance at once")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    options = parser.parse_args()
    print("| Ranks | Scotch | METIS, summed | METIS, by phase | tuned | Mean compute | Gain | Seconds |")
    for ranks in options.ranks:

        def best(partitioner):
            """Each peer gets the best of four tolerances."""
            tries = [partitioner | {"imbalance": f"{percent}%"} for percent in (0.5, 1, 3, 5)]
            return min(simulate(options.scenario, ranks, each, options.set)["time_s"] for each in tries)

        peers = [best({"type": "scotch"}), best({"type": "metis"}), best({"type": "metis", "weight": options.weights})]
        start = time.monotonic()
        tuned = simulate(options.scenario, ranks, "tuned", options.set)
        seconds = time.monotonic() - start
        times = " | ".join(f"{1e3 * each:.2f}" for each in [*peers, tuned["time_s"], tuned["compute_s"]])
        print(f"| {ranks} | {times} | {1 - tuned['time_s'] / min(peers):.1%} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
