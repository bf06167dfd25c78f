#!/usr/bin/env python3
"""Derives the two fields of the sea-ice example from NOAA's public-domain data.

Needs Debian's ferret-datasets, and ncdump from netcdf-bin. Both fields are 360 x 180 text tables whose
first cell is centred at 20.5 E, 89.5 S.

  ocean  1 where the ETOPO60 relief is below sea level
  ice    1 where the ocean's June surface temperature in the World Ocean Atlas is below -1 C
"""
import argparse
import gzip
import pathlib
import subprocess

NX, NY = 360, 180
ATLAS_NX, ATLAS_NY, ATLAS_LEVELS = 180, 90, 19
JUNE = 5
FREEZING = -1.0
EXAMPLES = pathlib.Path(__file__).resolve().parents[1] / "src/main/resources/org/ballastsim/scenarios/examples"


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


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="?", type=pathlib.Path, default="/usr/share/ferret-vis/data")
    data = parser.parse_args().data
    ocean = [height < 0 for height in variable(data / "etopo60.cdf", "ROSE")]
    start = JUNE * ATLAS_LEVELS * ATLAS_NY * ATLAS_NX
    surface = variable(data / "ocean_atlas_subset.nc", "TEMP")[start:start + ATLAS_NY * ATLAS_NX]
    temperatures = [temperature(surface, cell % NX, cell // NX) if wet else None for cell, wet in enumerate(ocean)]
    write("world-ocean.txt.gz", ocean)
    write("june-ice.txt.gz", [value is not None and value < FREEZING for value in temperatures])


if __name__ == "__main__":
    main()
