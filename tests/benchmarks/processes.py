"""Whole processes: `sigview fit` on a large file, and the launch of the window."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import polars as pl

from tests.benchmarks.timing import gaussian_classes, report

COMMAND = "import sys; from sigview.cli import main; sys.exit(main())"
PEER_FIT = """
import sys, numpy, pandas
from sklearn.linear_model import LogisticRegression
table = pandas.read_csv(sys.argv[1])
print(LogisticRegression(C=numpy.inf).fit(table[["a", "b"]], table["y"]).coef_)
"""
LAUNCH = """
import os, sigview
sigview.show(block=False).wait_until_current()
os._exit(0)
"""
PEER_LAUNCH = """
import os
from PySide6.QtWidgets import QApplication
from tests.benchmarks.peer import Overview
application = QApplication([])
overview = Overview(400)
overview.move_mean_and_fit(-1.2)
overview.draw_the_rest()
os._exit(0)
"""
# A child's peak memory starts from its parent's, so a small process stands in between.
METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(1000 * (time.perf_counter() - start), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def measure(code, *arguments, repeats=5):
    """Median milliseconds and peak MiB."""
    command = [sys.executable, "-c", METER, sys.executable, "-c", code, *map(str, arguments)]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(repeats)]
    return tuple(map(statistics.median, zip(*runs, strict=True)))


def write_table(path, random, rows):
    X, y = gaussian_classes(random, rows)
    pl.DataFrame({"a": X[:, 0], "b": X[:, 1], "y": y}).write_csv(path, float_precision=6)
    return path


def run(random, size):
    with tempfile.TemporaryDirectory() as folder:
        rows = size(1_000_000)
        path = write_table(Path(folder) / "points.csv", random, rows)
        ours, peer = measure(COMMAND, "fit", path), measure(PEER_FIT, path)
    report(
        f"`sigview fit`, {rows:,} rows ({ours[1]:.0f} MiB against {peer[1]:.0f})",
        ours[0],
        peer[0],
        3,
    )
    report("Launch to the first full picture", measure(LAUNCH)[0], measure(PEER_LAUNCH)[0], 2)


def growth(random, size):
    print(
        "| Rows | `sigview fit`, s | MiB | Open in the window until exact, s | MiB |\n|---|---|---|---|---|"
    )
    opening = LAUNCH.replace("show(", "show(os.sys.argv[1], ")
    with tempfile.TemporaryDirectory() as folder:
        for rows in (100_000, 1_000_000, 10_000_000):
            path = write_table(Path(folder) / "points.csv", random, rows)
            runs = measure(COMMAND, "fit", path, repeats=1), measure(opening, path, repeats=1)
            print(
                f"| {rows:,} |",
                *(f"{ms / 1000:.1f} | {memory:.0f} |" for ms, memory in runs),
                flush=True,
            )
