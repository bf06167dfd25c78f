#!/usr/bin/env python3
"""Derives the data of the built-in examples from NOAA's public-domain data.

Needs Debian's ferret-datasets, and ncdump from netcdf-bin. The tables are 360 x 180, and their first cell
is centred at 20.5 E, 89.5 S.

  world-ocean  1 where the ETOPO60 relief is below sea level
  june-ice     1 where the ocean's June surface temperature in the World Ocean Atlas is below -1 C
  hexagons     a METIS graph of the ocean cells of an icosahedral mesh. A cell's three weights are its
               number of levels, its longitude times 10, and its latitude plus 90 times 10.
"""
import argparse
import gzip
import itertools
import math
import pathlib
import subprocess

NX, NY = 360, 180
ATLAS_NX, ATLAS_NY, ATLAS_LEVELS = 180, 90, 19
JUNE = 5
FREEZING = -1.0
EXAMPLES = pathlib.Path(__file__).resolve().parents[1] / "src/main/resources/org/ballastsim/builtin"


def variable(file, name):
    """The values of a NetCDF variable in file order, with None for fill values."""
    text = subprocess.run(["ncdump", "-v", name, file], check=True, capture_output=True, text=True).stdout
    values = text.split("data:")[1].split("=")[1].split(";")[0]
    return [None if value.strip() == "_" else float(value) for value in values.split(",")]


def temperature(surface, i, j):
    """The mean of the nearest atlas points that have data. The atlas has every second point, and a coarser coast."""
    for reach in range(1, 5):
        near = [
            surface[y // 2 * ATLAS_NX + x % NX // 2]
            for y in range(max(0, j - reach), min(NY, j + reach + 1))
            for x in range(i - reach, i + reach + 1)
            if x % 2 == 0 and y % 2 == 0
        ]
        known = [value for value in near if value is not None]
        if known:
            return sum(known) / len(known)
    return None


def write(name, cells):
    rows = (" ".join(str(int(cell)) for cell in cells[j * NX:(j + 1) * NX]) + "\n" for j in range(NY))
    (EXAMPLES / name).write_bytes(gzip.compress("".join(rows).encode(), mtime=0))
    print(f"{name}: {sum(cells)} cells")


def icosahedral(refinements):
    """The points of a refined icosahedron on the unit sphere, and its triangles."""
    golden = (1 + math.sqrt(5)) / 2
    corners = [(0, a, b)[turn:] + (0, a, b)[:turn] for turn in range(3) for a in (-1, 1) for b in (-golden, golden)]
    triangles = [three for three in itertools.combinations(range(12), 3)
                 if all(math.dist(corners[a], corners[b]) < 2.1 for a, b in itertools.combinations(three, 2))]
    points = [[x / math.hypot(*corner) for x in corner] for corner in corners]
    middles = {}

    def middle(a, b):
        if (b, a) in middles:
            return middles[b, a]
        if (a, b) not in middles:
            total = [x + y for x, y in zip(points[a], points[b])]
            middles[a, b] = len(points)
            points.append([x / math.hypot(*total) for x in total])
        return middles[a, b]

    for _ in range(refinements):
        triangles = [part for a, b, c in triangles for ab, bc, ca in [(middle(a, b), middle(b, c), middle(c, a))]
                     for part in ((a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca))]
    return points, triangles


def write_mesh(relief):
    points, triangles = icosahedral(5)
    weights = {}
    for point, (x, y, z) in enumerate(points):
        east, north = math.degrees(math.atan2(y, x)) % 360, math.degrees(math.asin(z)) + 90
        depth = -relief[min(NY - 1, int(north)) * NX + int(east - 20) % NX]
        if depth > 0:
            # Up to 60 levels, which are thinnest at the surface.
            weights[point] = (max(3, min(60, round(60 * math.sqrt(depth / 5500)))), round(10 * east), round(10 * north))
    cells = sorted(weights, key=lambda point: weights[point][::-1])
    number = {point: n + 1 for n, point in enumerate(cells)}
    neighbours = {point: set() for point in cells}
    for a, b in (pair for triangle in triangles for pair in itertools.permutations(triangle, 2)):
        if a in number and b in number:
            neighbours[a].add(number[b])
    lines = [f"{len(cells)} {sum(map(len, neighbours.values())) // 2} 010 3"]
    lines += [" ".join(map(str, [*weights[point], *sorted(neighbours[point])])) for point in cells]
    (EXAMPLES / "hexagons.graph.gz").write_bytes(gzip.compress("\n".join(lines + [""]).encode(), mtime=0))
    print(f"hexagons.graph.gz: {len(cells)} cells")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="?", type=pathlib.Path, default="/usr/share/ferret-vis/data")
    data = parser.parse_args().data
    relief = variable(data / "etopo60.cdf", "ROSE")
    write_mesh(relief)
    ocean = [height < 0 for height in relief]
    start = JUNE * ATLAS_LEVELS * ATLAS_NY * ATLAS_NX
    surface = variable(data / "ocean_atlas_subset.nc", "TEMP")[start:start + ATLAS_NY * ATLAS_NX]
    temperatures = [temperature(surface, cell % NX, cell // NX) if wet else None for cell, wet in enumerate(ocean)]
    write("world-ocean.txt.gz", ocean)
    write("june-ice.txt.gz", [value is not None and value < FREEZING for value in temperatures])


if __name__ == "__main__":
    main()
