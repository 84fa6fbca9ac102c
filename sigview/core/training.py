"""Optimisers that can be watched. Each returns its whole path, one row of weights a step."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import products, summed
from sigview.core.loss import Objective
from sigview.core.newton import newton


class Path(NamedTuple):
    weights: Floats  # (steps + 1, parameters)
    losses: Floats  # the objective at each, divided by the number of points

    @property
    def overshoots(self) -> bool:
        """Whether the loss is still going up and down in the second half of the run."""
        late = self.losses[len(self.losses) // 2 :]
        return bool((np.diff(late) > 1e-6 * late[:-1] + 1e-12).any())


def safe_rate(objective: Objective) -> float:
    """A learning rate at which descent always converges: 1 / (the most that the loss can curve).

    σ′ is at most ¼, and softmax's counterpart at most ½.
    """
    (gram,) = summed(lambda t: (products(t, t),), objective.terms, rows=4)
    steepest = np.linalg.eigvalsh(gram / len(objective))[-1]
    return float(min(1.0, (4 if objective.classes == 2 else 2) / steepest))


def gradient_descent(objective: Objective, start: Floats, rate: float, steps: int) -> Path:
    """w ← w − η ∇(mean loss)."""
    shrink, pace = _shrinkage(objective, rate), rate / len(objective)
    weights, losses = np.empty((steps + 1, len(start))), np.empty(steps + 1)
    w = start
    for step in range(steps + 1):
        weights[step] = w
        losses[step], gradient, _ = objective.loss(w)
        w = shrink.dot(w - pace * gradient)
    return Path(weights, (losses + objective.cost(weights)) / len(objective))


def stochastic_descent(
    objective: Objective, start: Floats, rate: float, steps: int, batch: int
) -> Path:
    """The same step, with the gradient of a few random points in place of all."""
    shrink = _shrinkage(objective, rate)
    path = [start]
    for points in np.random.RandomState(0).randint(len(objective), size=(steps, batch)):
        gradient = objective.on(points).loss(path[-1]).gradient
        path.append(shrink @ (path[-1] - rate / batch * gradient))
    weights = np.array(path)
    return Path(weights, objective.values(weights) / len(objective))


def newton_descent(objective: Objective, start: Floats, steps: int) -> Path:
    """Newton's method, which stays where it is once it has nothing more to gain."""
    weights, losses = np.empty((steps + 1, len(start))), np.empty(steps + 1)
    for step, iterate in enumerate(islice(newton(objective, start), steps + 1)):
        weights[step:], losses[step:] = iterate.weights, iterate.here.value
        if iterate.decrement < 1e-13 * len(objective):
            break
    return Path(weights, losses / len(objective))


def _shrinkage(objective: Objective, rate: float) -> Floats:
    """The penalty as an implicit step, (I + ηP/n)⁻¹, which is stable however stiff P is."""
    if objective.penalty is None:
        return np.eye(objective.parameters)
    _, roots, directions = np.linalg.svd(objective.penalty)
    stiffness = np.zeros(objective.parameters)
    stiffness[: len(roots)] = roots**2
    return np.asarray(directions.T / (1 + rate * stiffness / len(objective)) @ directions)
