"""Why a fit has no finite coefficients, in the names of the data."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from sigview.core.logistic import Separation
from sigview.messages import Message
from sigview.model.fitting.term_names import Effect, effects_of
from sigview.model.table.dataset import Dataset

_MOST_NAMED = 5
_KINDS = {
    "complete": Message("Complete separation: a boundary classifies every point rightly."),
    "quasi": Message("Quasi-complete separation: some points can be split off with no mistakes."),
}


def why_no_fit(data: Dataset, separation: Separation) -> list[Message]:
    """Return the kind of separation, the levels that cause it, and the way out."""
    way_out = Message(
        "The likelihood keeps rising as the coefficients grow, so no finite fit exists. "
        "An L2 penalty gives a finite one."
    )
    return [_KINDS[separation], *separated_levels(data), way_out]


def separated_levels(data: Dataset) -> list[Message]:
    """Name the first few levels, and cells of interactions, in which some class never occurs."""
    grouping = [
        effect
        for effect in effects_of(data.features, data.effects)
        if all(data.features[j].levels or data.features[j].two_valued for j in effect)
    ]
    found = (note for effect in sorted(grouping, key=len) for note in _one_sided(data, effect))
    return list(islice(found, _MOST_NAMED))


def _one_sided(data: Dataset, effect: Effect) -> Iterator[Message]:
    cell = np.zeros(len(data), np.intp)
    for j in effect:
        values, level = np.unique(data.x[j], return_inverse=True)
        cell = cell * len(values) + level
    classes = len(data.classes)
    _, first_rows, cell = np.unique(cell, return_index=True, return_inverse=True)
    cases = np.bincount(cell * classes + data.y, data.counts, len(first_rows) * classes)
    for row, by_class in zip(first_rows, cases.reshape(-1, classes), strict=True):
        if by_class.all():
            continue
        where = ", ".join(f"{data.names[j]} = {_value(data, j, row)}" for j in effect)
        if np.count_nonzero(by_class) == 1:
            name = data.classes[by_class.argmax()]
            yield Message("Every case with {where} is “{name}”.", where=where, name=name)
        else:
            name = data.classes[by_class.argmin()]
            yield Message("No case with {where} is “{name}”.", where=where, name=name)


def _value(data: Dataset, feature: int, row: int) -> str:
    levels, value = data.features[feature].levels, data.x[feature, row]
    return levels[int(value)] if levels else f"{value:.15g}"
