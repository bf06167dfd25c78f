#!/usr/bin/env python3
"""Measures how well `ballast tune` predicts measured runs that it is shown without their logs.

RUNS is a folder of run folders, all with logs. Each trial keeps the logs of a few: one at a time, or --logs of them
drawn at random from all the numbers of ranks. Options after RUNS that are not listed here go to `ballast tune`.
"""

import argparse
import json
import pathlib
import random
import shutil
import statistics
import subprocess
import tempfile
import time

BALLAST = pathlib.Path(__file__).resolve().parent.parent / "ballast"
LOG = "ice_diag.d"


def report(*words):
    done = subprocess.run([BALLAST, *words, "--format", "json"], capture_output=True, text=True, check=True)
    return json.loads(done.stdout)


def predict(runs, logged, options):
    """Copies the tree above RUNS, so that the namelists still find their files, and hides the other logs."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = pathlib.Path(shutil.copytree(runs.parent, pathlib.Path(scratch, "copy"))) / runs.name
        hidden = sorted(run.name for run in runs.iterdir() if run.name not in logged)
        for name in hidden:
            (copy / name / LOG).unlink()
        variants = report("tune", *(copy / name for name in logged + hidden), *options)["variants"]
        return {variant["name"]: variant for variant in variants}


def varied(by_ranks, count, chance):
    shuffled = [chance.sample(names, len(names)) for names in by_ranks.values()]
    return [names[turn] for turn in range(count) for names in shuffled if turn < len(names)][:count]


def score(predicted, logged, truth, by_ranks):
    unseen = [run for name, run in predicted.items() if name not in logged]
    errors = [abs(run["time_s"] / truth[run["name"]] - 1) for run in unseen]
    ranks = {predicted[name]["ranks"] for name in logged}
    alike = [abs(run["time_s"] / truth[run["name"]] - 1) for run in unseen if run["ranks"] in ranks]
    losses = [truth[min(names, key=lambda name: predicted[name]["time_s"])] / min(truth[name] for name in names) - 1
              for names in by_ranks.values()]
    return {
        "mean error": statistics.mean(errors),
        "on measured ranks": statistics.mean(alike),
        "worst error": max(errors),
        "worst pick": max(losses),
        "in range": statistics.mean(run["time_low_s"] <= truth[run["name"]] <= run["time_high_s"] for run in unseen),
        "half-width": statistics.mean((run["time_high_s"] - run["time_low_s"]) / 2 / run["time_s"] for run in unseen),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", metavar="RUNS", type=pathlib.Path)
    parser.add_argument("--logs", type=int, default=1)
    parser.add_argument("--trials", type=int, default=10, help="for more than one log")
    given, options = parser.parse_known_args()
    runs = given.runs.resolve()
    profiles = {run.name: report("profile", run / LOG) for run in sorted(runs.iterdir())}
    truth = {name: profile["total_s"] for name, profile in profiles.items()}
    by_ranks = {}
    for name, profile in profiles.items():
        by_ranks.setdefault(profile["ranks"], []).append(name)
    chance = random.Random(1)
    choices = ([[name] for name in truth] if given.logs == 1
               else [varied(by_ranks, given.logs, chance) for _ in range(given.trials)])
    scores = []
    for logged in choices:
        start = time.monotonic()
        scores.append(score(predict(runs, logged, options), logged, truth, by_ranks))
        print(*(f"{key} {value:.1%}," for key, value in scores[-1].items()),
              f"{time.monotonic() - start:.0f} s:", *logged, flush=True)
    print("On average:", ", ".join(f"{key} {statistics.mean(one[key] for one in scores):.1%}" for key in scores[0]))


if __name__ == "__main__":
    main()
