"""Piles of coins, seen from the edge."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.ui.plot.marks import to_pixels
from sigview.ui.style.symbols import colour_of, on_screen

_THINNEST = 4  # Coins that are fewer pixels thick than this merge into a bar.


class Coins(NamedTuple):
    """Pile i stands at x[i] on `base`, and each of its coins adds `thickness` to its height."""

    x: Floats
    counts: Floats
    base: float
    thickness: float  # It is negative for piles that hang down.
    width: float
    colour: str

    def paint(self, painter: QPainter, frame: Frame) -> None:
        middles, (floor, *_) = to_pixels((self.x, np.full_like(self.x, self.base)), frame)
        width, rise = np.divide((self.width, self.thickness), frame.pixel).tolist()
        ratio = painter.deviceTransform().m11()
        for middle, count in zip(middles.tolist(), self.counts.tolist(), strict=True):
            corner = QPointF(middle - width / 2, floor + min(rise * count, 0))
            pile = _Pile(int(count), width, abs(rise), self.colour)
            if on_screen(painter):
                painter.drawPixmap(corner, _stamp(pile, ratio))
            else:
                pile.paint(painter, corner)


class _Pile(NamedTuple):
    coins: int
    width: float  # This and the thickness are in pixels.
    thickness: float
    colour: str

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(self.colour))
        if self.thickness < _THINNEST:
            bar = QRectF(0, 0, self.width, self.coins * self.thickness)
            painter.drawRect(bar.translated(corner))
            return
        gap = min(self.thickness / 5, 2)
        coin = QRectF(0, gap / 2, self.width, self.thickness - gap).translated(corner)
        radius = min(coin.height(), coin.width()) / 2
        for place in range(self.coins):
            painter.drawRoundedRect(coin.translated(0, place * self.thickness), radius, radius)


@lru_cache(maxsize=128)
def _stamp(pile: _Pile, ratio: float) -> QPixmap:
    """Copying a pile is much quicker than rounding each of its coins again."""
    size = pile.width, pile.coins * pile.thickness
    pixmap = QPixmap(*(max(math.ceil(side * ratio), 1) for side in size))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pile.paint(painter, QPointF())
    return pixmap
