"""From the label and the counts to the points' classes and the cases that they stand for."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.messages import InputError, Message
from sigview.model.table.column import Column
from sigview.model.table.dataset import MAX_CLASSES, MAX_COUNT, MAX_LEVELS
from sigview.model.table.features import LineOf, encode_levels
from sigview.model.table.labels import is_no, is_yes, positive_class, spelled
from sigview.model.table.levels import TooManyValuesError, find_levels, match_levels
from sigview.model.table.notes import Note, OptionError, listed
from sigview.model.table.selection import Selection

_RARE = 0.1


class Outcomes(NamedTuple):
    classes: tuple[str, ...]
    y: Ints
    positive: int
    counts: Floats | None = None
    rows: Ints | None = None  # Each point's row, where a row may make two points.


def opposite(name: str) -> str:
    """Return the name of the class that holds all the cases that are not of this one."""
    return f"not {name}"


def learn_outcomes(
    columns: dict[str, Column], selection: Selection, line_of: LineOf, keep_empty: bool
) -> Outcomes:
    if selection.grouped:
        return _grouped(columns, selection, line_of)
    label, counts = columns[selection.label], _counts(columns, selection, line_of)
    if selection.against_rest is None:
        declared = label.declared and keep_empty and not label.numeric
        classes, y = (label.levels, label.values) if declared else find_classes(label)
        return Outcomes(classes, y.astype(np.int8, copy=False), positive_class(classes), counts)
    classes, y = find_classes(label, MAX_LEVELS)
    one = positive_class(classes, selection.against_rest)
    if len(classes) <= 2:
        return Outcomes(classes, y, one, counts)
    return Outcomes((opposite(classes[one]), classes[one]), (y == one).view(np.int8), 1, counts)


def encode_outcomes(
    columns: dict[str, Column], selection: Selection, line_of: LineOf, fitted: Outcomes
) -> Outcomes:
    """Return the outcomes of the test rows, in the classes of the fitted ones."""
    if selection.grouped:
        return _grouped(columns, selection, line_of)
    label, counts = columns[selection.label], _counts(columns, selection, line_of)
    if selection.against_rest is None:
        y = encode_levels(label, fitted.classes, line_of)
    else:
        is_one = match_levels(label, [fitted.classes[fitted.positive]]) == 0
        y = np.where(is_one, fitted.positive, 1 - fitted.positive).astype(np.int8)
    return fitted._replace(y=y, counts=counts)


def find_classes(label: Column, limit: int = MAX_CLASSES) -> tuple[tuple[str, ...], Ints]:
    try:
        classes, y = find_levels(label, limit)
    except TooManyValuesError as error:
        if label.numeric and np.any(label.values % 1):
            raise not_classes(label) from None
        if label.numeric and label.values.min() >= 0:
            raise OptionError(
                "“{column}” has {count:,} different values. A label can have at most {limit} "
                "classes. If it counts successes, also choose the column of trials or of failures.",
                option="label",
                column=label.name,
                count=error.count,
                limit=limit,
            ) from None
        raise OptionError(
            "“{column}” has {count:,} different values. A label can have at most {limit} classes.",
            option="label",
            column=label.name,
            count=error.count,
            limit=limit,
        ) from None
    if label.numeric and sets_rows_apart(len(classes), len(y)) and np.any(label.values % 1):
        raise not_classes(label)
    return classes, y


def sets_rows_apart(classes: int, rows: float) -> bool:
    """Whether nearly every row would be a class of its own."""
    return classes > max(2, 0.6 * rows)


def not_classes(label: Column) -> OptionError:
    """Return the error for a label of fractions."""
    if holds_shares(label):
        return OptionError(
            "“{column}” holds proportions, not classes. To fit proportions, the table needs a "
            "column that says how many trials each row had.",
            option="trials",
            column=label.name,
        )
    return OptionError(
        "“{column}” is continuous, so it cannot be the label: it has {count:,} different values. "
        "Choose a column of classes.",
        option="label",
        column=label.name,
        count=len(np.unique(label.values)),
    )


def note_on_classes(name: str, outcomes: Outcomes) -> Note | None:
    """Point out a few stray answers beside yes and no, since they turn the model into a softmax."""
    classes = outcomes.classes
    if len(classes) < 3 or not (any(map(is_yes, classes)) and any(map(is_no, classes))):
        return None
    strays = [k for k, word in enumerate(classes) if not is_yes(word) and not is_no(word)]
    sizes = np.bincount(outcomes.y, outcomes.counts, len(classes))
    if not strays or sizes[strays].sum() > _RARE * sizes.sum():
        return None
    message = Message(
        "Beside yes and no, a few rows of “{column}” make classes of their own: {values}.",
        column=name,
        values=listed([classes[k] for k in strays]),
    )
    return Note(message, "missing", in_doubt=True, suggestion=f"{name}={classes[strays[0]]}")


def _counts(columns: dict[str, Column], selection: Selection, line_of: LineOf) -> Floats | None:
    return None if selection.count is None else whole_counts(columns[selection.count], line_of)


def whole_counts(column: Column, line_of: LineOf) -> Floats:
    values: Floats = column.values
    wrong = (values < 0) | (values != np.floor(values)) | (values > MAX_COUNT)
    if wrong.any():
        row = int(wrong.argmax())
        raise InputError(
            "Line {line}: {value} in “{column}” cannot be a count. "
            "Counts are whole numbers from 0 to {limit:,}.",
            line=line_of(row),
            value=column.text(row),
            column=column.name,
            limit=int(MAX_COUNT),
        )
    return values


def _grouped(columns: dict[str, Column], selection: Selection, line_of: LineOf) -> Outcomes:
    """Make each row a point for its failures and a point for its successes, if it has any."""
    label = columns[selection.label]
    if selection.failures is not None:
        successes = whole_counts(label, line_of)
        failures = whole_counts(columns[selection.failures], line_of)
        classes = (selection.failures, label.name)
    else:
        assert selection.trials is not None
        trials = columns[selection.trials]
        successes = whole_counts(label, line_of)
        failures = whole_counts(trials, line_of) - successes
        classes = (opposite(label.name), label.name)
        if np.any(failures < 0):
            row = int(np.argmax(failures < 0))
            raise InputError(
                "Line {line}: “{column}” has more successes ({successes}) than “{trials}” has "
                "trials ({count}).",
                line=line_of(row),
                column=label.name,
                successes=label.text(row),
                trials=trials.name,
                count=trials.text(row),
            )
    counts = np.column_stack([failures, successes]).ravel()
    points = np.flatnonzero(counts)
    return Outcomes(classes, (points % 2).astype(np.int8), 1, counts[points], points // 2)


def holds_shares(label: Column) -> bool:
    """Whether a label has fractions, and all its values are from 0 to 1."""
    values = label.values[label.filled]
    return bool(np.any(values % 1) and 0 <= values.min() <= values.max() <= 1)


def successes_from_shares(label: Column, trials: Floats, line_of: LineOf) -> Floats:
    shares: Floats = label.values
    successes = np.round(shares * trials)
    # A share was rounded to the digits that the column shows, so allow for that and no more.
    digits = next((d for d in range(1, 7) if np.allclose(shares.round(d), shares, 0, 1e-12)), 7)
    wrong = np.abs(successes - shares * trials) > 0.5001 * 10.0**-digits * trials
    if wrong.any():
        row = int(wrong.argmax())
        raise InputError(
            "Line {line}: the proportion {value} in “{column}” is no whole number of successes "
            "out of {trials}.",
            line=line_of(row),
            value=label.text(row),
            column=label.name,
            trials=spelled(float(trials[row])),
        )
    return successes
