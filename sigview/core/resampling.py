"""New samples made from the cases of one. A counted row's cases are shared out, never expanded."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.sample import Sample

_MOST_IN_AN_URN = 10**9  # NumPy draws without replacement from fewer cases than this


class Fold(NamedTuple):
    kept: Sample
    left_out: Sample


def folds(sample: Sample, number: int) -> list[Fold]:
    """Deal each class's cases evenly into folds, for cross-validation.

    A class's only case is never left out, and folds that would be empty are not listed.
    """
    if sample.counts is None:
        fold = _fold_of_each_row(sample.y, number)
        masks = [fold == which for which in range(number)]
        pairs = [(np.flatnonzero(~out), np.flatnonzero(out)) for out in masks if out.any()]
        return [Fold(sample.rows(kept), sample.rows(out)) for kept, out in pairs]
    dealt = _cases_in_each_fold(sample, sample.counts, number)
    return [
        Fold(_recounted(sample, sample.counts - out), _recounted(sample, out))
        for out in dealt
        if out.any()
    ]


def bootstrap(sample: Sample, seed: int) -> Sample:
    """Draw as many cases again with replacement, within each class so that none goes missing."""
    groups = [rows for rows in _rows_by_class(sample) if len(rows)]
    if sample.counts is None:
        stream = np.random.RandomState(seed)
        return sample.rows(np.concatenate([stream.choice(rows, len(rows)) for rows in groups]))
    random, counts = np.random.default_rng(seed), np.zeros(len(sample.y))
    for rows in groups:
        cases = sample.counts[rows].sum()
        counts[rows] = random.multinomial(int(cases), sample.counts[rows] / cases)
    return _recounted(sample, counts)


def thinned(sample: Sample, most: int) -> Sample:
    """Return about `most` random rows, counted so that each class keeps its number of cases."""
    if len(sample.y) <= most:
        return sample
    random = np.random.RandomState(0)
    chosen, counts = [], []
    for rows, cases in zip(_rows_by_class(sample), sample.class_counts, strict=True):
        size = min(len(rows), most // sample.classes)
        if size < len(rows):
            # Equally spaced cases find a heavy row as often as its count deserves.
            places = (np.arange(size) + random.random_sample(size)) / size
            if sample.counts is None:
                chosen.append(rows[(places * len(rows)).astype(np.intp)])
            else:
                ends = np.cumsum(sample.counts[rows])
                chosen.append(rows[ends.searchsorted(places * ends[-1])])
            counts.append(np.full(size, cases / size))
        else:
            chosen.append(rows)
            counts.append(np.ones(size) if sample.counts is None else sample.counts[rows])
    rows = np.concatenate(chosen)
    return Sample(sample.x[:, rows], sample.y[rows], sample.classes, np.concatenate(counts))


def _fold_of_each_row(y: Ints, number: int) -> Ints:
    order = np.random.RandomState(0).permutation(len(y))
    order = order[np.argsort(y[order], kind="stable")]
    fold = np.empty(len(y), np.int8)
    fold[order] = np.arange(len(y)) % number
    fold[np.bincount(y)[y] == 1] = -1
    return fold


def _cases_in_each_fold(sample: Sample, counts: Floats, number: int) -> Floats:
    """Return how many of each row's cases each fold gets, in the shape (folds, rows)."""
    random = np.random.default_rng(0)  # On Windows, RandomState cannot count beyond 2³¹.
    dealt, earlier = np.zeros((number, len(counts))), 0
    for rows in _rows_by_class(sample):
        urn = counts[rows].astype(np.int64)
        cases = int(urn.sum())
        for fold in range(number if cases > 1 else 0):
            size = len(range((fold - earlier) % number, cases, number))
            if cases < _MOST_IN_AN_URN:
                drawn = random.multivariate_hypergeometric(urn, size)
            else:  # Among so many, a toss for each case gives folds that are as good as equal.
                drawn = random.binomial(urn, 1 / (number - fold))
            dealt[fold, rows] = drawn
            urn -= drawn
        earlier += cases
    return dealt


def _rows_by_class(sample: Sample) -> list[Ints]:
    return [np.flatnonzero(sample.y == k) for k in range(sample.classes)]


def _recounted(sample: Sample, counts: Floats) -> Sample:
    """Return the rows that have a case under these counts."""
    rows = np.flatnonzero(counts)
    return Sample(sample.x[:, rows], sample.y[rows], sample.classes, counts[rows])
