"""From cells to numbers, with one decimal mark for the whole file."""

from collections.abc import Iterable
from dataclasses import dataclass

import polars as pl

from sigview.files.tables.spelling import ACCOUNTANTS_MINUS, EITHER_WAY, NUMBER, PLAIN
from sigview.messages import InputError, Message
from sigview.model.table.notes import OptionError

_OTHER_MARK = {".": ",", ",": "."}


@dataclass(frozen=True)
class Notation:
    """How one file writes its numbers, and how we know."""

    decimal: str
    given: bool = False  # by the user
    proven: bool = False  # by a cell such as 0,5
    separator: str | None = None  # None in a workbook, whose true numbers always have a point

    def numbers(self, cells: pl.Series) -> pl.Series:
        """The value of each cell, or null."""
        if cells.dtype != pl.String:
            return cells
        simple = cells if self.decimal == "." else cells.str.replace_many({",": ".", ".": ","})
        values = simple.cast(pl.Float64, strict=False)
        others = (values.is_null() & cells.is_not_null()).arg_true()
        values = values.scatter(others, _parse(cells.gather(others), self.decimal))
        if self.separator is None:
            return values.fill_null(cells.cast(pl.Float64, strict=False))
        return values

    def doubt(self, cells: pl.Series, column: str) -> Message | None:
        """A note if the column's values rest on a custom. Where that is too weak, an error."""
        if self.given or cells.dtype != pl.String:
            return None
        group = _OTHER_MARK[self.decimal]
        if self.proven or self.separator in (",", None):  # then only grouping can be in doubt
            cells = cells.filter(cells.str.contains(group, literal=True))
        text = _plain(cells)
        doubtful = text.filter(text.str.contains(EITHER_WAY))
        if doubtful.is_empty():
            return None
        example: str = doubtful[0]
        contradicted = _votes(_not_plain(text) if self.separator is None else text, group) > 0
        if self.proven and not contradicted:
            return None
        # Commas between cells go with a decimal point, and semicolons with a decimal comma.
        customary = self.separator == "," or not doubtful.str.contains(group, literal=True).any()
        if contradicted or not customary:
            raise OptionError(
                "In “{column}”, the mark in {value} could be a decimal mark or group thousands.",
                option="decimal",
                column=column,
                value=example,
            )
        return Message(
            "In “{column}”, {value} is read with “{mark}” as the decimal mark.",
            column=column,
            value=example,
            mark=self.decimal,
        )


def find_notation(
    columns: Iterable[pl.Series], given: str | None, separator: str | None
) -> Notation:
    """Let every cell vote that is a number with one decimal mark and not with the other."""
    if given:
        return Notation(given, given=True, separator=separator)
    points = commas = 0
    for cells in columns:
        if cells.dtype != pl.String:  # parsed already, with a point
            return Notation(".", proven=True, separator=separator)
        text = _plain(_not_plain(cells) if separator is None else cells)
        points += _votes(text, ".")
        commas += _votes(text, ",")
    if points == commas == 0:
        return Notation("," if separator == ";" else ".", separator=separator)
    return Notation("," if commas > points else ".", proven=True, separator=separator)


def check_percentages(cells: pl.Series, notation: Notation, column: str) -> None:
    """Beside 85%, a bare 0.48 is on the same scale. A bare 48 may or may not be."""
    if cells.dtype != pl.String:
        return
    signed = cells.str.ends_with("%") | cells.str.ends_with("％")
    if not signed.any():
        return
    values = notation.numbers(cells)
    marked, bare = signed & values.is_not_null(), ~signed & (values.abs() > 1)
    if marked.any() and bare.any():
        raise InputError(
            "“{column}” has both {one} and {other}. Give all its numbers a % sign, or none.",
            column=column,
            one=cells.filter(marked)[0],
            other=cells.filter(bare)[0],
        )


def _votes(text: pl.Series, decimal: str) -> int:
    fits = text.str.contains(NUMBER[decimal])
    return int((fits & ~text.str.contains(NUMBER[_OTHER_MARK[decimal]])).sum())


def _not_plain(cells: pl.Series) -> pl.Series:
    return cells.filter(cells.cast(pl.Float64, strict=False).is_null())


def _plain(cells: pl.Series) -> pl.Series:
    text = cells.str.replace_many(PLAIN).str.strip_chars()
    return text.str.replace(ACCOUNTANTS_MINUS, "-${1}${2}")


def _parse(cells: pl.Series, decimal: str) -> pl.Series:
    if cells.is_empty():
        return cells.cast(pl.Float64)
    text = pl.col("text")
    digits = text.str.replace_many(dict.fromkeys(" '%" + _OTHER_MARK[decimal], "") | {decimal: "."})
    value = digits.cast(pl.Float64, strict=False)
    value = pl.when(text.str.ends_with("%")).then(value / 100).otherwise(value)
    frame = _plain(cells).to_frame("text")
    return frame.select(pl.when(text.str.contains(NUMBER[decimal])).then(value)).to_series()
