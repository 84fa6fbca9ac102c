"""The one way from a table's columns to points: for the window, the commands and Python."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.messages import InputError
from sigview.model.table.column import Column
from sigview.model.table.dataset import MAX_FEATURES, Dataset, Feature
from sigview.model.table.features import check_numbers, encode_feature, learn_feature
from sigview.model.table.labels import positive_class
from sigview.model.table.levels import count_levels
from sigview.model.table.notes import Note, OptionError, shortened
from sigview.model.table.outcomes import (
    Outcomes,
    encode_outcomes,
    holds_shares,
    learn_outcomes,
    note_on_classes,
    successes_from_shares,
    whole_counts,
)
from sigview.model.table.rows import Skipped, find_rows, find_test_rows, joined, prepared
from sigview.model.table.selection import Factor, Selection
from sigview.model.table.source import Source


@dataclass(frozen=True, eq=False)
class Selected:
    dataset: Dataset
    test: Dataset | None
    notes: tuple[Note, ...]
    skipped: Skipped
    selection: Selection
    usual_positive: int
    filtered_out: int  # This many rows do not meet `selection.where`.
    edited: bool = False  # Whether points have been drawn, moved, relabelled or erased since.

    def positive(self, wanted: object = None) -> int:
        """Return the class whose probability is modelled: the wanted one, or the usual one."""
        if wanted is None:
            return self.usual_positive
        return positive_class(self.dataset.classes, wanted)


class _Part:
    """Some rows of the columns in use: those to fit, or those to test."""

    def __init__(self, source: Source, columns: dict[str, Column], rows: Flags) -> None:
        self.source = source
        self.rows = None if rows.all() else np.flatnonzero(rows)
        self.columns = {
            name: column if self.rows is None else column.rows(self.rows)
            for name, column in columns.items()
        }

    def line_of(self, row: int) -> int:
        return self.source.line(row if self.rows is None else int(self.rows[row]))

    def lines(self, needed: bool) -> Ints | None:
        lines = self.source.lines
        if lines is None and (needed or self.rows is not None):
            lines = np.arange(1, len(self.source) + 1)
        return lines if lines is None or self.rows is None else lines[self.rows]


def select(source: Source, selection: Selection) -> Selected:
    """Raise InputError, with the cause, if the selection gives nothing that can be fitted."""
    _check_roles(selection)
    columns = {name: prepared(source, selection, name) for name in selection.columns}
    notes = [
        note
        for name, column in columns.items()
        if column.numeric
        for note in source.notes_on_numbers(name)
    ]
    used, skipped = find_rows(source, selection, columns)
    tested = find_test_rows(selection, columns, used) if selection.test else None
    fitted = _Part(source, columns, used if tested is None else used & ~tested)
    shares = selection.trials is not None and holds_shares(columns[selection.label])
    if shares:
        _count_successes(fitted, selection)

    keep_empty = not (selection.where or selection.test or skipped)
    outcomes = learn_outcomes(fitted.columns, selection, fitted.line_of, keep_empty)
    if not (keep_empty and columns[selection.label].declared):
        _check_classes(outcomes, selection, columns, skipped)
    cases = len(outcomes.y) if outcomes.counts is None else float(outcomes.counts.sum())
    learnt = [
        learn_feature(fitted.columns[name], selection, cases, keep_empty)
        for name in selection.features
    ]
    features, values = zip(*learnt, strict=True)
    notes += _check_numbers(fitted, selection, features, values)
    notes += filter(None, [note_on_classes(selection.label, outcomes)])
    dataset = _dataset(fitted, selection, features, values, outcomes)

    test = None
    if tested is not None:
        part = _Part(source, columns, tested)
        if shares:
            _count_successes(part, selection)
        known = encode_outcomes(part.columns, selection, part.line_of, outcomes)
        test = _dataset(part, selection, features, _encode(part, selection, features), known)
    filtered_out = len(source) - len(skipped) - int(np.count_nonzero(used))
    return Selected(
        dataset,
        test,
        tuple(notes),
        skipped,
        selection,
        outcomes.positive,
        filtered_out,
    )


def encode_rows(
    source: Source, selection: Selection, features: Sequence[Feature]
) -> tuple[Floats, Flags, Skipped]:
    """Code new rows as the fitted ones were. The selection names the features' columns in them.

    Returns x for the rows that have every feature, which rows those are, and the others' reasons.
    """
    pairs = tuple(zip(selection.features, features, strict=True))
    numbers = tuple(name for name, feature in pairs if not feature.levels)
    factors = tuple(Factor(name) for name, feature in pairs if feature.levels)
    selection = Selection("", selection.effects, factors, numbers, missing=selection.missing)
    columns = {name: prepared(source, selection, name) for name in selection.features}
    for name in numbers:
        source.notes_on_numbers(name)
    used, skipped = find_rows(source, selection, columns)
    values = _encode(_Part(source, columns, used), selection, features)
    return np.array(values, dtype=float), used, skipped


def _check_roles(selection: Selection) -> None:
    if not 1 <= len(selection.features) <= MAX_FEATURES:
        raise OptionError("Choose from 1 to {limit} features.", option="x", limit=MAX_FEATURES)
    if len(selection.sizes) > 1:
        raise InputError("Choose only one of a count, a number of trials and a number of failures.")
    if selection.grouped and selection.against_rest is not None:
        raise InputError("Successes and failures are two classes already, so there is no rest.")
    terms = [tuple(sorted(effect)) for effect in selection.effects]
    repeats = [":".join(term) for term in terms if terms.count(term) > 1]
    for names in ((*selection.features, selection.label, *selection.sizes), *terms):
        repeats += [name for name in names if names.count(name) > 1]
    if repeats:
        raise InputError("The column “{column}” is chosen twice.", column=repeats[0])


def _count_successes(part: _Part, selection: Selection) -> None:
    trials = whole_counts(part.columns[selection.sizes[0]], part.line_of)
    successes = successes_from_shares(part.columns[selection.label], trials, part.line_of)
    part.columns[selection.label] = Column(selection.label, successes)


def _check_classes(
    outcomes: Outcomes, selection: Selection, columns: dict[str, Column], skipped: Skipped
) -> None:
    """Where only one class is left, name what took the others away."""
    if not len(outcomes.y):
        raise InputError("There are no labelled points.")
    if outcomes.y.min() < outcomes.y.max():
        return
    name = shortened(outcomes.classes[outcomes.y[0]])
    label = columns[selection.label]
    if not selection.grouped and count_levels(label) != 1:
        others = label.filled[skipped.rows]
        if others.any() and not (selection.where or selection.test):
            raise InputError(
                "Only the class “{name}” is left, because “{column}” has no usable value in the "
                "rows of the others.",
                name=name,
                column=selection.columns[np.bincount(skipped.faults[others]).argmax()],
            )
    if selection.where or selection.test:
        raise OptionError(
            "“{where}” leaves only the class “{name}” to fit. A classifier needs at least two.",
            option="where" if selection.where else "test",
            where=joined((*selection.where, *selection.test)),
            name=name,
        )
    raise InputError("Every label is “{name}”. A classifier needs at least two classes.", name=name)


def _check_numbers(
    part: _Part, selection: Selection, features: Sequence[Feature], values: Sequence[Floats | Ints]
) -> Iterator[Note]:
    for name, feature, row in zip(selection.features, features, values, strict=True):
        if not feature.levels and (note := check_numbers(name, np.asarray(row), part.line_of)):
            yield from () if part.columns[name].declared else (note,)


def _encode(part: _Part, selection: Selection, features: Sequence[Feature]) -> list[Floats | Ints]:
    pairs = zip(selection.features, features, strict=True)
    values = [encode_feature(part.columns[name], feature, part.line_of) for name, feature in pairs]
    list(_check_numbers(part, selection, features, values))
    return values


def _dataset(
    part: _Part,
    selection: Selection,
    features: tuple[Feature, ...],
    values: Sequence[Floats | Ints],
    outcomes: Outcomes,
) -> Dataset:
    x, lines = np.array(values, dtype=float), part.lines(needed=selection.grouped)
    if outcomes.rows is not None and lines is not None:
        x, lines = x.take(outcomes.rows, axis=1), lines[outcomes.rows]
    places = {name: j for j, name in enumerate(selection.features)}
    effects = tuple(tuple(places[name] for name in effect) for effect in selection.effects)
    return Dataset(
        x,
        outcomes.y,
        features,
        outcomes.classes,
        selection.label,
        lines,
        part.source.name,
        outcomes.counts,
        effects if any(len(effect) > 1 for effect in effects) else (),
        selection.grouped,
    )
