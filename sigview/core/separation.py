"""Whether the classes can be split, so that the likelihood has no finite maximum.

A point's margin over another class is its own class's score minus that class's. The classes are
separated if some direction of the weights raises a margin and lowers none (Albert and Anderson,
1984). Newton's method suggests such a direction, and it is believed only once every point has been
checked. The margins that it raises are then set aside, and the search goes on among the others.
"""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.classifiers import TIE, scores_and_slack
from sigview.core.kernels import one_hot
from sigview.core.loss import Objective
from sigview.core.newton import Iterate, hessian_triangle, largest_move, newton
from sigview.core.sample import Sample
from sigview.core.terms import Part, Term, Terms

_MOST_STEPS = 200
_SURE = 15.0  # A margin beyond this has almost no say in a step.
_STILL = 0.01  # A margin that a step changes by less than this may belong to the overlap.
_TRUSTED_INFLATION = 1e14  # Beyond this, rounding could pass for an overlap.


class Split(NamedTuple):
    """What can be split off. If nothing can, `ruled_out` is all False."""

    ruled_out: Flags  # (classes, points): these probabilities are 0 in the limit.
    direction: Floats  # Weights that grow this way raise exactly those margins.
    undetermined: Floats  # Its columns span the directions that the overlap says nothing about.
    weights: Floats  # These are close to the best for the overlap.


def find_split(objective: Objective, start: Floats, inflation: float) -> Split | None:
    """Split off all that can be, and show that the rest overlaps. None means that neither is shown.

    `inflation` is the Hessian's at w = 0, which is due to the terms and not to the labels.
    """
    nothing = np.zeros((objective.classes, len(objective)), bool)
    flat = _flat_directions(objective) if inflation > TIE**-2 else np.zeros((len(start), 0))
    split = Split(nothing, np.zeros(len(start)), flat, start)
    while len(rest := overlap(objective, split.ruled_out)):
        tried = None
        steps = newton(rest, split.weights, free_weights(split.undetermined))
        for iterate in islice(steps, _MOST_STEPS):
            if largest_move(rest, iterate) < 1e-4:
                is_shown = iterate.inflation < _TRUSTED_INFLATION * inflation
                return split._replace(weights=iterate.weights + iterate.step) if is_shown else None
            leaving = _leaving(objective, split, iterate)
            if leaving is None:
                continue
            if tried is None or not np.array_equal(leaving, tried):
                tried, flat = leaving, _flat_directions(overlap(objective, leaving))
            if wider := _widened(objective, split, iterate, flat):
                split = wider
                break
        else:
            return None
    return split


def overlap(objective: Objective, ruled_out: Flags) -> Objective:
    """The objective that is left when some probabilities are 0, on the points still in doubt."""
    if not ruled_out.any():
        return objective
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


def _leaving(objective: Objective, split: Split, iterate: Iterate) -> Flags | None:
    """The margins that seem to be growing without end, or None while others are still falling."""
    if iterate.here.value < np.log(2):  # No point is misclassified, so all are.
        # Going on a little further centres the boundary in the gap.
        is_centred = iterate.here.value < 1e-4
        return ~one_hot(objective.sample.y, objective.classes) if is_centred else None
    margins, moves = _margins(objective, iterate.weights)[0], _margins(objective, iterate.step)[0]
    is_sure = split.ruled_out | (margins > _SURE)
    if (moves[~is_sure] < -_STILL).any():
        return None
    return np.asarray(is_sure | (moves > _STILL))


def _widened(objective: Objective, split: Split, iterate: Iterate, flat: Floats) -> Split | None:
    """Look among the flat directions for one that raises a further margin and lowers none."""
    if flat.shape[1] <= split.undetermined.shape[1]:
        return None
    for guess in (iterate.weights, iterate.step):
        direction = flat @ np.linalg.lstsq(flat, guess, rcond=None)[0]
        margins, slack = _margins(objective, direction)
        is_open = ~split.ruled_out
        if (margins < -slack)[is_open].any() or not (margins > 1e3 * slack)[is_open].any():
            continue
        if split.ruled_out.any():  # Enough of the earlier direction keeps its margins positive.
            earlier = _margins(objective, split.direction)[0][split.ruled_out]
            direction += split.direction * max(1, 2 * (-margins[split.ruled_out] / earlier).max())
        ruled_out = split.ruled_out | (margins > slack)
        undetermined = _flat_directions(overlap(objective, ruled_out))
        weights = (
            iterate.weights
            - undetermined @ (np.linalg.lstsq(undetermined, iterate.weights, rcond=None)[0])
        )
        return Split(ruled_out, direction, undetermined, weights)
    return None


def _margins(objective: Objective, weights: Floats) -> Floats:
    """Each point's margin over each class, and the part of it that could be rounding."""

    def block(terms: Floats, y: Ints, *_: object) -> Floats:
        scores, slack = scores_and_slack(weights.reshape(-1, objective.size), terms)
        points = np.arange(len(y))
        return np.array([scores[y, points] - scores, slack[y, points] + slack])

    return np.concatenate(objective.each_block(block), axis=-1)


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
