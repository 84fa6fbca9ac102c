"""PNG, SVG and PDF files, made from anything that can paint itself."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPoint, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from sigview.files.exports.pdf_text import searchable
from sigview.messages import InputError
from sigview.ui.plot.svg import valid_svg
from sigview.ui.style.theme import theme

_DPI = 96  # At any other resolution, plots come out unlike the screen.


class Drawing(NamedTuple):
    """It paints in its own units, within `extent`, and is magnified to fill a file's size."""

    extent: QSize
    paint: Callable[[QPainter], None]

    def size_at(self, width: int) -> QSize:
        return QSize(width, round(width * self.extent.height() / self.extent.width()))


def file_of(drawing: Drawing, suffix: str, size: QSize, title: str) -> bytes:
    if suffix == ".png":
        return png_of(image_of(drawing, size))
    if suffix == ".svg":
        return svg_of(drawing, size, title)
    return pdf_of([(drawing, size)], title)


def image_of(drawing: Drawing, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise InputError("There is not enough memory for a figure of that size.")
    image.fill(theme().paper)
    image.setDevicePixelRatio(size.width() / drawing.extent.width())
    with QPainter(image) as painter:
        drawing.paint(painter)
    image.setDevicePixelRatio(1)
    return image


def png_of(image: QImage) -> bytes:
    """Unlike painting, this may be done on any thread."""
    buffer = _open_buffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def svg_of(drawing: Drawing, size: QSize, title: str) -> bytes:
    buffer = _open_buffer()
    device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The Tiny profile cannot clip.
    device.setOutputDevice(buffer)
    device.setViewBox(QRect(QPoint(), size))
    device.setResolution(_DPI)
    device.setTitle(title)
    device.setDescription("")
    with QPainter(device) as painter:
        _paint_magnified(painter, drawing, size)
    content = bytes(buffer.data().data())
    # Qt would round the size to millimetres.
    return valid_svg(content.replace(b"<svg", b'<svg width="%d" height="%d"' % size.toTuple(), 1))


def pdf_of(pages: Iterable[tuple[Drawing, QSize]], title: str) -> bytes:
    """Each page is painted before the next is asked for."""
    buffer = _open_buffer()
    device, painter = QPdfWriter(buffer), QPainter()
    device.setResolution(_DPI)
    device.setTitle(title)
    device.setCreator("sigview")
    try:
        for drawing, size in pages:
            points, exact = QSizeF(size) * 72 / _DPI, QPageSize.SizeMatchPolicy.ExactMatch
            device.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exact))
            device.setPageMargins(QMarginsF())
            if not (device.newPage() if painter.isActive() else painter.begin(device)):
                raise InputError("There is not enough memory for a figure of that size.")
            _paint_magnified(painter, drawing, size)
    finally:
        if painter.isActive():
            painter.end()
    return searchable(bytes(buffer.data().data()))


def _paint_magnified(painter: QPainter, drawing: Drawing, size: QSize) -> None:
    scale = size.width() / drawing.extent.width()
    painter.save()
    painter.scale(scale, scale)
    drawing.paint(painter)
    painter.restore()


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
