"""A figure is some panels with a footnote below them. It is painted by the screen's own code."""

import math

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from sigview.model.lessons.document import Step
from sigview.model.lessons.markup import escaped
from sigview.model.state.snapshot import Snapshot
from sigview.ui.export import devices
from sigview.ui.export.devices import Drawing
from sigview.ui.export.footnote import footnote
from sigview.ui.export.stage import Stage, staged
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.prose import Prose

_MARGIN, _TALLEST_FOOTNOTE = 10, 130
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


def with_footnote(snapshot: Snapshot, panels: QSize) -> QSize:
    """Return the extent of a figure whose panels have this size."""
    return panels + QSize(0, _footer(footnote(snapshot), panels.width())[1])


def figure(stage: Stage, extent: QSize, room_for: str | None = None) -> Drawing:
    """The frames of an animation all leave `room_for` the longest footnote, and so hold still."""
    text, width = footnote(stage.store.snapshot), extent.width() - 2 * _MARGIN
    size, foot = _footer(room_for or text, extent.width())
    top = max(extent.height() - foot, extent.height() // 4)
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


def _footer(text: str, width: int) -> tuple[int, int]:
    """Return the size of a footnote's type, and the height of the band that holds it."""
    size = fitting_size(text, width - 2 * _MARGIN, _TALLEST_FOOTNOTE)
    return size, math.ceil(small_print(text, size).height(width - 2 * _MARGIN)) + _MARGIN
