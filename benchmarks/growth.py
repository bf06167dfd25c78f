#!/usr/bin/env python3
"""Measures time and memory at a usual size and at ten times that, as a table in Markdown."""

import os
import pathlib
import subprocess
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parent.parent
SCENARIO = """
domain: {{grid: [{columns}, 1080], boundary: {{x: cyclic}}, mask: (i + j) % 360 > 100}}
fields: {{ice: wet and (j < 120 or j > 950)}}
steps: {steps}
phases:
  - {{compute: columns, cost: 2us * wet + 60us * ice}}
  - region: evp
    repeat: 120
    phases: [{{compute: stress, cost: 5ns + 250ns * ice}}, {{halo: velocity, fields: 2}}]
  - allreduce: diagnostics
machine: archer2
ranks: {ranks}
partitioner: hilbert
"""
USUAL = {"columns": 1440, "ranks": 1000, "steps": 4}
LOG_LINES = 400_000


def measure(*arguments):
    """A small young generation keeps garbage from counting as memory in use."""
    start = time.monotonic()
    process = subprocess.Popen(
        [ROOT / "ballast", *arguments],
        env=os.environ | {"JAVA_OPTS": "-Xms64m -Xmn32m"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"ballast {arguments[0]} failed")
    return time.monotonic() - start, usage.ru_maxrss / 1024


def row(command, grown, usual, large):
    print(f"| `{command}` | {grown} | {usual[0]:.1f} | {large[0]:.1f} | {usual[1]:,.0f} | {large[1]:,.0f} |", flush=True)


def main():
    measure("--version")
    print("| Command | Ten times the | Seconds | and then | MiB | and then |")
    with tempfile.TemporaryDirectory() as folder:
        file = pathlib.Path(folder, "input")

        def simulate(command, sizes):
            file.write_text(SCENARIO.format(**sizes))
            return measure(command, file)

        def profile(lines):
            with file.open("w") as log:
                log.writelines(f"step {n:9d}: energy 1.234567E+03, mass 7.654321E+09\n" for n in range(lines))
                log.write((ROOT / "samples/profiles/fms.txt").read_text())
            return measure("profile", file)

        for command in ("compare", "explain"):
            usual = simulate(command, USUAL)
            for key, size in USUAL.items():
                row(command, key.replace("columns", "cells"), usual, simulate(command, USUAL | {key: 10 * size}))
        row("profile", "log", profile(LOG_LINES), profile(10 * LOG_LINES))


if __name__ == "__main__":
    main()
