"""The rows that a selection can use, with an account of those that it cannot."""

from dataclasses import dataclass

import numpy as np

from sigview.core.arrays import Flags, Ints
from sigview.messages import InputError, Message
from sigview.model.table.column import Column
from sigview.model.table.conditions import meets
from sigview.model.table.dataset import MAX_LEVELS
from sigview.model.table.labels import fold, is_no_answer, label_key
from sigview.model.table.notes import OptionError, shortened
from sigview.model.table.selection import Condition, Selection
from sigview.model.table.source import Source

_RARE = 0.25


@dataclass(frozen=True, eq=False)
class Skipped:
    """The rows that were wanted but could not be used."""

    source: Source
    selection: Selection
    rows: Ints
    faults: Ints  # For each row, the place in `selection.columns` of the column at fault.

    def __len__(self) -> int:
        return len(self.rows)

    def listed(self, limit: int) -> list[tuple[int, Message]]:
        """Return the line and the reason for each of the first rows."""
        columns = self.selection.columns
        pairs = zip(self.rows[:limit].tolist(), self.faults[:limit].tolist(), strict=True)
        return [(self.source.line(row), self._reason(row, columns[fault])) for row, fault in pairs]

    def _reason(self, row: int, name: str) -> Message:
        cell = self.source.column(name).text(row)
        codes = map(label_key, missing_codes(self.selection, name))
        if cell and (label_key(cell) in codes or is_no_answer(cell)):
            return Message(
                "“{value}” in “{column}” stands for no value.", column=name, value=shortened(cell)
            )
        if cell == "0" and name in self.selection.sizes:
            return Message("The row stands for no cases.")
        return self.source.why_unusable(row, name)


def missing_codes(selection: Selection, name: str) -> list[str]:
    own = f"{name}="
    return [code.removeprefix(own) for code in selection.missing]


def prepared(source: Source, selection: Selection, name: str) -> Column:
    """Return a column as the selection reads it: with gaps for its codes, and of the right kind."""
    column = source.column(name).without(missing_codes(selection, name))
    counted = name in selection.sizes or (selection.grouped and name == selection.label)
    if counted or name in selection.numbers:
        return column.as_numbers()
    if selection.factor(name) is None:
        column = column.without_strays()
    if name == selection.label and not (column.numeric or column.declared):
        return _without_no_answers(column)
    return column


def _without_no_answers(label: Column) -> Column:
    """A rare word such as "unknown" is no class, where two others remain."""
    if len(label.levels) > MAX_LEVELS:
        return label
    words = list(filter(is_no_answer, label.levels))
    if not words or len({fold(level) for level in label.levels if level not in words}) < 2:
        return label
    answered = label.without(words)
    return answered if answered.filled.sum() > (1 - _RARE) * label.filled.sum() else label


def find_rows(
    source: Source, selection: Selection, columns: dict[str, Column]
) -> tuple[Flags, Skipped]:
    """Return the rows that can be used, for the fit or for the test, and those that are skipped."""
    wanted = np.ones(len(source), bool)
    for condition in selection.where:  # A gap is left for the next step to report.
        column = columns[condition.column]
        wanted &= meets(column, condition, "where") | ~column.filled
    usable = {name: column.filled for name, column in columns.items()}
    for name in selection.sizes:
        cases = columns[name].values != 0
        usable[name] &= cases | (columns[selection.label].values != 0) & selection.grouped
    used = wanted.copy()
    for flags in usable.values():
        used &= flags
    rows = np.flatnonzero(wanted ^ used)
    faults = np.array([flags[rows] for flags in usable.values()]).argmin(axis=0)
    skipped = Skipped(source, selection, rows, faults)
    if len(source) and not used.any():
        raise _no_rows(selection, skipped, usable)
    return used, skipped


def _no_rows(selection: Selection, skipped: Skipped, usable: dict[str, Flags]) -> InputError:
    for name, flags in usable.items():
        if not flags.any() and not skipped.source.column(name).filled.any():
            return InputError("The column “{column}” has no values.", column=name)
    if selection.where and not any(
        all(usable[condition.column][row] for condition in selection.where)
        for row in skipped.rows[:1000]
    ):
        return OptionError("No row meets “{where}”.", option="where", where=joined(selection.where))
    ((line, reason),) = skipped.listed(1)
    return InputError("No row can be used. Line {line}: {reason}", line=line, reason=reason)


def find_test_rows(selection: Selection, columns: dict[str, Column], used: Flags) -> Flags:
    tested = used.copy()
    for condition in selection.test:
        tested &= meets(columns[condition.column], condition, "test")
    if not tested.any():
        raise OptionError("No row meets “{where}”.", option="test", where=joined(selection.test))
    if np.array_equal(tested, used):
        raise OptionError(
            "Every row meets “{test}”, so none is left to fit.",
            option="test",
            test=joined(selection.test),
        )
    return tested


def joined(conditions: tuple[Condition, ...]) -> str:
    return ", ".join(map(str, conditions))
