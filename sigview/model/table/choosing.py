"""From what the user has said about a table, however little, to a whole selection."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import astuple, replace

from sigview.messages import InputError, Message
from sigview.model.table.guess.counts import find_groupings
from sigview.model.table.guess.exported import exported_count, exported_inputs
from sigview.model.table.guess.features import best_two, is_serial_number, usable_features
from sigview.model.table.guess.outcome import Outcome, guess_outcome, guess_successes
from sigview.model.table.notes import Note, OptionError, listed, shortened
from sigview.model.table.request import (
    ColumnRequest,
    check_request,
    find_column,
    parse_condition,
    parse_effect,
    parse_factor,
    parse_missing,
)
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source


class Choice(NamedTuple):
    selection: Selection
    notes: tuple[Note, ...]


def choose(source: Source, request: ColumnRequest) -> Choice:
    names = source.names
    if len(names) < 2:
        raise OptionError(
            "Only one column was found. A table needs a feature and a label.", option="separator"
        )
    check_request(request)
    selection = Selection(
        "",
        tuple(parse_effect(names, text) for text in request.x),
        tuple({f.column: f for f in (parse_factor(names, t) for t in request.factors)}.values()),
        where=tuple(parse_condition(names, text) for text in request.where),
        test=tuple(parse_condition(names, text, "test") for text in request.test),
        missing=tuple(parse_missing(names, text) for text in request.missing),
    )
    label, count, trials, failures, notes = astuple(_outcome(source, request, selection))
    selection = replace(selection, label=label, count=count, trials=trials, failures=failures)
    if request.all or not request.x:
        selection, remarks = _with_features(source, selection, request.all)
        notes += remarks
    for factor in selection.factors:
        if factor.column not in selection.features:
            raise OptionError(
                "“{column}” is to be a category, but it is not among the features.",
                option="x",
                column=factor.column,
            )
    if request.against_rest:
        if request.positive is None:
            raise OptionError("Say which class is set against the rest.", option="positive")
        selection = replace(selection, against_rest=str(request.positive))
    return Choice(selection, notes)


def all_features(source: Source, selection: Selection) -> list[str]:
    """Return every column that can be a feature: never an ID, the label or a count."""
    free = _free_columns(source, selection)
    return free if exported_inputs(source.names) else usable_features(source, free)


def _inputs(source: Source) -> Sequence[str]:
    return source.names[: exported_inputs(source.names) or None]


def _free_columns(source: Source, selection: Selection) -> list[str]:
    taken = {selection.label, *selection.sizes}
    taken |= {condition.column for condition in selection.where if condition.op == "="}
    if selection.grouped:  # Of successes, failures and trials, the third says nothing new.
        for grouping in find_groupings(source, source.names, selection.label):
            if grouping.exact and grouping.columns >= set(selection.sizes):
                taken |= grouping.columns
    return [name for name in _inputs(source) if name not in taken]


def _outcome(source: Source, request: ColumnRequest, selection: Selection) -> Outcome:
    label, count, trials, failures = (
        None if text is None else find_column(source.names, text)
        for text in (request.label, request.count, request.trials, request.failures)
    )
    taken = {*selection.features, *(factor.column for factor in selection.factors)}
    free = [name for name in _inputs(source) if name not in {*taken, count, trials, failures}]
    if size := trials or failures:
        label = label or guess_successes(source, free, size, is_total=trials is not None)
        return Outcome(label, count, trials, failures)
    may_count = count is None and not request.no_count
    if label is None and exported_inputs(source.names) and _inputs(source)[-1] in free:
        own_count = exported_count(source.names) if may_count else count
        return Outcome(_inputs(source)[-1], own_count if own_count not in taken else None)
    outcome = guess_outcome(source, free, label, may_count)
    return outcome if may_count else replace(outcome, count=count)


def _with_features(
    source: Source, selection: Selection, take_all: bool
) -> tuple[Selection, tuple[Note, ...]]:
    usable = all_features(source, selection)
    chosen = usable if take_all or exported_inputs(source.names) else best_two(source, usable)
    asked = {factor.column for factor in selection.factors}
    chosen = [name for name in source.names if name in chosen or name in asked]
    effects = tuple(dict.fromkeys((*((name,) for name in chosen), *selection.effects)))
    unusable = [
        name
        for name in _free_columns(source, selection)
        if name not in usable and name not in asked and name not in selection.features
        if source.profile(name).filled or source.is_named(name)
    ]
    if not effects:
        raise _no_features(source, unusable)
    left_out = [name for name in usable if name not in chosen]
    return replace(selection, effects=effects), tuple(_remarks(source, left_out, unusable))


def _remarks(source: Source, left_out: list[str], unusable: list[str]) -> Iterator[Note]:
    if left_out:
        yield Note(Message("Columns left out: {columns}.", columns=listed(left_out)), "x")
    first = source.names[0]
    if first in unusable and is_serial_number(source, first):
        message = Message("The first column is taken for an ID, and is left out.")
        yield Note(message, "x", in_doubt=True)
        unusable = unusable[1:]
    if unusable:
        yield Note(
            Message(
                "Columns passed over (text, IDs, row numbers, constant or empty): {columns}.",
                columns=listed(unusable),
            )
        )


def _no_features(source: Source, unusable: list[str]) -> InputError:
    for name in unusable:
        column = source.column(name)
        if not column.numeric and column.filled.any():
            return InputError(
                "No column of numbers or of categories was found to use as a feature. “{column}” "
                "holds text such as “{value}”. Dates and times count as text.",
                column=name,
                value=shortened(column.text(int(column.filled.argmax()))),
            )
    return InputError("No column of numbers was found to use as a feature.")
