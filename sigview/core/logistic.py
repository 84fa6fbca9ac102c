"""Logistic and softmax regression: the exact fit, or the finding that there is none."""

import math
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.basis import Basis, solver_basis
from sigview.core.blocks import products, summed
from sigview.core.classifiers import LinearClassifier
from sigview.core.loss import Objective
from sigview.core.newton import Iterate, newton

Separation = Literal["none", "quasi", "complete"]

# A limiting classifier's weights stand in for ∞. Its scores and losses beyond this are infinite.
INFINITE = 1e15

_MOST_STEPS = 300
_PATIENCE = 60
_PILOT_STRIDE = 11
_MANY_POINTS, _POINTS_PER_WEIGHT = 20_000, 1500  # beyond both, a pilot fit is worth its cost


class TooFewPointsError(ArithmeticError):
    """There are more terms than points, and the points overlap."""


@dataclass(frozen=True, eq=False)
class LogisticFit:
    classifier: LinearClassifier  # the limiting one, if the classes are separated
    separation: Separation
    loss: float  # the summed cross-entropy
    penalty: float

    def standard_errors(self, x: Floats, y: Ints) -> Floats:
        """Of a finite, unpenalised fit, in the user's units: a row for each class after the first.

        The weights' covariance is the inverse of the Hessian.
        """
        basis, weights = self.classifier.basis, self.classifier.weights
        hessian = Objective.of(basis, x, y, len(weights) + 1).at(weights.ravel()).hessian
        blocks = np.einsum("kikj->kij", np.linalg.inv(hessian).reshape(weights.shape * 2))
        return np.asarray(np.sqrt(np.abs((basis.to_raw @ blocks * basis.to_raw).sum(axis=-1))))


def fit_logistic(x: Floats, y: Ints, classes: int, degree: int = 1, l2: float = 0.0) -> LogisticFit:
    """Minimise the summed cross-entropy + (λ/2)‖w‖². Every class must have a point."""
    basis = solver_basis(x, degree, l2)
    objective = Objective.of(basis, x, y, classes, l2)
    last, separation = _minimise(objective, basis)
    if separation == "none" and l2 == 0 and len(y) < len(basis):
        raise TooFewPointsError
    if separation == "none":
        weights, value = last.weights + last.step, last.here.value - last.decrement / 2
    elif separation == "quasi":
        weights, value = last.weights, last.here.value
    else:
        weights, value = last.weights * INFINITE**2, 0.0
    penalty = float(objective.cost(weights))
    classifier = LinearClassifier(basis, weights.reshape(classes - 1, -1))
    return LogisticFit(classifier, separation, value - penalty, penalty)


def _minimise(objective: Objective, basis: Basis) -> tuple[Iterate, Separation]:
    """Newton's method, until it is done or has shown that it never will be.

    A finite maximum of the likelihood exists exactly when some positive weights on the points
    balance the classes (Stiemke's lemma). The residuals, corrected by a Newton step, balance them;
    and they stay positive if the step moves no score against another by as much as 1. On separated
    classes every step does, however little it gains. Near a true maximum the steps vanish, however
    nearly separable the points are.
    """
    penalised, previous = objective.penalty is not None, np.inf
    for count, last in enumerate(islice(newton(objective, _start(objective, basis)), _MOST_STEPS)):
        value, gain = last.here.value, last.decrement
        if value < 1e-4 and not penalised:  # a total below log 2 leaves no point misclassified
            return last, "complete"
        # Each step squares the error, so taking this one leaves none that matters.
        if gain <= 1e-10 * value and not _moves_a_score(objective, last.step, by=1e-4):
            return last, "none"
        # Near a maximum each step gains far less than the last; on separated classes it does not.
        crawling = previous / 10 < gain < (1e-13 if count < _PATIENCE else 1e-8) * value
        if crawling or gain <= 1e-15 * value:
            break
        previous = gain
    if penalised or not _moves_a_score(objective, last.step, by=0.25):
        return last, "none"
    return last, "complete" if last.here.value < np.log(2) else "quasi"


def _moves_a_score(objective: Objective, step: Floats, by: float) -> bool:
    by_class = step.reshape(objective.classes - 1, -1)

    def block(terms: Floats) -> tuple[bool]:
        return (bool(np.abs(by_class @ terms).max() >= by),)

    return bool(summed(block, objective.terms, rows=len(step))[0])


def _start(objective: Objective, basis: Basis) -> Floats:
    """Any start gives the same fit. A good one saves half the steps."""
    if len(objective) > max(_MANY_POINTS, _POINTS_PER_WEIGHT * objective.parameters):
        pilot, separation = _minimise(objective.on(slice(None, None, _PILOT_STRIDE)), basis)
        if separation == "none":
            return pilot.weights + pilot.step
    if objective.classes > 2 or objective.penalty is not None or basis.mixing is None:
        return np.zeros(objective.parameters)
    return _discriminant(objective, basis.mixing[0, 0])


def _discriminant(objective: Objective, constant: float) -> Floats:
    """LDA's log-odds, which is the least-squares fit to labels of ±1, stretched and shifted.

    The first term must be `constant` at every point.
    """
    count = len(objective)
    gram, total = summed(lambda t: (products(t, t), t.sum(axis=1)), objective.terms, rows=4)
    gram += 1e-12 * gram.trace() * np.eye(len(gram))
    fitted = np.linalg.solve(gram, -total)
    unexplained, balance = 1 + fitted @ total / count, 2 * np.count_nonzero(objective.y) / count - 1
    if unexplained < 0.1 * (1 - balance**2) or abs(balance) == 1:  # too far apart to trust
        return np.zeros(len(fitted))
    weights = 2 / unexplained * fitted
    weights[0] += (2 * math.atanh(balance) - 2 * balance / (1 - balance**2)) / constant
    return np.asarray(weights)
