"""Newton's method: go to the minimum of the local quadratic, and repeat."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.loss import Expansion, Objective

_ROUNDING = 1e-15
_HALVINGS = 60


class Iterate(NamedTuple):
    weights: Floats
    here: Expansion
    step: Floats  # the full Newton step from here
    decrement: float  # twice the fall in the objective that the step promises


def newton(objective: Objective, weights: Floats) -> Iterator[Iterate]:
    """Yield the start and each iterate after it, for as long as the objective can fall."""
    rounding = _ROUNDING * np.eye(len(weights))
    here = objective.at(weights)
    while True:
        # Curvature below rounding error is noise. Covering it changes the path, not the minimum.
        floor = rounding * (sum(here.hessian.diagonal().tolist()) + 1e-150)
        step = np.asarray(np.linalg.solve(here.hessian + floor, -here.gradient))
        decrement = -float(here.gradient @ step)
        yield Iterate(weights, here, step, abs(decrement))
        for halvings in range(_HALVINGS):
            there = objective.at(weights + step)
            if there.value <= here.value * (1 + 100 * _ROUNDING):
                break
            # Far out the loss is flat and the quadratic useless. If w = 0 is better, go halfway.
            lost = not halvings and here.value > 1.01 * len(objective) * np.log(objective.classes)
            step = -weights / 2 if lost else step / 2
        else:
            return
        weights, here = weights + step, there
