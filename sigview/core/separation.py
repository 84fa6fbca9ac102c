"""Whether the classes can be split, so that the likelihood has no finite maximum.

A point's margin over another class is its own class's score minus that class's. The classes are
separated if some direction of the weights raises a margin and lowers none (Albert and Anderson,
1984). Otherwise there are positive weights on the margins that balance them (Stiemke's lemma).
Newton's method on a barrier finds one or the other, and either is checked on every point.
"""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.basis import Basis
from sigview.core.classifiers import TIE
from sigview.core.kernels import one_hot
from sigview.core.loss import Objective
from sigview.core.newton import hessian_triangle, newton
from sigview.core.pointwise import PointLosses
from sigview.core.sample import Sample
from sigview.core.terms import Part, Term, Terms

_MOST_STEPS = 200
_TRUSTED_INFLATION = 1e14  # Beyond this, rounding could pass for an overlap.
_CLEAR = 1e3  # A margin counts as raised only if it is this many times its own rounding.


class Split(NamedTuple):
    """What can be split off. If nothing can, `ruled_out` is all False."""

    ruled_out: Flags  # (classes, points): these probabilities are 0 in the limit.
    direction: Floats  # Weights that grow this way raise exactly those margins.
    undetermined: Floats  # Its columns span the directions that the overlap says nothing about.


def find_split(objective: Objective, inflation: float) -> Split | None:
    """Split off all that can be, and show that the rest overlaps. None means that neither is shown.

    `inflation` is the Hessian's at w = 0, which is due to the terms and not to the labels.
    """
    is_other = ~one_hot(objective.sample.y, objective.classes)
    margins, size = _margins_of(objective, is_other), objective.parameters
    raised, direction = np.zeros(len(margins), bool), np.zeros(size)
    flat = _flat_directions(margins) if inflation > TIE**-2 else np.zeros((size, 0))
    while not raised.all():
        rest = margins.on(np.flatnonzero(~raised)) if raised.any() else margins
        further = _rising_direction(rest, flat, _TRUSTED_INFLATION * inflation)
        if further is None:
            return None
        if not further.any():
            break
        values, slack = _at(margins, further)
        # Enough of the earlier direction keeps positive the margins that it raised.
        loss = -values[raised] / _at(margins, direction)[0][raised]
        direction = further + direction * max(1, 2 * loss.max(initial=0))
        raised |= values > slack
        flat = _flat_directions(margins.on(np.flatnonzero(~raised)))
    ruled_out = np.zeros_like(is_other)
    ruled_out[is_other] = raised
    return Split(ruled_out, direction, flat)


def overlap(objective: Objective, ruled_out: Flags) -> Objective:
    """The objective that is left when some probabilities are 0, on the points still in doubt."""
    in_doubt = np.flatnonzero(ruled_out.sum(axis=0) < objective.classes - 1)
    return replace(objective, ruled_out=ruled_out).on(in_doubt)


def free_weights(undetermined: Floats) -> Ints | None:
    """The weights to solve for. Holding one still for each undetermined direction loses nothing."""
    if not undetermined.size:
        return None
    left, held = np.linalg.qr(undetermined)[0], []
    for _ in range(undetermined.shape[1]):
        held.append(np.square(left).sum(axis=1).argmax())
        row = left[held[-1]]
        left = left - np.outer(left @ row, row / (row @ row))
    return np.delete(np.arange(len(left)), held)


def _margins_of(objective: Objective, is_other: Flags) -> Objective:
    """The barrier, with one "point" for each pair of a point and another class.

    A pair's terms are φ among its own class's weights and −φ among the other's, so that its score
    is its margin.
    """
    x, y, later = objective.sample.x, objective.sample.y, np.arange(1, objective.classes)[:, None]

    def expand(pairs: Floats) -> Floats:
        other, point = pairs.astype(np.intp)
        signs = (y[point] == later).astype(float) - (other == later)
        terms = objective.expand(x.take(point, axis=1))
        return np.asarray(signs[:, None] * terms).reshape(objective.parameters, -1)

    pairs = np.array(np.nonzero(is_other), float)
    sample = Sample(pairs, np.ones(pairs.shape[1], np.int8), 2)
    return Objective(sample, expand, objective.parameters, _barrier).kept_if_small()


