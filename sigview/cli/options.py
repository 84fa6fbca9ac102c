"""The options that `fit`, `render` and the window share: how to read a table, and what to fit."""

import argparse
from typing import TYPE_CHECKING, Any

from sigview.core.links import LINKS
from sigview.files.opening import Request
from sigview.files.tables.dialect import Dialect
from sigview.messages import InputError

if TYPE_CHECKING:
    from sigview.files.documents.loading import Found

_SEPARATOR_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}
_DECIMAL_NAMES = {"point": ".", "dot": ".", "comma": ","}


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the columns (worked out unless given)").add_argument
    repeated: dict[str, Any] = {"action": "append", "default": []}
    add("--x", metavar="COL", **repeated, help="a feature, or A:B for an interaction")
    add("--all", action="store_true", help="every column that can be a feature")
    add("--factor", metavar="COL[=REFERENCE]", **repeated, help="treat its values as levels")
    add("--label", metavar="COL", help="the column of classes")
    add("--positive", metavar="CLASS", help="the class whose probability is modelled")
    add("--against-rest", action="store_true", help="fit that class against all the others")

    rows = parser.add_argument_group("the rows")
    add = rows.add_mutually_exclusive_group().add_argument
    add("--count", metavar="COL", help="each row stands for this many cases")
    add("--no-count", action="store_true", help="each row is one case")
    add("--trials", metavar="COL", help="the label is a number or share of successes out of these")
    add("--failures", metavar="COL", help="the label is a number of successes beside these")
    add = rows.add_argument
    add("--where", metavar='"COL OP VALUE"', **repeated, help="use only these; OP: = != < <= > >=")
    add("--test", metavar='"COL OP VALUE"', **repeated, help="keep these out, and score them")
    add("--missing", metavar="VALUE", **repeated, help="a code such as 999 that means no value")

    add = parser.add_argument_group("the file (worked out unless given)").add_argument
    add("--separator", type=_separator, help="comma, semicolon, tab, space or one character")
    add("--decimal", type=_decimal, help="point or comma")
    add("--header", action=argparse.BooleanOptionalAction, help="whether a row names the columns")
    add("--sheet", help="of a workbook, by name or number")
    add("--encoding", help="such as utf-8, gbk or cp1258")


def add_model_arguments(parser: argparse.ArgumentParser) -> "argparse._ArgumentGroup":
    """An option that is left out is None, so that a document keeps its own setting."""
    group = parser.add_argument_group("the model")
    add = group.add_argument
    add("--link", choices=LINKS, help="for two classes; logit unless given")
    add("--degree", metavar="D", type=int, help="of the polynomial, from 1 to 6")
    add("--l2", metavar="LAMBDA", type=float, help="the L2 penalty; none unless given")
    add("--threshold", metavar="T", type=float, help="for two classes; 0.5 unless given")
    return group


def request_of(arguments: argparse.Namespace) -> Request:
    return Request(
        x=tuple(arguments.x),
        label=arguments.label,
        positive=arguments.positive,
        dialect=Dialect(
            arguments.separator,
            arguments.decimal,
            arguments.header,
            arguments.sheet,
            arguments.encoding,
        ),
        all=arguments.all,
        factors=tuple(arguments.factor),
        count=arguments.count,
        no_count=arguments.no_count,
        trials=arguments.trials,
        failures=arguments.failures,
        where=tuple(arguments.where),
        test=tuple(arguments.test),
        missing=tuple(arguments.missing),
        against_rest=arguments.against_rest,
    )


def settings_of(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the model's options that were given, under the names that they have in a scene."""
    values = {name: getattr(arguments, name) for name in ("link", "degree", "l2", "threshold")}
    return {name: value for name, value in values.items() if value is not None}


def found_of(arguments: argparse.Namespace) -> "Found":
    """Return what the window or `render` was asked for, with the model's options applied."""
    from sigview.files.documents.lessons import read_lesson
    from sigview.files.documents.loading import Found, load
    from sigview.files.documents.overriding import overridden
    from sigview.model.lessons.document import Document

    request = request_of(arguments)
    if arguments.file and arguments.lesson:
        raise InputError("Give a file or a lesson, not both.")
    if arguments.file:
        found = load(arguments.file, request)
    else:
        found = Found(read_lesson(arguments.lesson) if arguments.lesson else Document())
    return overridden(found, request, settings_of(arguments))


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
