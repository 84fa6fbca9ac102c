"""What fastexcel does not tell about an .xlsx file, read from the XML inside it."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from sigview.files.tables.limits import MAX_BYTES, check_bytes

_SHEETS = "xl/worksheets/"
_DIMENSION = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>]*(?<!/)>(?!</c>)')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})"')
_ERROR_CELL = re.compile(rb'(\bt="e"[^>]*(?<!/)>(?:<f\b[^>]*/>|<f\b[^<]*</f>)?<v>)[^<]*')
_BYTES_A_CELL = 8


class Merge(NamedTuple):
    """A cell that spans several rows. Rows count from 0, and columns from the first filled one."""

    column: int
    start: int
    end: int


def check_unpacked_size(data: bytes) -> None:
    """One far cell makes the reader lay out all the empty ones before it, so measure first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        for name in (name for name in archive.namelist() if name.startswith(_SHEETS)):
            with archive.open(name) as sheet:
                corner = _DIMENSION.findall(sheet.read(4096))
            # The stated size includes empty cells that are only formatted, which cost nothing.
            if _bytes_to_hold(corner) > MAX_BYTES:
                check_bytes(_bytes_to_hold(_FILLED_CELL.findall(archive.read(name))))


def with_plain_errors(data: bytes) -> bytes:
    """Return the workbook with #N/A in each error cell, since newer errors stop the reader."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w") as new:
        for name in dict.fromkeys(old.namelist()):
            content = old.read(name)
            is_sheet = name.startswith(_SHEETS)
            new.writestr(name, _ERROR_CELL.sub(rb"\1#N/A", content) if is_sheet else content)
    return copy.getvalue()


def merged_rows(data: bytes, sheet: str) -> Iterator[Merge]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            return
        content = archive.read(_member_of(archive, sheet))
    merged = _MERGED.findall(content, max(content.rfind(b"sheetData>"), 0))
    tall = [(letters, int(top), int(end)) for letters, top, end in merged if end != top]
    if tall:  # The reader leaves out the empty columns at the left.
        filled = {cell[1] for cell in _FILLED_CELL.finditer(content)}
        left = min(map(_column_number, filled), default=1)
        yield from (Merge(_column_number(at) - left, top - 1, end) for at, top, end in tall)


def _member_of(archive: zipfile.ZipFile, sheet: str) -> str:
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    entry = {each.get("name"): each for each in book.iterfind(".//{*}sheet")}[sheet]
    ids = [value for key, value in entry.items() if key.endswith("}id")]
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    (target,) = (each.attrib["Target"] for each in relations if each.get("Id") in ids)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _bytes_to_hold(cells: list[tuple[bytes, bytes]]) -> int:
    width = max(map(_column_number, {letters for letters, _ in cells}), default=0)
    return width * max((int(row) for _, row in cells), default=0) * _BYTES_A_CELL


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**i for i, letter in enumerate(reversed(letters)))
