"""Units for the solver. Any choice gives the same fit, but a good one keeps its digits."""

from dataclasses import replace

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.basis import Basis, scaled_basis
from sigview.core.loss import Objective
from sigview.core.sample import Sample
from sigview.core.terms import Terms, degree_of

_GLANCE = 64
_FEW_FEATURES, _ORDINARY = 12, 1e9


def quick_basis(sample: Sample, terms: Terms, l2: float) -> Basis:
    """Centre and scale by a glance at a few points. The check of optimality catches a bad guess."""
    ordered = np.sort(sample.x[:, :: 1 + len(sample) // _GLANCE])
    spread = ordered[:, -1] - ordered[:, 0]
    scale = spread / 2 + (spread == 0)
    is_wide = len(scale) > _FEW_FEATURES and degree_of(terms) == 1
    if is_wide and 1 / _ORDINARY < scale.min() <= scale.max() < _ORDINARY:
        scale = np.ones(len(scale))  # Without products, scaling costs time and gains no digits.
    basis = scaled_basis(terms, ordered[:, ordered.shape[1] // 2], scale)
    return _for_penalty(basis, sample, l2)


def robust_basis(sample: Sample, terms: Terms, l2: float) -> Basis:
    """Centre on the median of all the points, and scale by the typical distance from it.

    Points at the median itself are left out of that, so a column that is mostly one value still
    has a scale. Neither the order of the rows nor a few far values can change the result much.
    """
    centres, scales = [], []
    for values in sample.x:
        centres.append(_middle(values))
        distances = np.abs(values - centres[-1])
        distances = distances[distances > 0]
        # No term may be so large that its square overflows.
        least = distances.max(initial=0) * 1e-120 ** (1 / degree_of(terms))
        scales.append(max(3 * _middle(distances), least) if len(distances) else 1.0)
    return _for_penalty(scaled_basis(terms, np.array(centres), np.array(scales)), sample, l2)


def drawn_in(objective: Objective, reach: float) -> Objective:
    """Shrink φ(x) at each far point until no term exceeds `reach`.

    Every point stays on its side of every boundary, so the classes are as separable as before.
    """

    def expand(x: Floats) -> Floats:
        terms = objective.expand(x)
        return np.asarray(terms / np.maximum(1, np.abs(terms).max(axis=0) / reach))

    shrunk = replace(objective, expand=expand)
    return shrunk.expanded() if objective.expand is np.asarray else shrunk


def _middle(values: Floats) -> float:
    """The lower median, which is one of the values, so that ties with it stay exact."""
    place = (len(values) - 1) // 2
    return float(np.partition(values, place)[place])


def _for_penalty(basis: Basis, sample: Sample, l2: float) -> Basis:
    """Mix products so that they are roughly orthonormal, the penalty included.

    The penalty is on coefficients in the user's units. For powers of years, its rows can be 10¹²
    times the data's, and QR copes with that if the largest come first.
    """
    if not l2 or basis.degree == 1:
        return basis
    terms = basis.expand(sample.x[:, :: 1 + len(sample) // max(200, 4 * len(basis))])
    terms /= np.abs(terms).max(axis=0)
    rows = np.vstack([np.sqrt(l2) * basis.to_raw[1:], terms.T])
    order = np.argsort(-np.abs(rows).max(axis=1))
    q, r = np.linalg.qr(rows[order, ::-1])
    mixed = basis.mixed(np.linalg.inv(r)[::-1].T)
    # Q holds the same products, without the cancellation.
    mixed.to_raw[1:] = q[np.argsort(order)[: len(basis) - 1]] / np.sqrt(l2)
    return mixed
