"""Whole processes: `sigview fit` on a large file, and the launch of the window."""

import compileall
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import polars as pl

import sigview
from tests.benchmarks.timing import gaussian_classes, side_by_side

COMMAND = "from sigview.__main__ import run; run()"
PEER_FIT = """
import sys, pandas
from sklearn.linear_model import LogisticRegression
table = pandas.read_csv(sys.argv[1])
print(LogisticRegression().fit(table[["a", "b"]], table["y"]).coef_)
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
print(1000 * (time.perf_counter() - start))
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def measure(code, *arguments):
    """Milliseconds and peak MiB."""
    command = [sys.executable, "-c", METER, sys.executable, "-c", code, *map(str, arguments)]
    return [float(word) for word in subprocess.check_output(command).split()]


def write_table(path, random, rows):
    X, y = gaussian_classes(random, rows)
    pl.DataFrame({"a": X[:, 0], "b": X[:, 1], "y": y}).write_csv(path, float_precision=6)
    return path


def run(random, size):
    compileall.compile_dir(Path(sigview.__file__).parent, quiet=1)  # as installing it does
    with tempfile.TemporaryDirectory() as folder:
        rows = size(1_000_000)
        path = write_table(Path(folder) / "points.csv", random, rows)
        ours, peer = partial(measure, COMMAND, "fit", path), partial(measure, PEER_FIT, path)
        work = f"`sigview fit`, {rows:,} rows, {ours()[1]:.0f} MiB against {peer()[1]:.0f}"
        side_by_side(work, 3, lambda: ours()[0], lambda: peer()[0])
    launches = (lambda code=code: measure(code)[0] for code in (LAUNCH, PEER_LAUNCH))
    side_by_side("Launch to the first full picture", 2, *launches)


def growth(random, size):
    print("| Rows | `sigview fit`, s | MiB | Launch on the file until exact, s | MiB |")
    print("|---" * 5 + "|")
    opening = LAUNCH.replace("show(", "show(os.sys.argv[1], ")
    with tempfile.TemporaryDirectory() as folder:
        for rows in (100_000, 1_000_000, 10_000_000):
            path = write_table(Path(folder) / "points.csv", random, rows)
            runs = measure(COMMAND, "fit", path), measure(opening, path)
            print(
                f"| {rows:,} |",
                *(f"{ms / 1000:.1f} | {memory:.0f} |" for ms, memory in runs),
                flush=True,
            )
