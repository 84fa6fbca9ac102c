"""Typeset formulas, as vector outlines."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer


class Formula(NamedTuple):
    svg: bytes
    width: float
    ascent: float  # above the baseline
    descent: float

    @property
    def height(self) -> float:
        return self.ascent + self.descent

    def paint(self, painter: QPainter, left: float, top: float, scale: float = 1.0) -> None:
        box = QRectF(left, top, self.width * scale, self.height * scale)
        QSvgRenderer(self.svg).render(painter, box)


@lru_cache(maxsize=256)
def typeset(latex: str, size: int, colour: str) -> Formula:
    import ziamath  # slow to load, and a lone plane does not need it

    ziamath.config.svg2 = False  # or Qt drops nearly every glyph
    math = ziamath.Latex(latex, size=size, color=colour, inline=True)
    _, top, width, height = map(float, math.svgxml().attrib["viewBox"].split())
    svg = math.svg().replace("<svg ", '<svg stroke-width="0" ', 1)  # or figures get bold glyphs
    return Formula(svg.encode(), width, -top, height + top)
