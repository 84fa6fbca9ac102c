"""Where a derivation's formulas, reasons and values go, so that the formulas are largest.

Hidden lines are given room too, so that no line moves when another appears.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from sigview.ui.typesetting.formula import Formula
from sigview.ui.typesetting.prose import Prose

# These are in units of the size of the reasons' type.
_MARGIN = 1.1
_PADDING = 0.12  # above and below each row, at the least; large formulas get more
_MOST_PADDING = 1.0
_SIDE_COLUMN = 11.5, 22  # the least and the greatest width of the words beside the formulas
_FORMULA_SIZES = [2.0 - 0.05 * k for k in range(17)]

_WORTH_STACKING = 1.2  # Words go above the formulas only if that makes those so much larger.
_SPARE = 1.12  # A value has this much more room than it needs, since its numbers change.


class Row(NamedTuple):
    formula: Formula | None  # It has a size of 1.
    reason: Prose
    value: Prose


class Place(NamedTuple):
    band: QRectF
    anchor: QPointF  # The formula's equals sign begins here, on its baseline.
    reason: QRectF
    value: QRectF


class Arrangement(NamedTuple):
    places: list[Place]
    size: float  # of the formulas
    stacked: bool  # whether the words are above each formula, and not beside it
    zoom: float = 1.0  # All is shrunk by this factor, if it would not fit otherwise.


def left_of_relation(formula: Formula) -> float:
    return (formula.layout.relation or 0.0) * formula.size


def arranged(rows: Sequence[Row], width: float, height: float) -> Arrangement:
    """In a space too small for anything to be read, there are no places."""
    for zoom in (0.92**k for k in range(24 if rows else 0)):
        found = [next(_fitting(rows, width / zoom, height / zoom, s), None) for s in (False, True)]
        if any(found):
            best = max(filter(None, found), key=lambda a: a.size / _WORTH_STACKING**a.stacked)
            return best._replace(zoom=zoom)
    return Arrangement([], 1, False)


def _fitting(
    rows: Sequence[Row], width: float, height: float, stacked: bool
) -> Iterator[Arrangement]:
    """Yield the arrangements that fit, from the largest formulas down."""
    em = rows[0].reason.size
    formulas = [row.formula for row in rows if row.formula]
    left = max(map(left_of_relation, formulas), default=0.0)
    extent = left + max((f.width - left_of_relation(f) for f in formulas), default=0.0)
    smallest = _FORMULA_SIZES[-1] * em
    room = width - 2 * _MARGIN * em
    for size in (share * em for share in _FORMULA_SIZES):
        used = extent * size
        words = room if stacked else min(room - used - 1.5 * em, _SIDE_COLUMN[1] * em)
        if used > room or words < _SIDE_COLUMN[0] * em:
            continue
        start = (width - (used if stacked else used + 1.5 * em + words)) / 2
        place = _above if stacked else _beside
        words_left = _MARGIN * em if stacked else start + used + 1.5 * em
        places = [place(row, size, start + left * size, words_left, words) for row in rows]
        spare = height - sum(each.band.height() for each in places)
        if (padding := spare / (2 * len(rows) + 1)) >= _PADDING * em + (size - smallest) * 0.6:
            padding = min(padding, _MOST_PADDING * em)
            top = (spare - 2 * len(rows) * padding) / 2
            yield Arrangement(list(_in_column(places, top, padding, width)), size, stacked)


def _heights(row: Row, size: float) -> tuple[float, float]:
    return (row.formula.ascent * size, row.formula.height * size) if row.formula else (0.0, 0.0)


def _beside(row: Row, size: float, anchor: float, left: float, width: float) -> Place:
    ascent, formula = _heights(row, size)
    reason, value = row.reason.height(width), row.value.height(width / _SPARE)
    height = max(formula, reason + value)
    top = (height - reason - value) / 2
    return Place(
        QRectF(0, 0, 0, height),
        QPointF(anchor, (height - formula) / 2 + ascent),
        QRectF(left, top, width, reason),
        QRectF(left, top + reason, width, value),
    )


def _above(row: Row, size: float, anchor: float, left: float, width: float) -> Place:
    ascent, formula = _heights(row, size)
    taken = min(row.value.widest_line(0.55 * width) * _SPARE + row.value.size, 0.62 * width)
    words = max(row.reason.height(width - taken), row.value.height(taken))
    words += _PADDING * row.reason.size
    return Place(
        QRectF(0, 0, 0, words + formula),
        QPointF(anchor, words + ascent),
        QRectF(left, 0, width - taken, words),
        QRectF(left + width - taken, 0, taken, words),
    )


def _in_column(places: list[Place], top: float, padding: float, width: float) -> Iterator[Place]:
    for band, anchor, reason, value in places:
        down = QPointF(0, top + padding)
        band = QRectF(0, top, width, band.height() + 2 * padding)
        yield Place(band, anchor + down, reason.translated(down), value.translated(down))
        top = band.bottom()