def _barrier(margin: Floats, _: Ints | Flags) -> PointLosses:
    """A loss like the cross-entropy, but which falls like −log m for ever.

    Its slope is −a, where a is the number in (0, 1) with m = 1/a − 1/(1 − a). The cross-entropy
    forgets a point at a margin of 40, and Newton's method then keeps stumbling over it.
    """
    size = np.abs(margin)
    small = 2 / (2 + size + np.sqrt(size * size + 4))
    a, rest = np.where(margin > 0, small, 1 - small), 1 - small
    return PointLosses(np.log(small * rest) - a * margin, -a, 1 / (small**-2 + rest**-2))


def _rising_direction(margins: Objective, flat: Floats, trusted: float) -> Floats | None:
    """A direction that raises a margin and lowers none, or zeros if there is shown to be none."""
    zero, tried = np.zeros(margins.parameters), np.zeros(0, bool)
    for iterate in islice(newton(margins, zero, free_weights(flat)), _MOST_STEPS):
        values, slack = _at(margins, iterate.weights)
        if (values > _CLEAR * slack).all():
            return iterate.weights
        # The step lowers each weight a by this share of it, and the weights that are left balance.
        _, slope, curvature = _barrier(values, margins.sample.y)
        lost = _at(margins, iterate.step)[0] * curvature / -slope
        if np.abs(lost).max() < 0.1:
            return zero if iterate.inflation < trusted else None
        # In the end a margin either doubles at every step, losing all its weight, or holds still.
        is_still = np.abs(lost) < 0.1
        if not (is_still | (lost > 0.7)).all():
            continue
        if not np.array_equal(is_still, tried):
            tried, level = is_still, _flat_directions(margins.on(np.flatnonzero(is_still)))
        direction = level @ np.linalg.lstsq(level, iterate.step, rcond=None)[0]
        values, slack = _at(margins, direction)
        if (values >= -slack).all() and (values > _CLEAR * slack).any():
            return np.asarray(direction)
    return None


def _at(margins: Objective, weights: Floats) -> Floats:
    """Every margin, and the part of it that could be rounding."""

    def block(terms: Floats, *_: object) -> Floats:
        return np.array([weights @ terms, TIE * np.abs(weights) @ np.abs(terms)])

    return np.concatenate(margins.each_block(block), axis=-1)


def _flat_directions(objective: Objective) -> Floats:
    """The directions that change none of the objective's margins, as columns."""
    size = objective.parameters
    if not len(objective):
        return np.eye(size)
    triangle = hessian_triangle(objective, np.zeros(size), np.arange(size))
    lengths = np.linalg.norm(triangle, axis=0)
    lengths[lengths == 0] = 1.0
    _, values, directions = np.linalg.svd(triangle / lengths)
    flat = directions[values <= TIE].T
    flat[np.linalg.norm(flat, axis=1) < 1e-9] = 0.0  # These weights take no part but by rounding.
    return np.asarray(flat / lengths[:, None] * np.median(lengths))


def diverging_terms(basis: Basis, split: Split) -> Terms:
    """The terms whose coefficients the overlap does not determine, the intercept aside."""
    flat = split.undetermined.reshape(-1, len(basis), split.undetermined.shape[1])
    raw, rounding = basis.to_raw @ flat, 1e-7 * np.abs(basis.to_raw) @ np.abs(flat)
    moves = (np.linalg.norm(raw, axis=-1) > np.linalg.norm(rounding, axis=-1)).any(axis=0)
    return tuple(term for term, grows in zip(basis.terms, moves, strict=True) if grows and term)


class LevelWithoutClass(NamedTuple):
    """A level of a factor, or a combination of levels, at which some classes never occur."""

    level: Term
    absent: tuple[int, ...]


def levels_without_a_class(sample: Sample, terms: Terms) -> tuple[LevelWithoutClass, ...]:
    """The commonest cause of separation. Reference levels count too, though they have no term."""
    of_factors = [term for term in terms if term and all(part.level is not None for part in term)]
    found: list[LevelWithoutClass] = []
    for features in dict.fromkeys(tuple(p.feature for p in t) for t in sorted(of_factors, key=len)):
        levels = sample.x[list(features)].astype(np.intp)
        shape = (*levels.max(axis=1) + 1, sample.classes)
        cells = np.ravel_multi_index((*levels, sample.y), shape)
        seen = np.bincount(cells, sample.counts, int(np.prod(shape))).reshape(shape) > 0
        for cell in np.argwhere(seen.any(axis=-1) & ~seen.all(axis=-1)).tolist():
            level, absent = tuple(map(Part, features, cell)), np.flatnonzero(~seen[*cell]).tolist()
            if not any(set(f.level) < set(level) and list(f.absent) == absent for f in found):
                found.append(LevelWithoutClass(level, tuple(absent)))
    return tuple(found)
