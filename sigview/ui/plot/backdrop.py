"""A plot's lowest marks seldom change during a drag, so they are kept as one picture."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

import numpy as np
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from sigview.geometry.frame import Frame
from sigview.ui.plot.marks import Mark
from sigview.ui.style.symbols import colour_of
from sigview.ui.style.theme import theme

Named = Sequence[tuple[str, Mark]]

_FEWEST = 2  # One mark is painted as quickly as it is copied.


class Backdrop:
    def __init__(self) -> None:
        self._setting: object = None
        self._marks: Named = ()  # These were painted last time.
        self._kept = 0  # The picture shows so many of them.
        self._picture = QImage()

    def paint(
        self, painter: QPainter, frame: Frame, marks: Named, highlighted: str | None,
        paint_marks: Callable[[QPainter, Named], None],
    ) -> None:  # fmt: skip
        """The result is what `paint_marks` would make of all the marks."""
        to_device = painter.deviceTransform()
        setting = to_device, frame, highlighted
        steady = self._count_steady(marks) if setting == self._setting else 0
        if steady:
            box = to_device.mapRect(QRectF(0, 0, frame.width, frame.height)).toAlignedRect()
            if steady != self._kept:
                with self._blank(box, to_device) as onto:
                    paint_marks(onto, marks[:steady])
            painter.save()
            painter.setTransform(to_device.inverted()[0], combine=True)
            painter.drawImage(box.topLeft(), self._picture)
            painter.restore()
        self._setting, self._marks, self._kept = setting, marks, steady
        paint_marks(painter, marks[steady:])

    def _count_steady(self, marks: Named) -> int:
        """Count the lowest marks that are as they were, or give 0 if they are too few to keep."""
        count = sum(takewhile(bool, map(_same, marks, self._marks)))
        return count if count >= _FEWEST else 0

    def _blank(self, box: QRect, to_device: QTransform) -> QPainter:
        """Begin a picture whose pixels are the screen's own, at any scaling."""
        if self._picture.size() != box.size():
            self._picture = QImage(box.size(), QImage.Format.Format_RGB32)
        self._picture.fill(colour_of(theme().paper))
        painter = QPainter(self._picture)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(to_device * QTransform.fromTranslate(-box.left(), -box.top()))
        return painter


def _same(one: Any, other: Any) -> bool:
    """This is ==, but it also looks into arrays, and there takes NaN to equal NaN."""
    if one is other or type(one) is not type(other):
        return one is other
    if isinstance(one, np.ndarray):
        return bool(one.shape == other.shape and one.tobytes() == other.tobytes())
    if isinstance(one, tuple | list):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)
