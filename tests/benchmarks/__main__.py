"""Time sigview and its peers side by side. Each seed gives other data and slightly other sizes."""

import argparse

import numpy as np

import tests.conftest  # noqa: F401  (no display, and a home of its own)
from tests.benchmarks import actions, drags, fits, processes

COMPARISONS = {"drags": drags.run, "fits": fits.run, "processes": processes.run}
OTHERS = {"actions": actions.run, "growth": processes.growth}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=[*COMPARISONS, *OTHERS])
parser.add_argument("--seed", type=int, default=0, help="0 uses round sizes")
arguments = parser.parse_args()
random = np.random.default_rng(arguments.seed)


def size(points):
    return round(points * random.uniform(0.8, 1.25)) if arguments.seed else points


print("| EditSession, points | sigview, ms | Peer, ms | Ratio | Aim |\n|---|---|---|---|---|")
for name in arguments.parts:
    if name in OTHERS:
        print()
    (COMPARISONS | OTHERS)[name](random, size)
