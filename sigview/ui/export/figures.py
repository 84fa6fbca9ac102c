"""A figure is some panels with a footnote below them. It is painted by the screen's own code."""

import math

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from sigview.model.document import Step
from sigview.model.markup import escaped
from sigview.ui.export import devices
from sigview.ui.export.devices import Drawing
from sigview.ui.export.footnote import footnote
from sigview.ui.export.stage import Stage, staged
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.prose import Prose

_MARGIN = 10
# A panel and a view each have a least room, and a width beyond which a figure is magnified.
_ROOMS = ((QSize(420, 300), 900), (QSize(960, 540), 1400))


def render(step: Step, size: QSize, suffix: str) -> bytes:
    with staged(step) as stage:
        drawing = figure(stage, extent_for(step, size))
        return devices.file_of(drawing, suffix, size, title_of(stage))


def extent_for(step: Step, size: QSize) -> QSize:
    """Panels are laid out at a size that suits them, and then shrunk or magnified."""
    least, most = _ROOMS[len(step.view.on_show) > 1]
    width, height = size.width(), size.height()
    return size * max(least.width() / width, least.height() / height, min(1, most / width))


def title_of(stage: Stage) -> str:
    return "; ".join(panel.accessibleName() for panel in stage.grid.shown)


def figure(stage: Stage, extent: QSize, room_for: str | None = None) -> Drawing:
    """The frames of an animation all leave `room_for` the longest footnote, and so hold still."""
    text, width = footnote(stage.store.snapshot), extent.width() - 2 * _MARGIN
    size = fitting_size(room_for or text, width, extent.height() / 4)
    foot = math.ceil(small_print(room_for or text, size).height(width)) + _MARGIN
    top = max(extent.height() - foot, extent.height() // 2)
    stage.lay_out(QSize(extent.width(), top))

    def paint(painter: QPainter) -> None:
        stage.paint(painter)
        painter.fillRect(QRect(0, top, extent.width(), extent.height() - top), theme().desk)
        small_print(text, size).paint(painter, _MARGIN, top + _MARGIN / 2, width)

    return Drawing(extent, paint)


def small_print(text: str, size: float) -> Prose:
    return Prose([escaped(text)], size, theme().muted)


def fitting_size(text: str, width: float, height: float) -> int:
    """A footnote that names a hundred features is set smaller, to leave the plots room."""
    sizes = range(theme().text_px(11), 4, -1)
    return next((size for size in sizes if small_print(text, size).height(width) <= height), 5)
