"""Which character parts the cells."""

import re
from collections import Counter
from itertools import islice

from sigview.files.tables.detect.splitting import split_rows
from sigview.files.tables.dialect import SPACES
from sigview.files.tables.spelling import is_number

_MARKS = ("\t", ";", ",", "|", "，")  # Of two that do equally well, the first wins.
_BLANK = re.compile(r"[^\S\n]")
_LINES = 60
_EXCEL_HINT = re.compile(r'"?sep=(.)', re.I)
_LEFT_OVER = re.compile("[\t;,|，]")


def find_separator(head: bytes) -> str:
    if hint := _EXCEL_HINT.match(head[:16].decode(errors="ignore")):
        return hint[1]
    lines = list(filter(bytes.strip, head.splitlines()))
    rows = list(islice((line for line in lines if not line.startswith(b"#")), _LINES))
    sample = b"\n".join(rows or lines[:_LINES])
    present = [mark for mark in _MARKS if mark.encode() in sample]
    if not present or _BLANK.search(sample.decode(errors="ignore")):
        present.append(SPACES)
    return max(present, key=lambda mark: _merit(sample, mark)) if present[1:] else present[0]


def _merit(sample: bytes, separator: str) -> float:
    """The right separator gives rows of one length, whole numbers and no other separators."""
    rows = [row.cells for row in split_rows(sample, separator, _LINES)]
    lengths = Counter(len(row) for row in reversed(rows) if len(row) > 1)
    if not lengths:
        return 0
    ((length, count),) = lengths.most_common(1)
    cells = [cell for row in rows if len(row) == length for cell in row[:50] if cell]
    numbers = sum(map(is_number, cells))
    clean_words = sum(not is_number(cell) and not _LEFT_OVER.search(cell) for cell in cells)
    merit = count / len(rows) * (0.1 + (1.5 * numbers + clean_words) / max(len(cells), 1))
    return 0.9 * merit if separator == SPACES else merit  # spaces also occur inside cells
