"""Whole processes: `sigview fit` on a large file, and the launch of the window."""

import compileall
import subprocess
import sys
import tempfile
from pathlib import Path

import polars as pl

import sigview
from tests.benchmarks.timing import gaussian_classes, print_head, print_row, side_by_side

COMMAND = "from sigview.__main__ import run; run()"
PEER_FITS = {
    "scikit-learn": """
import sys, numpy as np, pandas
from sklearn.linear_model import LogisticRegression
table = pandas.read_csv(sys.argv[1])
X = table[["a", "b"]].to_numpy()
model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-8).fit(X, table["y"])
p, terms = model.predict_proba(X), np.c_[np.ones(len(X)), X]
print(model.coef_, np.sqrt(np.linalg.inv(terms.T * p[:, 0] * p[:, 1] @ terms).diagonal()))
""",
    "statsmodels": """
import sys, pandas
from statsmodels.discrete.discrete_model import Logit
table = pandas.read_csv(sys.argv[1]).assign(one=1.0)
fit = Logit(table["y"], table[["one", "a", "b"]]).fit(disp=0)
print(fit.params, fit.bse)
""",
}
PEER_PREDICT = """
import sys, pandas, statsmodels.formula.api as smf
fit = smf.logit("y ~ a + b", pandas.read_csv(sys.argv[1])).fit(disp=0)
new = pandas.read_csv(sys.argv[1])
new.join(fit.get_prediction(new).summary_frame()).to_csv(sys.argv[2], index=False)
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


def timed(code, *arguments):
    return lambda: measure(code, *arguments)[0]


def run(random, size):
    compileall.compile_dir(Path(sigview.__file__).parent, quiet=1)  # as installing it does
    with tempfile.TemporaryDirectory() as folder:
        for rows, aim in ((size(300), 4), (size(1_000_000), 5)):
            path = write_table(Path(folder) / "points.csv", random, rows)
            peers = {name: timed(code, path) for name, code in PEER_FITS.items()}
            side_by_side(f"`sigview fit`, {rows:,}", aim, timed(COMMAND, "fit", path), peers, 5)
            out = Path(folder) / "predicted.csv"
            ours = timed(COMMAND, "fit", path, "--predict", path, "-o", out)
            peers = {"statsmodels": timed(PEER_PREDICT, path, out)}
            side_by_side(f"`sigview fit --predict`, {rows:,}", aim, ours, peers, 3)
    peers = {"matplotlib": timed(PEER_LAUNCH)}
    side_by_side("Launch to the first full picture", 3, timed(LAUNCH), peers)


def growth(random, size):
    print_head("Rows", "`sigview fit`, s", "MiB", "Launch on the file until exact, s", "MiB")
    opening = LAUNCH.replace("show(", "show(os.sys.argv[1], ")
    with tempfile.TemporaryDirectory() as folder:
        for rows in (100_000, 1_000_000, 10_000_000):
            path = write_table(Path(folder) / "points.csv", random, rows)
            runs = measure(COMMAND, "fit", path), measure(opening, path)
            cells = (cell for ms, memory in runs for cell in (f"{ms / 1000:.1f}", f"{memory:.0f}"))
            print_row(f"{rows:,}", *cells)
