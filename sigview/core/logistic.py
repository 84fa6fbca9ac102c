"""Logistic and softmax regression: the exact fit, or the finding that there is none.

A fit is reported only when it has passed the check of optimality on all rows (`is_optimal`).
Most data pass it after a few Newton steps. The rest take a slower and safer route, which first
settles whether the terms are independent and whether the classes are separated.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

import numpy as np

from sigview.core import blas
from sigview.core.arrays import Floats, Ints
from sigview.core.basis import Basis
from sigview.core.blocks import joined
from sigview.core.classifiers import LimitingClassifier, LinearClassifier
from sigview.core.conditioning import drawn_in, quick_basis, robust_basis
from sigview.core.links import LOGIT, Link
from sigview.core.loss import Objective
from sigview.core.newton import Iterate, hessian_triangle, inverse_root, is_optimal, newton
from sigview.core.pointwise import ExpectedCurvature, logistic_loss
from sigview.core.sample import Sample
from sigview.core.separation import (
    LevelWithoutClass,
    Split,
    diverging_terms,
    find_split,
    free_weights,
    levels_without_a_class,
    overlap,
)
from sigview.core.starts import good_start
from sigview.core.terms import Term, Terms

Separation = Literal["none", "quasi", "complete"]

_QUICK_STEPS, _GAP_STEPS, _CAREFUL_STEPS = 12, 60, 300
_QUICK_INFLATION = 1e12  # Beyond this, the quick route cannot tell an overlap from rounding.
_FEW_POINTS, _MANY_VALUES = 5000, 50_000
_NEAR = 1e3  # A point with a scaled term beyond this is far.
_DEPENDENT, _NEARLY_DEPENDENT = 1e-11, 1e-7  # Earlier terms leave this share of one unexplained.


class DependentTermError(ArithmeticError):
    """A term is constant or a combination of earlier ones, so no weight for it is the best."""

    def __init__(self, term: Term) -> None:
        self.term = term


class TooFewPointsError(ArithmeticError):
    """There are more terms than points, and the points overlap."""


class NotConvergedError(ArithmeticError):
    """No fit passed the check of optimality. `far` is a (feature, point) that may be the cause."""

    def __init__(self, far: tuple[int, int] | None = None) -> None:
        self.far = far


@dataclass(frozen=True, eq=False)
class LogisticFit:
    classifier: LinearClassifier | LimitingClassifier  # It is limiting if classes are separated.
    separation: Separation
    loss: float  # This is the cross-entropy summed over the cases, or −log L.
    penalty: float
    # root @ root.T is the covariance of the classifier's weights, for a finite, unpenalised fit.
    root: Floats | None = None
    # Under quasi-separation, these terms have no finite coefficient and these levels lack a class.
    diverging: Terms = ()
    levels: tuple[LevelWithoutClass, ...] = ()

    @property
    def covariance(self) -> Floats | None:
        """V, the inverse of the information, for the coefficients flattened class by class."""
        if self.root is None:
            return None
        raw = self._raw_root(self.root).reshape(len(self.root), -1)
        return np.asarray(raw @ raw.T)

    @property
    def standard_errors(self) -> Floats | None:
        """√Vⱼⱼ in the user's units, with a row for each class after the first."""
        return None if self.root is None else _lengths(self._raw_root(self.root), axis=-1)

    def score_errors(self, x: Floats, contrast: Floats | None = None) -> Floats | None:
        """√(φᵀVφ), the standard error of each predictor after the first class's, at each point.

        A `contrast` of shape (classes, points) asks instead for the one error of Σₖ contrastₖ zₖ.
        """
        if self.root is None:
            return None
        basis = self.classifier.basis
        by_class = self.root.reshape(-1, len(basis), len(self.root)).swapaxes(1, 2)

        def block(x: Floats, contrast: Floats | None) -> Floats:
            spread = by_class @ basis.expand_block(x)
            if contrast is not None:
                spread = np.einsum("krn,kn->rn", spread, contrast[1:])
            return _lengths(spread, axis=-2)

        return joined(block, x, contrast, rows=len(by_class) * len(self.root))

    def _raw_root(self, root: Floats) -> Floats:
        basis = self.classifier.basis
        return basis.to_raw @ root.reshape(-1, len(basis), len(root))


def fit_logistic(
    sample: Sample,
    terms: Sequence[Term],
    l2: float = 0.0,
    link: Link = LOGIT,
    start: LinearClassifier | LimitingClassifier | None = None,
) -> LogisticFit:
    """Minimise the summed cross-entropy + (λ/2)‖w‖². Every class must have a case.

    `start` is a similar fit to the same features, which saves time and changes nothing else.
    """
    terms, counted = tuple(terms), sample
    if sample.counts is not None and not sample.counts.all():
        counted = sample.rows(sample.counts > 0)
    threads = blas.on_one_thread() if sample.x.size > _MANY_VALUES else nullcontext()
    with threads, np.errstate(all="ignore"):  # Whatever overflows on the way fails the check.
        basis = quick_basis(counted, terms, l2)
        objective, guess = Objective.of(basis, counted, l2, link, passes=2), None
        if isinstance(start, LinearClassifier):
            guess = basis.weights_from(start.basis, start.weights).ravel()
        last = _minimum(objective, good_start(objective, guess), _QUICK_STEPS, _QUICK_INFLATION)
        if last is not None:
            return _finite_fit(basis, objective, last, link)
        fit = _careful_fit(counted, terms, l2, link)
        if fit is None:
            raise NotConvergedError(_farthest(sample, terms))
        return fit


def _minimum(
    objective: Objective,
    start: Floats,
    steps: int,
    inflation: float = np.inf,
    free: Ints | None = None,
) -> Iterate | None:
    """The first of Newton's iterates that passes the check of optimality."""
    for iterate in islice(newton(objective, start, free), steps):
        if not iterate.inflation < inflation:
            break
        if is_optimal(objective, iterate):
            return iterate
    return None


