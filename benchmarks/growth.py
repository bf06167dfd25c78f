#!/usr/bin/env python3
"""Measures time and memory at a usual size and at ten times that, as a table in Markdown."""

import array
import os
import pathlib
import random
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
GRAPH_SCENARIO = """
domain: {graph: mesh.graph}
phases: [{compute: work, cost: 1us}, {halo: edges}]
machine: archer2
ranks: 1024
partitioner: bisection
"""
MESHES = ((500, 400), (1600, 1250))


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


def write_mesh(path, columns, rows, shuffled):
    """A grid as a METIS graph, which has no coordinates."""
    cells = columns * rows
    # Arrays keep this process small, whose memory would count towards the peak of the next one that it starts.
    cell_at = array.array("i", range(cells))
    if shuffled:
        random.Random(1).shuffle(cell_at)
    number = array.array("i", cell_at)
    for index, cell in enumerate(cell_at):
        number[cell] = index + 1
    with path.open("w") as graph:
        print(cells, 2 * cells - columns - rows, file=graph)
        for cell in cell_at:
            j, i = divmod(cell, columns)
            around = ((i, j - 1), (i - 1, j), (i + 1, j), (i, j + 1))
            print(*(number[x + y * columns] for x, y in around if 0 <= x < columns and 0 <= y < rows), file=graph)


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

        def bisect(mesh, shuffled):
            write_mesh(file.with_name("mesh.graph"), *mesh, shuffled)
            file.write_text(GRAPH_SCENARIO)
            return measure("partition", file, "--as=ranks")

        for command in ("compare", "explain"):
            usual = simulate(command, USUAL)
            for key, size in USUAL.items():
                row(command, key.replace("columns", "cells"), usual, simulate(command, USUAL | {key: 10 * size}))
        row("profile", "log", profile(LOG_LINES), profile(10 * LOG_LINES))
        for order, shuffled in (("in row order", False), ("shuffled", True)):
            grown = f"cells of a graph, {order} (`bisection` of 200,000 on 1,024 ranks)"
            row("partition", grown, *(bisect(mesh, shuffled) for mesh in MESHES))


if __name__ == "__main__":
    main()
