"""Time sigview and its peers side by side. Each seed gives other data and slightly other sizes."""

import argparse

import numpy as np

import tests.conftest  # noqa: F401  (no display, and a home of its own)
from tests.benchmarks import actions, drags, fits, processes
from tests.benchmarks.timing import print_head

COMPARISONS = {
    "drags": drags.run,
    "fits": fits.run,
    "processes": processes.run,
    "tables": fits.whole_tables,
}
OTHERS = {"views": actions.views, "actions": actions.run, "growth": processes.growth}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=[*COMPARISONS, *OTHERS])
parser.add_argument("--seed", type=int, default=0, help="0 uses round sizes")
arguments = parser.parse_args()
random = np.random.default_rng(arguments.seed)


def size(points):
    return round(points * random.uniform(0.8, 1.25)) if arguments.seed else points


if set(arguments.parts) & set(COMPARISONS):
    print_head("Work, rows", "sigview, ms", "Peer, ms", "Fastest peer", "Ratio", "Aim")
for name in arguments.parts:
    (COMPARISONS | OTHERS)[name](random, size)
