"""All that sigview takes from pyqtgraph, its private names included."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from sigview.ui.plot.lazy_qt import lazy_qt_classes

with lazy_qt_classes():
    from pyqtgraph import GraphicsView, ViewBox, functions, setConfigOptions
    from pyqtgraph.Qt.internals import PrimitiveArray

__all__ = ["GraphicsView", "ViewBox", "draw_fragments", "draw_segments", "polygon"]

_BATCH = 4096

setConfigOptions(mouseRateLimit=0)


def polygon(pixels: NDArray[np.float64]) -> QPolygonF:
    """Make a polygon from points in columns, without a Python object for each point."""
    made: QPolygonF = functions.create_qpolygonf(pixels.shape[1])
    functions.ndarray_from_qpolygonf(made)[:] = pixels.T
    return made


def draw_segments(painter: QPainter, segments: NDArray[np.float64]) -> None:
    """Draw a straight line for each row, which holds x₁, y₁, x₂ and y₂."""
    for first, count in _in_batches(QLineF, segments):
        painter.drawLines(first, count)


def draw_fragments(painter: QPainter, fragments: NDArray[np.float64], pixmap: QPixmap) -> None:
    """Copy a part of the pixmap for each row, which holds the fields of a `PixmapFragment`."""
    for first, count in _in_batches(QPainter.PixmapFragment, fragments):
        painter.drawPixmapFragments(first, count, pixmap)


def _in_batches(kind: type, rows: NDArray[np.float64]) -> Iterator[tuple[Any, int]]:
    """Copy some of the rows into Qt's objects, and give the first of those and their number."""
    cells, first = _buffer(kind, rows.shape[1])
    for start in range(0, len(rows), _BATCH):
        count = min(len(rows) - start, _BATCH)
        cells[:count] = rows[start : start + count]
        yield first, count


@cache
def _buffer(kind: type, fields: int) -> tuple[NDArray[np.float64], Any]:
    """One of each kind is enough, since only the main thread paints."""
    array = PrimitiveArray(kind, fields)
    array.resize(_BATCH)
    return array.ndarray(), array.drawargs()[0]
