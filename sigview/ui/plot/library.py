"""All that sigview takes from pyqtgraph, its private names included."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from sigview.ui.plot.lazy_qt import lazy_qt_classes

with lazy_qt_classes():
    from pyqtgraph import AxisItem, GraphicsView, ViewBox, functions, setConfigOptions
    from pyqtgraph.Qt.internals import PrimitiveArray

__all__ = ["AxisItem", "GraphicsView", "ViewBox", "draw_fragments", "draw_segments", "polygon"]

setConfigOptions(mouseRateLimit=0)


def polygon(pixels: NDArray[np.float64]) -> QPolygonF:
    """Make a polygon from points in columns, without a Python object for each point."""
    made: QPolygonF = functions.create_qpolygonf(pixels.shape[1])
    functions.ndarray_from_qpolygonf(made)[:] = pixels.T
    return made


def draw_segments(painter: QPainter, segments: NDArray[np.float64]) -> None:
    """Draw a straight line for each row, which holds x₁, y₁, x₂ and y₂."""
    lines = _filled(QLineF, segments)
    painter.drawLines(*lines.drawargs())


def draw_fragments(painter: QPainter, fragments: NDArray[np.float64], pixmap: QPixmap) -> None:
    """Copy a part of the pixmap for each row, which holds the fields of a `PixmapFragment`."""
    parts = _filled(QPainter.PixmapFragment, fragments)
    address, count = parts.drawargs()
    painter.drawPixmapFragments(address, count, pixmap)


def _filled(kind: type, rows: NDArray[np.float64]) -> Any:
    array = PrimitiveArray(kind, rows.shape[1])
    array.resize(len(rows))
    array.ndarray()[:] = rows
    return array
