"""What the user says about a table's columns, as typed, and how that is matched to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from sigview.messages import InputError
from sigview.model.table.labels import fold
from sigview.model.table.notes import Option, OptionError, shortened
from sigview.model.table.selection import Condition, Factor, Operator
from sigview.model.table.source import no_such_column

_OPERATOR = re.compile(r"[!<>=]=|<>|[=<>≠≤≥]")
_NUMBERS_WITH_COMMAS = re.compile(r"[+−-]?[\d.]+(,[+−-]?[\d.]+)+")
_OTHER_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}


@dataclass(frozen=True)
class ColumnRequest:
    """Each field is the option of that name. What is not given is worked out."""

    x: Sequence[str] = ()
    label: str | None = None
    positive: object = None
    all: bool = False
    factors: Sequence[str] = ()
    count: str | None = None
    no_count: bool = False
    trials: str | None = None
    failures: str | None = None
    where: Sequence[str] = ()
    test: Sequence[str] = ()
    missing: Sequence[str] = ()
    against_rest: bool = False


def words_of(name: str) -> str:
    """Both `PassengerId` and `passenger_id` give "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.sub(r"[_.:]", " ", fold(spaced)).split())


def column_named(names: Sequence[str], wanted: str) -> str | None:
    """Find a column by its exact name, or else whatever its case and spaces."""
    if wanted in names:
        return wanted
    for simplified in (fold, words_of):
        key = simplified(wanted)
        if key and (matches := [name for name in names if simplified(name) == key]):
            return matches[0]
    return None


def _lookup(names: Sequence[str], wanted: str) -> str | None:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    return column_named(names, wanted) or numbered.get(fold(wanted))


def find_column(names: tuple[str, ...], wanted: str) -> str:
    """Find a column by its name or, failing that, by its 1-based number."""
    if (name := _lookup(names, wanted)) is None:
        raise no_such_column(wanted, names)
    return name


def parse_effect(names: tuple[str, ...], text: str) -> tuple[str, ...]:
    """Read `A` or `A:B`. A column whose own name has a colon wins."""
    own = next((name for name in names if fold(name) == fold(text)), None)
    if own is not None or ":" not in text:
        return (text if text in names else own or find_column(names, text),)
    cuts = [place for place, character in enumerate(text) if character == ":"]
    for cut in cuts:
        if first := _lookup(names, text[:cut]):
            return (first, *parse_effect(names, text[cut + 1 :]))
    raise no_such_column(text[: cuts[0]] or text, names)


def parse_factor(names: tuple[str, ...], text: str) -> Factor:
    """Read `COL` or `COL=REFERENCE`."""
    if name := _lookup(names, text):
        return Factor(name)
    for match in re.finditer("=", text):
        if name := _lookup(names, text[: match.start()]):
            return Factor(name, _unquoted(text[match.end() :]))
    raise no_such_column(text.partition("=")[0], names)


def parse_missing(names: tuple[str, ...], text: str) -> str:
    """Read `VALUE` or `COL=VALUE`."""
    column, equals, value = text.rpartition("=")
    if _NUMBERS_WITH_COMMAS.fullmatch(value.strip()):
        raise OptionError(
            "“{text}” could be one number or several. Write a number as 9999 or 99.9, and give "
            "several codes one by one.",
            option="missing",
            text=shortened(value),
        )
    return f"{find_column(names, column)}={value.strip()}" if equals and column else text.strip()


def parse_condition(names: tuple[str, ...], text: str, option: Option = "where") -> Condition:
    """Read `COL OP VALUE`. The column's name and the value may hold such signs too."""
    matches = [match for match in _OPERATOR.finditer(text) if text[match.end() :].strip()]
    for match in matches:
        if name := _lookup(names, _unquoted(text[: match.start()])):
            op = cast(Operator, _OTHER_SPELLINGS.get(match[0], match[0]))
            return Condition(name, op, _unquoted(text[match.end() :]))
    if matches:
        raise no_such_column(text[: matches[0].start()].strip(), names)
    raise OptionError(
        "“{text}” is no condition. Write a column, one of = != < <= > >=, and a value, "
        "such as “Year >= 2005”.",
        option=option,
        text=shortened(text),
    )


def check_request(request: ColumnRequest) -> None:
    sizes = (request.count, request.trials, request.failures)
    if request.no_count and any(size is not None for size in sizes):
        raise InputError("A row cannot both be one case and have a count.")


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
