"""A derivation's lines, aligned at their equals signs, each with its reason and its value."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from sigview.model.lessons.markup import LIVE_WORD, escaped, live_names
from sigview.model.state.view_state import DerivationLine
from sigview.ui.style.language import translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.derivation_layout import (
    Arrangement,
    Place,
    Row,
    arranged,
    left_of_relation,
)
from sigview.ui.typesetting.formula import NOTHING, Allowance, Formula, typeset
from sigview.ui.typesetting.mathml import FormulaError
from sigview.ui.typesetting.prose import Prose
from sigview.ui.widgets.painted import Painted

_DIMMED = 0.3
_LONGEST_TEXT = 1_000  # A reason or a value is cut after this many characters.


class Showing(NamedTuple):
    lines: frozenset[int]  # They are counted from 0.
    highlighted: int | None = None
    reasons: bool = True
    values: bool = True


class DerivationView(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.rows: list[Row] = []
        self.showing = Showing(frozenset())
        self._lines: Sequence[DerivationLine] = ()
        self._words = self._colours = NOTHING
        self._arrangement: Arrangement | None = None

    def set(
        self,
        lines: Sequence[DerivationLine],
        words: Mapping[str, str],
        colours: Mapping[str, str],
        showing: Showing | None = None,
    ) -> None:
        """New numbers leave every line where it is, unless a value outgrows its place."""
        state = lines, words, colours, showing or Showing(frozenset(range(len(lines))))
        if state == (self._lines, self._words, self._colours, self.showing):
            return
        if lines != self._lines:
            allowance = Allowance()
            self.rows, self._arrangement = [_row(line, words, allowance) for line in lines], None
        self._lines, self._words, self._colours, self.showing = state
        for prose in (each for row in self.rows for each in (row.reason, row.value)):
            prose.colours = colours
            prose.set_words(words)
        if self._arrangement and not all(map(_still_fits, self.rows, self._arrangement.places)):
            self._arrangement = None
        shown = (lines[k] for k in sorted(self.showing.lines))
        self.setAccessibleName("\n".join(f"{s.formula}  {translate(s.reason)}" for s in shown))
        self.update()

    @property
    def arrangement(self) -> Arrangement:
        if self._arrangement is None:
            self._arrangement = arranged(self.rows, self.width(), self.height())
        return self._arrangement

    @property
    def emphasised(self) -> int | None:
        """This is the highlighted line, or else the newest."""
        lit = self.showing.highlighted
        return max(self.showing.lines, default=None) if lit is None else lit

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrangement = None

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.scale(self.arrangement.zoom, self.arrangement.zoom)
        for k, place in enumerate(self.arrangement.places):
            if k in self.showing.lines:
                painter.setOpacity(1.0 if self.showing.highlighted in (None, k) else _DIMMED)
                if k == self.emphasised:
                    _paint_band(painter, place)
                elif k and k - 1 != self.emphasised and self.arrangement.stacked:
                    rule = place.band.adjusted(12, 0, -12, 1 - place.band.height())
                    painter.fillRect(rule, QColor(theme().tint(theme().rule, 0.6)))
                self._paint_row(painter, k, place)
        painter.restore()

    def _paint_row(self, painter: QPainter, k: int, place: Place) -> None:
        row, size = self.rows[k], self.arrangement.size
        if row.formula and (formula := _formula(self._lines[k], self._words, size)):
            left = place.anchor.x() - left_of_relation(formula)
            formula.paint(painter, left, place.anchor.y() - formula.ascent, colours=self._colours)
        if self.showing.reasons or not row.formula:
            row.reason.paint(painter, place.reason.left(), place.reason.top(), place.reason.width())
        if self.showing.values:
            box = place.value
            slack = box.width() - row.value.widest_line(box.width())
            left = box.left() + (slack if self.arrangement.stacked else 0)
            row.value.paint(painter, left, box.top(), box.width())


def live_names_in(lines: Sequence[DerivationLine]) -> frozenset[str]:
    in_formulas = {name for line in lines for name in LIVE_WORD.findall(line.formula)}
    return live_names(*(text for line in lines for text in (line.reason, line.value))) | in_formulas


def _latex(line: DerivationLine) -> str:
    """Authors often add the dollar signs or the ampersand that they would need elsewhere."""
    latex = line.formula.strip("$ ")
    return latex if r"\begin" in latex else latex.replace("&=", "=")


def _formula(line: DerivationLine, words: Mapping[str, str], size: float) -> Formula | None:
    with suppress(FormulaError):
        return typeset(_latex(line), size, theme().ink, True, words)
    return None


def _row(line: DerivationLine, words: Mapping[str, str], allowance: Allowance) -> Row:
    """A formula that cannot be typeset is shown as typed, above its reason."""
    t = theme()
    formula = _formula(line, words, 1.0) if allowance.admits(_latex(line), True) else None
    typed = "" if formula else escaped(line.formula)

    def prose(colour: str, *texts: str) -> Prose:
        cut = [text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…" for text in texts]
        return Prose(cut, t.text_px(13), colour, words=words, allowance=allowance)

    return Row(
        formula, prose(t.muted, typed, translate(line.reason)), prose(t.ink, translate(line.value))
    )


def _still_fits(row: Row, place: Place) -> bool:
    pairs = (row.reason, place.reason), (row.value, place.value)
    return all(prose.height(box.width()) <= box.height() + 1 for prose, box in pairs)


def _paint_band(painter: QPainter, place: Place) -> None:
    t, band = theme(), place.band.adjusted(4, 1, -4, -1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(t.tint(t.accent, 0.14 if t.dark else 0.07)))
    painter.drawRoundedRect(band, 5, 5)
    band.setWidth(t.px(3))
    painter.setBrush(QColor(t.accent))
    painter.drawRoundedRect(band, 2, 2)
