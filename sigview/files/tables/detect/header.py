"""Which of the rows above the data names the columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sigview.files.tables.detect.body import Body, Row
from sigview.files.tables.dialect import SPACES
from sigview.files.tables.spelling import UNIT, is_missing, is_number, is_word
from sigview.model.table.dataset import MAX_CLASSES
from sigview.model.table.notes import OptionError

ROW_NAMES = "row"
_UNIT = re.compile(rf"[(\[].*[)\]]|[-–—%$€£]+|{UNIT}")
_FIGURES = re.compile(r"[-+./:, \d]*\d")
_LEADING_HASH = re.compile(r"^#+\s*(?=\S)(?!\s*of )")  # but "# of rooms" is a name


def find_header(above: Sequence[Row], body: Body, separator: str | None) -> list[Row]:
    """Return the fullest row of names that is not one of units, and then any rivals right by it."""
    rows = [_tidied(row, body, separator) for row in above]
    rows = [row for row in rows if _could_be_header(row, body, separator)]
    rows = [row for row in rows if not row.text.startswith("#")] or rows

    def merit(row: Row) -> tuple[bool, bool, int]:
        names = {cell for cell in row.cells[: body.extent] if cell}
        units = sum(_UNIT.fullmatch(name) is not None for name in names)
        return not _resembles_data(row, body), 3 * units < len(names), len(names) - units

    best = max(map(merit, rows), default=None)
    rows = [row for row in rows if merit(row) == best]
    rivals = rows[-1:]
    for row in reversed(rows[:-1]):
        is_prose = separator == SPACES or row.text.startswith("#") or ", " in row.text
        if is_prose or row.line + 1 != rivals[0].line or body.extent < 3:
            break
        rivals.insert(0, row)
    # Names are terser than a title above them, or than descriptions below them.
    return sorted(rivals, key=lambda row: sum(len(cell.split()) for cell in row.cells))


def numbers_the_columns(row: Row, body: Body) -> bool:
    """Whether a row that looks like data is a header such as 0,1,2 or 2019,2020,label."""
    numbers = [cell for cell in row.cells if is_number(cell)]
    if body.shares_a_word(row):
        return False
    columns = [(cell, seen) for cell, seen in zip(row.cells, body.values, strict=False) if cell]
    lone_wholes = sum(  # it gives itself away as the one whole number above a column of others
        seen.total() > 5
        and [other for other in seen.elements() if other.lstrip("-").isdecimal()] == [cell]
        for cell, seen in columns
    )
    if not _counts_up(numbers):  # pandas numbers a joined label from 0 again
        return numbers[:1] == numbers[-1:] == ["0"] and _counts_up(numbers[:-1]) and lone_wholes > 1
    if lone_wholes or numbers[0] != "0" or len(body.rows) < 10:
        return bool(lone_wholes)
    cell, seen = columns[-1]
    if seen[cell] == 1 and len(seen) <= min(MAX_CLASSES + 1, seen.total() / 3):
        return True  # it would be a class of its own
    if any(seen[cell] == 1 and not _rises(list(seen)) for cell, seen in columns):
        raise OptionError(
            "Line {line} could be a point, or could number the columns.",
            option="header",
            line=row.line,
        )
    return False


def is_units(row: Row, body: Body) -> bool:
    """Whether a row right under the header is more of the header, and no point."""
    if any(map(is_number, row.cells)) or body.shares_a_word(row):
        return False
    return any(_UNIT.fullmatch(cell) or not is_missing(cell) for cell in row.cells)


def column_names(header: Row, body: Body, separator: str | None) -> tuple[str, ...]:
    names = header.cells[: header.extent]
    firsts = [row.cells[0] for row in body.rows if row.line > header.line]
    named_rows = len(set(firsts)) == len(firsts) and not any(
        is_number(cell) and not cell.isdecimal() for cell in firsts
    )
    filled = [bool(values) for values in body.values]
    if separator == "\t" and sum(filled) == sum(map(bool, names)) and len(names) != body.extent:
        written = filter(None, names)  # tabs were added until the columns lined up
        return tuple(next(written) if wanted else "" for wanted in filled)
    if len(header.cells) < body.width and len(names) < body.extent:
        counted = _counts_up(firsts) or all(row.text.lstrip().startswith('"') for row in body.rows)
        pointless = not any("." in row.text for row in body.rows)
        may_be_cut = body.numeric[0] and (separator == SPACES or (separator == "," and pointless))
        thousands = separator == "," and _has_cut_thousands(body)
        if (may_be_cut or thousands) and not counted:
            raise OptionError(
                "Line {line} names {names} columns, but the rows below it have {cells} cells. "
                "Either it is no header, or cells such as 0,5 or 2,500 or red fox need quotes.",
                option="header",
                line=header.line,
                names=len(names),
                cells=body.extent,
            )
        if named_rows and len(names) == body.extent - 1:  # R gives its row names no heading
            names = ["", *names]
    if named_rows and firsts and all(firsts) and not names[0]:
        names[0] = ROW_NAMES
    return (*names, *[""] * (body.extent - len(names)))


def _tidied(row: Row, body: Body, separator: str | None) -> Row:
    """Take the # off `# x y label`, and keep the words of an aligned name together."""
    cells = row.cells
    if cells[0] in ("#", "%") and separator == SPACES and len(cells) != body.width:
        cells = cells[1:]
    elif cells[0].startswith("#"):
        cells = [_LEADING_HASH.sub("", cells[0]), *cells[1:]]
        if len(cells) == 1:
            cells = cells[0].split()
    if separator == SPACES and len(cells) > body.width:
        cells = re.split(r"\s{2,}|\t", row.text.strip("# \t"))
    if separator == SPACES:
        cells = [cell.removesuffix(",") for cell in cells]
    return row._replace(cells=cells or [""])


