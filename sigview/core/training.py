"""Optimisers that can be watched. Each returns its whole path, one row of weights a step."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.kernels import gram
from sigview.core.links import PROBIT
from sigview.core.loss import Objective
from sigview.core.newton import newton
from sigview.core.pointwise import LinkLoss


class Path(NamedTuple):
    weights: Floats  # (steps + 1, parameters)
    losses: Floats  # These are the objective at each step, divided by the number of cases.

    @property
    def overshoots(self) -> bool:
        """Whether the loss is still going up and down in the second half of the run."""
        late = self.losses[len(self.losses) // 2 :]
        return bool((np.diff(late) > 1e-6 * late[:-1] + 1e-12).any())


def safe_rate(objective: Objective) -> float:
    """A learning rate at which descent converges: 1 / (the most that the loss can curve).

    σ′ is at most ¼, so the logistic loss curves most at w = 0. Softmax's counterpart is at most ½
    and probit's 1. Cloglog's has no bound, so `gradient_descent` is given a cautious rate for it.
    """
    sample = objective.sample
    moments = sum(objective.each_block(lambda terms, _, counts, __: gram(terms, counts)))
    most = 0.25 if sample.classes == 2 else 0.5
    if isinstance(objective.pointwise, LinkLoss):
        most = 1.0 if objective.pointwise.link == PROBIT else 3.0
    return float(min(1.0, 1 / (most * np.linalg.eigvalsh(moments / sample.cases)[-1])))


def gradient_descent(objective: Objective, start: Floats, rate: float, steps: int) -> Path:
    """w ← w − η ∇(mean loss)."""
    shrink, pace = _shrinkage(objective, rate), rate / objective.cases
    weights, losses = np.empty((steps + 1, len(start))), np.empty(steps + 1)
    w, quick_gradient = start, objective.gradient
    for step in range(steps + 1):
        weights[step] = w
        if quick_gradient:
            gradient = quick_gradient(w)
        else:
            losses[step], gradient, _ = objective.loss(w)
        w = shrink(w - pace * gradient)
    values = objective.values(weights) if quick_gradient else losses + objective.cost(weights)
    return Path(weights, values / objective.cases)


def stochastic_descent(
    objective: Objective,
    start: Floats,
    rate: float,
    steps: int,
    batch: int,
    measure: Objective | None = None,
) -> Path:
    """The same step, with the gradient of a few random cases in place of all.

    `measure` may be a quicker stand-in for the objective, by which the losses are reported.
    """
    random, sample = np.random.RandomState(0), objective.sample
    if sample.counts is None:
        batches = random.randint(len(sample), size=(steps, batch))
    else:
        cases = random.uniform(0, sample.cases, size=(steps, batch))
        batches = np.cumsum(sample.counts)[:-1].searchsorted(cases, "right")
    shrink, path = _shrinkage(objective, rate), [start]
    for points in batches:
        gradient = objective.gradient_of_cases(path[-1], points)
        path.append(shrink(path[-1] - rate / batch * gradient))
    weights, measure = np.array(path), measure or objective
    return Path(weights, measure.values(weights) / measure.cases)


def newton_descent(objective: Objective, start: Floats, steps: int) -> Path:
    """Newton's method, which stays where it is once it has nothing more to gain."""
    weights, losses = np.empty((steps + 1, len(start))), np.empty(steps + 1)
    with np.errstate(all="ignore"):  # The line search turns down any step that overflows.
        for step, iterate in enumerate(islice(newton(objective, start), steps + 1)):
            weights[step:], losses[step:] = iterate.weights, iterate.here.value
            if iterate.decrement < 1e-13 * objective.cases:
                break
    return Path(weights, losses / objective.cases)


def _shrinkage(objective: Objective, rate: float) -> Callable[[Floats], Floats]:
    """The penalty as an implicit step, (I + ηP/n)⁻¹, which is stable however stiff P is."""
    if objective.penalty is None:
        return np.asarray
    _, roots, directions = np.linalg.svd(objective.penalty)
    stiffness = np.zeros(objective.parameters)
    stiffness[: len(roots)] = roots**2
    matrix = directions.T / (1 + rate * stiffness / objective.cases) @ directions
    return lambda w: matrix.dot(w)
