"""Typeset formulas, painted as vector outlines on the screen and in figures alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from sigview.model.lessons.markup import LIVE_WORD
from sigview.ui.typesetting.layout import Layout, Mark, laid_out
from sigview.ui.typesetting.math_font import EM, outline, text_font, text_width
from sigview.ui.typesetting.mathml import MAX_WORK, FormulaError, converted
from sigview.ui.typesetting.stored import stored_layouts

NOTHING: Mapping[str, str] = MappingProxyType({})
_STROKE = 0.05  # of frames and strikes, in ems


@dataclass(frozen=True)
class Formula:
    """A layout at one size, with the texts that fill its slots. Lengths are in pixels."""

    layout: Layout
    texts: tuple[str, ...]
    size: float
    colour: str

    @property
    def width(self) -> float:
        return self.layout.width * self.size

    @property
    def ascent(self) -> float:
        return self.layout.ascent * self.size

    @property
    def descent(self) -> float:
        return self.layout.descent * self.size

    @property
    def height(self) -> float:
        return self.ascent + self.descent

    def paint(
        self,
        painter: QPainter,
        left: float,
        top: float,
        scale: float = 1.0,
        colours: Mapping[str, str] = NOTHING,
    ) -> None:
        r"""`colours` gives the roles that `\textcolor` may name, besides the colours of CSS."""

        def colour(name: str) -> QColor:
            named = QColor.fromString(colours.get(name, name))
            return named if named.isValid() else QColor(self.colour)

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(left, top + self.ascent * scale)
        painter.scale(self.size * scale / EM, self.size * scale / EM)
        painter.setPen(Qt.PenStyle.NoPen)
        for name, path in _paths(self.layout):
            painter.fillPath(path, colour(name))
        for mark in self.layout.marks if self.texts else ():
            if mark.kind == "slot":
                painter.save()
                painter.setFont(text_font())
                painter.setPen(colour(mark.colour))
                painter.setTransform(_placing(mark), combine=True)
                painter.drawText(QPointF(), self.texts[mark.number])
                painter.restore()
        painter.restore()


def typeset(
    latex: str,
    size: float,
    colour: str,
    display: bool = False,
    words: Mapping[str, str] = NOTHING,
) -> Formula:
    """Raises FormulaError. A live word is typeset again only when its width is a new one."""
    if not display and (layout := stored_layouts().get(latex)):
        return Formula(layout, (), size, colour)
    mathml = converted(latex, display)
    texts = tuple(LIVE_WORD.sub(lambda word: words.get(word[1], word[0]), t) for t in mathml.texts)
    return Formula(laid_out(mathml.xml, tuple(map(text_width, texts))), texts, size, colour)


class Allowance:
    """The work that the formulas of one text may take together, so that none freezes the window."""

    def __init__(self) -> None:
        self._left = 3 * MAX_WORK

    def admits(self, latex: str, display: bool) -> bool:
        """Whether this formula is valid and there is work left for it, which it then uses up."""
        if self._left <= 0:
            return False
        self._left -= len(latex) // 4  # converting it costs time even if it is then refused
        try:
            self._left -= converted(latex, display).work
        except FormulaError:
            return False
        return self._left >= 0


def _placing(mark: Mark) -> QTransform:
    return QTransform(mark.width, 0, 0, mark.width, mark.x * EM, mark.y * EM)


@lru_cache(maxsize=512)
def _paths(layout: Layout) -> list[tuple[str, QPainterPath]]:
    """Each glyph, rule and stroke with its colour. Strokes come last, to lie over the rest."""
    glyphs, others = [], []
    for mark in layout.marks:
        if mark.kind == "glyph":
            glyphs.append((mark.colour, _placing(mark).map(outline(mark.number))))
        elif mark.kind != "slot":
            others.append((mark.colour, _shape(mark)))
    return glyphs + others


def _shape(mark: Mark) -> QPainterPath:
    box = QRectF(mark.x * EM, mark.y * EM, mark.width * EM, mark.height * EM)
    path = QPainterPath()
    if mark.kind == "strike":
        path.moveTo(box.topLeft())
        path.lineTo(box.bottomRight())
    elif mark.kind == "ellipse":
        path.addEllipse(box)
    else:
        path.addRect(box)
    if mark.kind == "rule":
        return path
    stroker = QPainterPathStroker()
    stroker.setWidth(_STROKE * EM)
    return stroker.createStroke(path)
