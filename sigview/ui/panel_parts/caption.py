"""The foot of a panel: its formula, with the live numbers beside it."""

import math
import re
from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtGui import QPainter, QPixmap, QResizeEvent

from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.formula import Formula, typeset
from sigview.ui.widgets.basic import fill_with_paper, plain_tip
from sigview.ui.widgets.painted import Painted, paint_fitted

_MARGIN = 10
_LINES = 2
_SMALLEST = 10.1  # A line may shrink to this size before any of it is left out.
_ROOM = 270  # that the numbers need beside the formula


class Caption(Painted):
    """On screen its height depends on its width and its formula, and never on the numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[str] = ()
        self.latex = ""
        self._most_lines = _LINES  # A figure has no tooltip, so it allows more.
        self._height_in_lines = _LINES
        self._formula: Formula | None = None
        self._picture: QPixmap | None = None
        self._shows_formula = self._shows_numbers = True
        fill_with_paper(self)
        self._set_height()

    def show_parts(self, formula: bool, numbers: bool) -> None:
        self._shows_formula, self._shows_numbers = formula, numbers

    def set(self, latex: str, *lines: str) -> None:
        latex, lines = latex * self._shows_formula, lines * self._shows_numbers
        if latex != self.latex:
            self.latex, self._picture = latex, None
            self._formula = typeset(latex, theme().px(15), theme().ink) if latex else None
            self._set_height()
            self.update()
        if (lines := tuple(filter(None, lines))) != self.lines:
            self.lines = lines
            self.setAccessibleName("\n".join(lines))
            self.setToolTip(plain_tip("\n".join(lines)))
            self._set_height()
            self.update()

    @property
    def _stacked(self) -> bool:
        width = self._formula.width if self._formula else 0
        return self.width() - width - 3.6 * _MARGIN < theme().px(_ROOM)

    @property
    def _left(self) -> float:
        if self._stacked or not self._formula:
            return _MARGIN
        return self._formula.width + 2.6 * _MARGIN

    def _broken_lines(self) -> Sequence[str]:
        """Lines are broken only if there is room for all of their parts."""
        if len(self.lines) >= self._most_lines:
            return self.lines
        room = self.width() - self._left - _MARGIN
        parts = [_broken(line, room) for line in self.lines]
        if sum(map(len, parts)) <= self._most_lines:
            return [part for line in parts for part in line]
        if self._most_lines > _LINES:
            too_long = tr("The equation is too long for this figure. The fit summary has it all.")
            parts = [line if len(line) <= _LINES else [too_long] for line in parts]
            return list(dict.fromkeys(part for line in parts for part in line))
        return parts[0][0], "    " + " ".join(part.lstrip() for part in parts[0][1:])

    def _set_height(self) -> None:
        if self._most_lines > _LINES:
            self._height_in_lines = max(_LINES, len(self._broken_lines()))
        above = math.ceil(self._formula.height) + 2 if self._formula and self._stacked else 0
        self.setFixedHeight(theme().px(17 * self._height_in_lines + 8) + above)

    def allow_lines(self, most: int) -> None:
        self._most_lines = max(most, _LINES)
        self._set_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None
        self._set_height()

    def paint(self, painter: QPainter) -> None:
        """The formula is painted once and kept, since the numbers change far more often."""
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(theme().paper)
            with QPainter(self._picture) as onto:
                self._paint_formula(onto)
        painter.drawPixmap(0, 0, self._picture)
        self._paint_numbers(painter)

    def paint_figure(self, painter: QPainter) -> None:
        self._paint_formula(painter)
        self._paint_numbers(painter)

    def _paint_formula(self, painter: QPainter) -> None:
        if formula := self._formula:
            band = formula.height + 4 if self._stacked else self.height() - 2
            scale = min(1.0, (self.width() - 2 * _MARGIN) / formula.width, band / formula.height)
            formula.paint(painter, _MARGIN, (band - formula.height * scale) / 2, scale)

    def _paint_numbers(self, painter: QPainter) -> None:
        t, line, left, lines = theme(), theme().px(17), self._left, self._broken_lines()
        top = self.height() - t.px(5) - line * (self._height_in_lines + len(lines)) / 2
        room = self.width() - left - _MARGIN
        painter.setPen(t.ink)
        for number, text in enumerate(lines):
            middle = top + (number + 0.5) * line
            paint_fitted(painter, without_last_terms(text, room), left, middle, room, 12)


def without_last_terms(line: str, room: float) -> str:
    """Cut a sum that is too long between two terms, since half of a number is a wrong number."""
    if theme().text_width(line) <= room or theme().text_width(line, _SMALLEST) <= room:
        return line
    cuts = (f"{line[: sign.start()]} + …" for sign in re.finditer(r"(?<=[^ =]) [+−] ", line))
    fitting = list(takewhile(lambda cut: theme().text_width(cut) <= room, cuts))
    return fitting[-1] if fitting else line


def _broken(line: str, room: float) -> list[str]:
    """Break a line that is too long before a plus or a minus, or else at a gap."""
    if theme().text_width(line) <= room:
        return [line]
    pieces: list[str] = []
    for term in re.split(r"(?<=[^ =])(?= [+−] |   )", line):
        pieces += re.split(r"(?<=\S)(?= )", term) if theme().text_width(term) > room else [term]
    parts = pieces[:1]
    for piece in pieces[1:]:
        if theme().text_width(parts[-1] + piece) <= room:
            parts[-1] += piece
        else:
            parts.append("    " + piece.lstrip())
    return parts
