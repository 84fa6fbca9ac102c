"""Piles of coins, seen from the edge."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.ui.plot.marks import to_pixels
from sigview.ui.style.symbols import colour_of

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
        gap = min(abs(rise) / 5, 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(self.colour))
        for left, count in zip((middles - width / 2).tolist(), self.counts.tolist(), strict=True):
            if abs(rise) < _THINNEST:
                painter.drawRect(QRectF(left, floor, width, rise * count).normalized())
                continue
            for place in range(int(count)):
                coin = QRectF(left, floor + place * rise, width, rise).normalized()
                radius = min(abs(rise) - gap, width) / 2
                painter.drawRoundedRect(coin.adjusted(0, gap / 2, 0, -gap / 2), radius, radius)