def _could_be_header(row: Row, body: Body, separator: str | None) -> bool:
    if row.extent < 2 or not body.is_full(row):
        return False
    if (row.text.startswith("#") or separator == SPACES) and row.extent > body.extent:
        return False
    if row.text.startswith("#") and row.extent < body.extent:
        return False
    if row.text.startswith("#") and any(cell.endswith(":") for cell in row.cells):
        return False  # a detail such as "# type: matrix"
    numbers = [cell for cell in row.cells if is_number(cell)]
    if body.shares_a_word(row) and len({*filter(is_word, row.cells)}) < len(row.cells):
        return False  # a row with gaps. Among names, "Pass" may well head a column of Pass and Fail
    if row.extent < body.extent and _resembles_data(row, body):
        return False  # a detail such as "Exported,2020-01-31"
    words = sum(map(is_word, row.cells))
    return words > len(numbers) or (words > 0 and _counts_up(numbers))


def _resembles_data(row: Row, body: Body) -> bool:
    """Whether it has a number or a date, or is a single feature's word beside a label."""
    figures = any(_FIGURES.fullmatch(cell) for cell in row.cells)
    return figures or (sum(body.numeric) == 1 and body.shares_a_word(row))


def _counts_up(cells: Sequence[str]) -> bool:
    whole = len(cells) > 1 and all(cell.isdecimal() for cell in cells)
    return whole and all(float(a) + 1 == float(b) for a, b in pairwise(cells))


def _rises(cells: Sequence[str]) -> bool:
    return all(float(a) < float(b) for a, b in pairwise(filter(str.isdecimal, cells)))


def _has_cut_thousands(body: Body) -> bool:
    """Whether two neighbouring columns always read like the 2 and the 205 of 2,205."""
    return any(
        left
        and right
        and all(re.fullmatch(r"-?\D?\d{1,3}", cell) for cell in left)
        and all(re.fullmatch(r"\d{3}(\.\d+)?", cell) for cell in right)
        for left, right in pairwise(body.values)
    )