def _finite_fit(basis: Basis, objective: Objective, last: Iterate, link: Link) -> LogisticFit:
    """Each Newton step squares the error, so after the last one there is none that matters."""
    weights = last.weights + last.step
    classifier = LinearClassifier(basis, weights.reshape(-1, len(basis)), link)
    value, root = last.here.value - last.decrement / 2, last.root
    if objective.penalty is not None:
        penalty = float(objective.cost(weights))
        return LogisticFit(classifier, "none", value - penalty, penalty)
    if link != LOGIT:  # For the logit, the Hessian does not depend on y and is the information.
        objective = replace(objective, pointwise=ExpectedCurvature(link))
    # The last Hessian is right to six digits. A small p-value needs more, if they come cheaply.
    if link != LOGIT or (len(objective) < _FEW_POINTS and last.decrement > 1e-17 * value):
        root, _ = inverse_root(objective, weights, objective.at(weights).hessian)
    return LogisticFit(classifier, "none", value, 0.0, root)


def _careful_fit(sample: Sample, terms: Terms, l2: float, link: Link) -> LogisticFit | None:
    basis = robust_basis(sample, terms, l2)
    objective = Objective.of(basis, sample, l2, link)
    if l2:  # A penalised minimum always exists.
        last = _minimum(objective, good_start(objective), _CAREFUL_STEPS)
        return last and _finite_fit(basis, objective, last, link)
    # Separation depends neither on the counts, nor on the link, nor on how far out a point lies.
    plain = drawn_in(Objective.of(basis, replace(sample, counts=None)), _NEAR)
    unexplained = _unexplained(plain)
    has_enough_points = len(sample) >= len(terms)
    if has_enough_points:
        # A column far from 0 has fewer digits left once it is centred.
        rounding = 1e-14 * np.abs(basis.centre / basis.scale).max()
        _require_independent(terms, unexplained, min(_DEPENDENT + rounding, _NEARLY_DEPENDENT))
    split = find_split(plain, unexplained.min() ** -2.0)
    if split is not None and split.ruled_out.any():
        return _limiting_fit(basis, objective, sample, split, link)
    if split is not None and not has_enough_points:
        raise TooFewPointsError
    last = split and _careful_minimum(objective, None)
    if not last and has_enough_points:
        _require_independent(terms, unexplained, _NEARLY_DEPENDENT)
    return _finite_fit(basis, objective, last, link) if last else None


def _careful_minimum(objective: Objective, free: Ints | None) -> Iterate | None:
    """Far points slow Newton's method down, so it may start from the fit with them drawn in."""
    start = np.zeros(objective.parameters)
    if near := _minimum(drawn_in(objective, _NEAR), start, _CAREFUL_STEPS, free=free):
        start = min(near.weights, start, key=lambda w: objective.at(w, curvature=False).value)
    return _minimum(objective, start, _CAREFUL_STEPS, free=free)


def _limiting_fit(
    basis: Basis, objective: Objective, sample: Sample, split: Split, link: Link
) -> LogisticFit | None:
    """The classes that split off cost nothing in the limit, and the overlap has a finite fit."""

    def limit_of(finite: Floats, growing: Floats) -> LimitingClassifier | None:
        rows = np.reshape([finite, growing], (2, -1, len(basis)))
        limit = LimitingClassifier(*(LinearClassifier(basis, weights, link) for weights in rows))
        return limit if np.array_equal(limit.ruled_out(sample.x), split.ruled_out) else None

    rest, zero = overlap(objective, split.ruled_out), np.zeros(objective.parameters)
    if not len(rest):  # Of the many boundaries that split the classes, prefer the one of training.
        steps = islice(newton(replace(objective, pointwise=logistic_loss), zero), _GAP_STEPS)
        trained = next((iterate.weights for iterate in steps if iterate.here.value < 1e-4), zero)
        limit = limit_of(zero, trained) or limit_of(zero, split.direction)
        return LogisticFit(limit, "complete", 0.0, 0.0) if limit else None
    last = _careful_minimum(rest, free_weights(split.undetermined))
    if not last or not (limit := limit_of(last.weights + last.step, split.direction)):
        return None
    diverging, levels = diverging_terms(basis, split), levels_without_a_class(sample, basis.terms)
    return LogisticFit(limit, "quasi", last.here.value, 0.0, None, diverging, levels)


def _unexplained(objective: Objective) -> Floats:
    """For each term, the share of its length that the terms before it cannot account for."""
    sample = objective.sample
    one_score = replace(objective, sample=Sample(sample.x, np.zeros_like(sample.y), 2))
    triangle = hessian_triangle(one_score, np.zeros(objective.size), np.arange(objective.size))
    return np.asarray(np.abs(triangle.diagonal()) / (_lengths(triangle, axis=0) + 1e-300))


def _require_independent(terms: Terms, unexplained: Floats, least: float) -> None:
    if (unexplained <= least).any():
        raise DependentTermError(terms[(unexplained <= least).argmax()])


def _farthest(sample: Sample, terms: Terms) -> tuple[int, int] | None:
    """The feature and point of the value that lies farthest from the rest, if any is far."""
    basis = robust_basis(sample, terms, 0.0)
    distances = np.abs(sample.x - basis.centre[:, None]) / basis.scale[:, None]
    feature, point = np.unravel_index(distances.argmax(), distances.shape)
    return (int(feature), int(point)) if distances[feature, point] > 20 else None


def _lengths(vectors: Floats, axis: int) -> Floats:
    return np.asarray(np.sqrt(np.square(vectors).sum(axis=axis)))
