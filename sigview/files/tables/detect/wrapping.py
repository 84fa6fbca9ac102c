"""What people put around the rows and the numbers of a table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest

import polars as pl

from sigview.files.tables.detect.body import Row
from sigview.files.tables.limits import MAX_COLUMNS
from sigview.files.tables.spelling import UNIT, is_number
from sigview.model.table.dataset import MAX_CLASSES

_MOST = 0.8
_SAMPLE = 50
_WRAPPED_ROWS = (
    re.compile(rb"^[ \t]*[\[(]+([^\[\]()\n]+)[\])]+,?[ \t]*$", re.M),  # as Python prints them
    re.compile(rb'^"([^"\n]+)"$', re.M),  # as a spreadsheet saves lines that were all in column A
)
_IN_QUOTES = re.compile("'[^']*'")
_WITH_UNIT = re.compile(rf"(R\$ ?)?(.*?\d)( ?(?:{UNIT}|[hsmgLK]|min|hours|days|kr|đ|元|岁))?")


def without_wrapping(text: bytes) -> bytes:
    """Take off brackets or quotes that enclose whole rows, and spare separators that end them."""
    lines = [line for line in text[:4096].splitlines() if line.strip()]
    for spare, own in ((b";", b",\t"), (b",", b";\t")):
        # A spreadsheet adds its own separator to lines that it could not split.
        rows = [line.rstrip(spare + b" ") for line in lines if line.rstrip().endswith(spare)]
        rows = [row for row in rows if spare not in row and any(mark in row for mark in own)]
        if len(rows) > _MOST * len(lines) and any(
            b"." in row or row.count(own[:1]) > 1 for row in rows
        ):
            return without_wrapping(re.sub(b"(?m)%b+ *$" % spare, b"", text))
    for pattern in _WRAPPED_ROWS:
        insides = (match[1] for match in map(pattern.match, lines) if match)
        count = sum(not is_number(inside.decode(errors="replace")) for inside in insides)
        if count > _MOST * len(lines):
            return pattern.sub(rb"\1", text)
    return text


def bare_cells(cells: pl.Series, sample: pl.Series) -> pl.Series:
    """Take off the unit or the single quotes that most of a column's cells have."""
    if cells.dtype != pl.String or not (unit := _usual_unit(sample.to_list())):
        return cells
    bare = cells.str.strip_prefix(unit[0]).str.strip_suffix(unit[1]).str.strip_chars()
    return bare.replace("", None)


def without_units(rows: Sequence[Row]) -> list[Row]:
    """The same for the first rows of a table, so that its header can be told from its numbers."""
    rows = [row._replace(cells=list(row.cells)) for row in rows]
    columns = zip_longest(*(row.cells[:MAX_COLUMNS] for row in rows[:_SAMPLE]))
    units = {i: unit for i, unit in enumerate(map(_usual_unit, columns)) if unit}
    for i, (before, after) in units.items():
        for cells in (row.cells for row in rows if i < len(row.cells)):
            bare = cells[i].removeprefix(before).removesuffix(after).strip()
            quoted = before == "'" and _IN_QUOTES.fullmatch(cells[i])
            cells[i] = bare if quoted or is_number(bare) else cells[i]
    return rows


def _usual_unit(cells: Iterable[str | None]) -> tuple[str, str] | None:
    """What stands before the numbers, and what after."""
    some = list(islice(filter(None, cells), _SAMPLE))
    if sum(_IN_QUOTES.fullmatch(cell) is not None for cell in some) > _MOST * len(some):
        return "'", "'"
    if len(set(some)) <= min(MAX_CLASSES, len(some) / 2):  # "5 mg" may be a class
        return None
    units = Counter(
        ((match[1] or "").strip(), (match[3] or "").strip())
        for match in map(_WITH_UNIT.fullmatch, some)
        if match and (match[1] or match[3]) and is_number(match[2])
    )
    return next((unit for unit, count in units.items() if count > len(some) / 2), None)
