"""Logistic and softmax regression: the exact fit, or the finding that there is none."""

from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.basis import solver_basis
from sigview.core.classifiers import Polynomial
from sigview.core.loss import Objective
from sigview.core.newton import Iterate, newton

Separation = Literal["none", "quasi", "complete"]

# A limiting classifier's weights stand in for ∞. Its scores and losses beyond this are infinite.
INFINITE = 1e15

_MOST_STEPS = 300
_PATIENCE = 60
_PILOT_STRIDE = 11
_PILOT_POINTS_PER_WEIGHT = 150


class TooFewPointsError(ArithmeticError):
    """There are more terms than points, and the points overlap."""


@dataclass(frozen=True, eq=False)
class LogisticFit:
    classifier: Polynomial  # the limiting one, if the classes are separated
    separation: Separation
    loss: float  # the summed cross-entropy
    penalty: float
    hessian: Floats

    def standard_errors(self) -> Floats:
        """Of a finite, unpenalised fit, in the user's units: a row for each class after the first.

        The weights' covariance is the inverse of the Hessian.
        """
        rows, size = self.classifier.weights.shape
        to_raw = self.classifier.basis.to_raw
        covariance = np.linalg.inv(self.hessian).reshape(rows, size, rows, size)
        variances = np.einsum("ai,kikj,aj->ka", to_raw, covariance, to_raw, optimize=size > 30)
        return np.asarray(np.sqrt(np.abs(variances)))


def fit_logistic(x: Floats, y: Ints, classes: int, degree: int = 1, l2: float = 0.0) -> LogisticFit:
    """Minimise the summed cross-entropy + (λ/2)‖w‖². Every class must have a point."""
    basis = solver_basis(x, degree, l2)
    objective = Objective.of(basis, x, y, classes, l2)
    last, separation = _minimise(objective)
    if separation == "none" and l2 == 0 and len(y) < len(basis):
        raise TooFewPointsError
    if separation == "none":
        weights, value = last.weights + last.step, last.here.value - last.decrement / 2
    elif separation == "quasi":
        weights, value = last.weights, last.here.value
    else:
        weights, value = last.weights * INFINITE**2, 0.0
    penalty = float(objective.cost(weights))
    classifier = Polynomial(basis, weights.reshape(classes - 1, -1))
    return LogisticFit(classifier, separation, float(value - penalty), penalty, last.here.hessian)


def _minimise(objective: Objective) -> tuple[Iterate, Separation]:
    start, overlap = np.zeros(objective.parameters), objective.penalty is not None
    # With many points, a fit to some of them is nearly the answer and costs little.
    if len(objective) > _PILOT_STRIDE * _PILOT_POINTS_PER_WEIGHT * objective.parameters:
        pilot, separation = _minimise(objective.on(slice(None, None, _PILOT_STRIDE)))
        if separation == "none":
            start = pilot.weights
    previous = np.inf
    for count, last in enumerate(islice(newton(objective, start), _MOST_STEPS)):
        value, decrement = last.here.value, last.decrement
        # A total loss below log 2 leaves no point misclassified.
        if value < 1e-4 and not overlap:
            return last, "complete"
        converged = decrement <= 1e-15 * value
        # Near a maximum each step gains far less than the last; on separated classes it does not.
        crawling = previous / 10 < decrement < (1e-13 if count < _PATIENCE else 1e-8) * value
        if converged or crawling:
            break
        previous = decrement
    if overlap or _proves_overlap(objective, last.step):
        return last, "none"
    return last, "complete" if last.here.value < np.log(2) else "quasi"


def _proves_overlap(objective: Objective, step: Floats) -> bool:
    """Whether a Newton step shows that a finite maximum of the likelihood exists.

    It exists exactly when some positive weights on the points balance the classes (Stiemke's
    lemma). The residuals, corrected by the step, balance them; and they stay positive if the step
    moves no score against another by as much as 1. On separated classes every step does, however
    little it gains. Near a true maximum the steps vanish, however nearly separable the points.
    """
    by_class = step.reshape(objective.classes - 1, -1)
    return bool(np.abs(by_class @ objective.terms).max() < 0.25)
