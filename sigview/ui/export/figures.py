"""A panel or a whole view as PNG, SVG or PDF, painted by the same code as the screen."""

import re

from PySide6.QtCore import QBuffer, QIODevice, QMargins, QMarginsF, QPoint, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QLabel, QWidget

from sigview.messages import InputError
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.canvas import Canvas
from sigview.ui.style.theme import theme
from sigview.ui.widgets.painted import Painted

_DPI = 96
_FONT = re.compile(rb'( font-family="[^"<>]*)(")')


def image_of(widget: QWidget, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise InputError("There is not enough memory for a figure of that size.")
    image.fill(theme().paper)
    image.setDevicePixelRatio(size.width() / widget.width())
    with QPainter(image) as painter:
        _paint(widget, painter)
    image.setDevicePixelRatio(1)
    return image


def png_of(image: QImage) -> bytes:
    """Unlike painting, this may be done on any thread."""
    buffer = _open_buffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def figure_of(widget: QWidget, suffix: str, size: QSize) -> bytes:
    if suffix == ".png":
        return png_of(image_of(widget, size))
    buffer = _open_buffer()
    device: QSvgGenerator | QPdfWriter
    if suffix == ".svg":
        device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the Tiny profile cannot clip
        device.setOutputDevice(buffer)
        device.setViewBox(QRect(QPoint(), size))
        device.setDescription("")
    else:
        device = QPdfWriter(buffer)
        exact = QPageSize.SizeMatchPolicy.ExactMatch
        device.setPageSize(QPageSize(QSizeF(size) * 72 / _DPI, QPageSize.Unit.Point, "", exact))
        device.setPageMargins(QMarginsF())
    device.setResolution(_DPI)
    device.setTitle(widget.accessibleName() or "sigview")
    with QPainter(device) as painter:
        painter.scale(size.width() / widget.width(), size.width() / widget.width())
        _paint(widget, painter)
    content = bytes(buffer.data().data())
    if suffix == ".svg":
        # Qt would round the size to millimetres, and it names one font, which may be missing.
        content = content.replace(b"<svg", b'<svg width="%d" height="%d"' % size.toTuple(), 1)
        content = _FONT.sub(rb"\1, sans-serif\2", content)
    return content


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _paint(widget: QWidget, painter: QPainter) -> None:
    """Part by part, leaving out the buttons. `QWidget.render` would misplace an SVG's clipping."""
    painter.fillRect(widget.rect(), theme().desk)
    for part in (widget, *widget.findChildren(QWidget)):
        if not part.isVisibleTo(widget.window()):
            continue
        painter.save()
        painter.translate(part.mapTo(widget, QPoint()))
        if isinstance(part, Panel | Painted | Canvas):
            part.paint_figure(painter)
        elif isinstance(part, QLabel):
            painter.setFont(theme().font())
            painter.setPen(theme().muted)
            flags = part.alignment().value | Qt.TextFlag.TextWordWrap.value
            painter.drawText(
                part.rect().marginsRemoved(QMargins() + part.margin()), flags, part.text()
            )
        painter.restore()
