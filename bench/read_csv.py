#!/usr/bin/env python3
"""Times `hitzone hit` on a large table against Python's csv module parsing it into floats.

The whole command is timed: it starts, reads, indexes, asks and prints. Python is timed only
over its loop, which keeps nothing. The two take turns, and the medians of CPU time are shown.
"""

import argparse
import csv
import pathlib
import random
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable

RADIUS = 500

# A table's header, its columns of numbers, and the text of one row.
Table = tuple[str, slice, Callable[[int, float, float], str]]
TABLES: dict[str, Table] = {
    "two decimals": (
        "id,x,y,radius", slice(1, 4), lambda i, x, y: f"unit{i},{x:.2f},{y:.2f},{16 + i % 48}"
    ),
    "integers": ("x,y", slice(0, 2), lambda i, x, y: f"{x:.0f},{y:.0f}"),
    "all quoted": (
        "id,x,y,radius",
        slice(1, 4),
        lambda i, x, y: f'"unit{i}","{x:.2f}","{y:.2f}","{16 + i % 48}"',
    ),
    "full doubles": (
        "id,x,y,radius", slice(1, 4), lambda i, x, y: f"{i},{x!r},{y!r},{abs(x) / 200!r}"
    ),
}


def write_table(path: pathlib.Path, table: Table, rows: int) -> None:
    header, _, row_text = table
    uniform = random.Random(1).uniform
    with path.open("w") as file:
        file.write(header + "\n")
        for i in range(rows):
            file.write(row_text(i, uniform(-8000, 8000), uniform(-8000, 8000)) + "\n")


def time_python(path: pathlib.Path, columns: slice) -> float:
    start = time.process_time()
    with path.open(newline="") as file:
        reader = csv.reader(file)
        next(reader)
        if columns.start == 0:
            for row in reader:
                float(row[0]), float(row[1])
        else:
            for row in reader:
                float(row[1]), float(row[2]), float(row[3])
    return time.process_time() - start


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_hitzone(command: str, path: pathlib.Path) -> float:
    start = children_seconds()
    arguments = [command, "hit", str(path), "--shape", f"circle 0 0 {RADIUS}"]
    subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL)
    return children_seconds() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", default="build/hitzone")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    print(f"{'table':14}{'MB':>6}{'hitzone ms':>12}{'Python ms':>11}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "units.csv")
        for name, table in TABLES.items():
            write_table(path, table, options.rows)
            turns = [
                (time_hitzone(options.command, path), time_python(path, table[1]))
                for _ in range(options.runs)
            ]
            ours, theirs = (statistics.median(times) for times in zip(*turns))
            size = path.stat().st_size / 1e6
            figures = f"{size:6.0f}{ours * 1e3:12.0f}{theirs * 1e3:11.0f}{ours / theirs:7.2f}"
            print(f"{name:14}{figures}", flush=True)


if __name__ == "__main__":
    main()
