"""A panel or a whole view as PNG, SVG or PDF, painted by the same code as the screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPoint, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QAbstractButton, QWidget

from sigview.messages import InputError
from sigview.ui.theme import theme

SUFFIXES = (".png", ".svg", ".pdf")
LARGEST = 16_000  # pixels along a side
_DPI = 96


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
        device.setSize(size)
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
    return bytes(buffer.data().data())


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _paint(widget: QWidget, painter: QPainter) -> None:
    with _without_controls(widget):
        widget.render(painter, QPoint())


@contextmanager
def _without_controls(widget: QWidget) -> Iterator[None]:
    controls = [child for child in widget.findChildren(QAbstractButton) if child.isVisible()]
    widget.window().setProperty("exporting", True)
    for control in controls:
        control.hide()
    try:
        yield
    finally:
        widget.window().setProperty("exporting", False)
        for control in controls:
            control.show()
