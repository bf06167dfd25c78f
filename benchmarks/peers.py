#!/usr/bin/env python3
"""Times Ballast beside SimGrid's SMPI, and beside LogGOPSim if you name its binary.

The pattern is one cell a rank on a torus, with uneven work and four 8 KiB messages a rank and step. Each figure
is the messages simulated over the wall time of the whole process, as the median of several runs taken in turn.
The peers get their input ready-made, and the time to make it is not counted. They run fewer steps than Ballast,
because their input grows with the steps.
"""
import argparse
import json
import pathlib
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[1]
BYTES, LATENCY_NS, OVERHEAD_NS = 8192, 2500, 1500


def work_ns(rank):
    return 1_000_000 + rank * 2654435761 % 4294967296 % 200_000


def neighbours(rank, side):
    i, j = rank % side, rank // side
    return [(i + di) % side + (j + dj) % side * side for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1))]


def ballast(folder, side, steps, engine):
    scenario = folder / f"{engine}.json"
    scenario.write_text(json.dumps({
        "domain": {"grid": [side, side], "boundary": {"x": "cyclic", "y": "cyclic"}},
        "steps": steps,
        "phases": [{"compute": "work", "cost": "1ms + 1ns * (cell * 2654435761 % 4294967296 % 200000)"},
                   {"halo": "edges", "corners": False, "bytes": BYTES}],
        "machine": {"network": {"latency": f"{LATENCY_NS}ns", "bandwidth": "1GB/s", "overhead": f"{OVERHEAD_NS}ns"}},
        "partitioner": {"type": "cartesian", "layout": [side, side]}}))
    # Messages that are skipped because they repeat must not count towards a speed.
    command = ["env", "JAVA_OPTS=-Dballast.skip=false", ROOT / "ballast", "compare", scenario, "--engine", engine, "--format", "json"]
    # This run also does any building.
    counted = json.loads(run(command))["variants"][0]["messages"]
    if counted != 4 * side * side * steps:
        sys.exit(f"Ballast counted {counted} messages, which is not the pattern's number")
    return command


def smpi(folder, side, steps):
    ranks = side * side
    for rank in range(ranks):
        step = [f"compute {work_ns(rank)}"]
        step += [f"{call} {other} 0 {BYTES} 2" for call in ("irecv", "isend") for other in neighbours(rank, side)]
        lines = ["init"] + (step + ["waitall"]) * steps + ["finalize"]
        (folder / f"{rank}.trace").write_text("".join(f"{rank} {line}\n" for line in lines))
    (folder / "traces").write_text("".join(f"{folder}/{rank}.trace\n" for rank in range(ranks)))
    (folder / "hosts").write_text("".join(f"n{rank}\n" for rank in range(ranks)))
    (folder / "platform.xml").write_text(f"""<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <cluster id="c" prefix="n" suffix="" radical="0-{ranks - 1}" speed="1Gf" bw="1EBps" lat="0s"
           bb_bw="1GBps" bb_lat="{LATENCY_NS}ns" bb_sharing_policy="FATPIPE"/>
</platform>
""")
    options = ["network/model:CM02", "network/crosstraffic:0", "network/TCP-gamma:0", "smpi/host-speed:1Gf",
               "smpi/async-small-thresh:65536"]
    return ["smpirun", "-no-privatize", "-np", ranks, "-platform", folder / "platform.xml", "-hostfile",
            folder / "hosts", "-replay", folder / "traces"] + [f"--cfg={option}" for option in options]


def loggopsim(folder, side, steps, binary):
    with open(folder / "pattern.goal", "w") as goal:
        goal.write(f"num_ranks {side * side}\n")
        for rank in range(side * side):
            goal.write(f"rank {rank} {{\n")
            received = []
            for step in range(steps):
                work = 9 * step + 1
                goal.write(f"l{work}: calc {work_ns(rank)}\n")
                goal.writelines(f"l{work} requires l{label}\n" for label in received)
                received = [work + 5 + n for n in range(4)]
                for n, other in enumerate(neighbours(rank, side)):
                    goal.write(f"l{work + 1 + n}: send {BYTES}b to {other} tag {step}\nl{work + 1 + n} requires l{work}\n")
                    goal.write(f"l{received[n]}: recv {BYTES}b from {other} tag {step}\nl{received[n]} requires l{work}\n")
            goal.write("}\n")
    run([binary.with_name("txt2bin"), "-i", folder / "pattern.goal", "-o", folder / "pattern.bin"])
    return [binary, "-f", folder / "pattern.bin", "-L", LATENCY_NS, "-o", OVERHEAD_NS, "-g", 0, "-G", 1, "--batchmode"]


def run(command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:]}")
    return done.stdout


def seconds(command):
    start = time.perf_counter()
    run(command)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--loggopsim", type=pathlib.Path, help="an optimised LogGOPSim, with its txt2bin beside it")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        ours = {f"Ballast {engine}": (128, 2000, ballast(folder, 128, 2000, engine)) for engine in ("sweep", "events")}
        peers = {}
        if shutil.which("smpirun"):
            peers["SMPI"] = (32, 50, smpi(folder, 32, 50))
        else:
            print("SMPI is left out: smpirun was not found (Debian: libsimgrid-dev)", file=sys.stderr)
        if arguments.loggopsim:
            peers["LogGOPSim"] = (128, 20, loggopsim(folder, 128, 20, arguments.loggopsim.resolve()))
        cases = {**ours, **peers}
        rounds = [{case: seconds(command) for case, (_, _, command) in cases.items()} for _ in range(arguments.runs)]
    rates = {}
    print(f"{'':15}{'ranks':>7}{'steps':>7}{'seconds':>9}{'(range)':>15}{'messages/s':>13}")
    for case, (side, steps, _) in cases.items():
        times = [each[case] for each in rounds]
        rates[case] = 4 * side * side * steps / statistics.median(times)
        spread = f"({min(times):.2f}-{max(times):.2f})"
        print(f"{case:15}{side * side:7}{steps:7}{statistics.median(times):9.2f}{spread:>15}{rates[case]:13,.0f}")
    for case in ours:
        for peer in peers:
            print(f"{case} is {rates[case] / rates[peer]:,.0f} times as fast as {peer}")


if __name__ == "__main__":
    main()
