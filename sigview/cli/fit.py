"""Fit a classifier to a table and print the result."""

import argparse
import os
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from sigview.files.documents.storage import read_document
from sigview.files.exports.report import as_json, summary
from sigview.files.opening import is_document
from sigview.files.tables import (
    AmbiguousError,
    Dialect,
    Extract,
    Selection,
    Table,
    choose_columns,
    extract,
    read_table,
)
from sigview.messages import InputError
from sigview.model.fitting.fit_result import MODELS, fit_dataset
from sigview.model.points import points
from sigview.model.table.dataset import Dataset

_SEPARATOR_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}
_DECIMAL_NAMES = {"point": ".", "dot": ".", "comma": ","}
_REMEDIES = {
    "separator": "Use --separator.",
    "decimal": "Use --decimal point or --decimal comma.",
    "header": "Use --header or --no-header.",
    "encoding": "Use --encoding.",
}
_ROWS_LISTED = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a table or a .sigview document")
    add_table_arguments(parser)
    model = parser.add_argument_group("the model")
    model.add_argument("--model", choices=MODELS, default="logistic")
    model.add_argument("--degree", metavar="D", type=int, default=1, help="of the polynomial")
    model.add_argument("--l2", metavar="LAMBDA", type=float, default=0.0, help="the L2 penalty")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "the table (worked out from the file unless given)"
    ).add_argument
    add("--x", metavar="COL", action="append", default=[], help="a feature, by name or number")
    add("--label", metavar="COL", help="the column of classes")
    add("--positive", metavar="CLASS", help="the class whose probability is modelled")
    add("--separator", type=_separator, help="comma, semicolon, tab, space or one character")
    add("--decimal", type=_decimal, help="point or comma")
    add("--header", action=argparse.BooleanOptionalAction, help="whether a row names the columns")
    add("--sheet", help="of a workbook, by name or number")
    add("--encoding", help="such as utf-8, gbk or cp1258")


def dialect_of(arguments: argparse.Namespace) -> Dialect:
    return Dialect(
        arguments.separator,
        arguments.decimal,
        arguments.header,
        arguments.sheet,
        arguments.encoding,
    )


def with_remedy(error: AmbiguousError) -> InputError:
    """The error, followed by the flag that settles it."""
    return InputError("{problem} {remedy}", problem=error.message, remedy=_REMEDIES[error.option])


class _Input(NamedTuple):
    dataset: Dataset
    positive: object
    skipped: int
    notes: list[str]


def _read_table(arguments: argparse.Namespace) -> _Input:
    # Polars would keep freed memory for a second, which is just when the fit needs it.
    os.environ.setdefault("_RJEM_MALLOC_CONF", "dirty_decay_ms:0,muzzy_decay_ms:0")
    try:
        table = read_table(arguments.file, dialect_of(arguments))
        # Said at once, because a wrong guess is a likely cause of any error that follows.
        _print(reading_notes(table, arguments), sys.stderr)
        selection = choose_columns(table, arguments.x, arguments.label)
        found = extract(table, selection)
    except AmbiguousError as error:
        raise with_remedy(error) from None
    notes = table_notes(table, selection, found)
    return _Input(found.dataset, found.positive(arguments.positive), found.skipped_count, notes)


def _read_document(arguments: argparse.Namespace) -> _Input:
    if arguments.x or arguments.label:
        raise InputError("A document has its columns chosen already. Leave out --x and --label.")
    scene = read_document(arguments.file).steps[0].scene
    notes = ["These are the points of the document's first step."]
    if scene.degree != arguments.degree or scene.l2 != arguments.l2:
        notes.append(f"For that step's own model, use --degree {scene.degree} --l2 {scene.l2}.")
    return _Input(points(scene.data), arguments.positive or scene.classes[scene.positive], 0, notes)


def run(arguments: argparse.Namespace) -> int:
    read = _read_document if is_document(arguments.file) else _read_table
    dataset, positive, skipped, notes = read(arguments)
    try:
        result = fit_dataset(dataset, arguments.model, arguments.degree, arguments.l2, positive)
    except InputError:
        _print(notes, sys.stderr)
        raise
    if arguments.json:
        _print(notes, sys.stderr)
        _print([as_json(result, skipped)], sys.stdout)
    else:
        _print([summary(result), *([""] if notes else []), *notes], sys.stdout)
    return 0


def reading_notes(table: Table, arguments: argparse.Namespace) -> Iterator[str]:
    if table.guessed_encoding:
        yield f"The encoding {table.guessed_encoding} is a guess. To change it, use --encoding."
    if len(table.sheets) > 1 and arguments.sheet is None:
        yield f"The sheet “{table.dialect.sheet}” was read. To read another, use --sheet."


def table_notes(table: Table, selection: Selection, found: Extract) -> list[str]:
    return [*_column_notes(table, selection), *map(str, found.notes), *_skipped_rows(found)]


def _column_notes(table: Table, selection: Selection) -> Iterator[str]:
    def names(columns: Iterable[int]) -> str:
        return ", ".join(table.columns[column] for column in columns)

    if selection.other_labels:
        yield (
            f"The label is guessed to be “{names([selection.label])}”. "
            f"Other candidates, for --label: {names(selection.other_labels)}."
        )
    if selection.left_out:
        yield f"Columns left out, for --x: {names(selection.left_out)}."
    if selection.passed_over:
        kinds = "text, IDs, row numbers, constant or empty"
        yield f"Columns passed over ({kinds}): {names(selection.passed_over)}."


def _skipped_rows(found: Extract) -> Iterator[str]:
    if not found.skipped_count:
        return
    yield f"Rows skipped: {found.skipped_count:,}"
    by_reason = defaultdict(list)
    for line, reason in found.skipped(_ROWS_LISTED):
        by_reason[str(reason)].append(str(line))
    for text, lines in by_reason.items():
        entry = f"{'line' if len(lines) == 1 else 'lines'} {', '.join(lines)}: {text}"
        yield textwrap.fill(entry, 100, initial_indent="  ", subsequent_indent="    ")
    if found.skipped_count > _ROWS_LISTED:
        yield f"  and {found.skipped_count - _ROWS_LISTED:,} more"


def _print(lines: Iterable[str], stream: TextIO) -> None:
    """A console that lacks a character gets its escape code."""
    encoding = stream.encoding or "utf-8"
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def _separator(text: str) -> str:
    separator = _SEPARATOR_NAMES.get(text.lower(), text)
    if len(separator) != 1 or separator in '"\r\n' or not separator.strip().isprintable():
        raise argparse.ArgumentTypeError("use comma, semicolon, tab, space or one character")
    return separator


def _decimal(text: str) -> str:
    mark = _DECIMAL_NAMES.get(text.lower(), text)
    if mark not in (".", ","):
        raise argparse.ArgumentTypeError("use point or comma")
    return mark
