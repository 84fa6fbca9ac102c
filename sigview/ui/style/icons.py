"""Line icons on a 20 × 20 grid, in the theme's ink, and the classes' markers as icons."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from sigview.ui.style.symbols import paint_symbol
from sigview.ui.style.theme import theme

_SIZE = 64
_PATHS = {
    "undo": "M7 4 3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.4H8",
    "redo": "M13 4l3.5 3.5L13 11M16 7.5H8a4.2 4.2 0 0 0 0 8.4h4",
    "open": "M2.5 15.5v-11h5l2 2h8v9z",
    "present": "M2.5 4h15v9.5h-15zM10 13.5v3M6.5 16.5h7",
    "grow": "M12 4h4v4M16 4l-4.5 4.5M8 16H4v-4M4 16l4.5-4.5",
    "shrink": "M16 8h-4V4M12 8l4.5-4.5M4 12h4v4M8 12l-4.5 4.5",
    "frame": "M3.5 7V3.5H7M13 3.5h3.5V7M16.5 13v3.5H13M7 16.5H3.5V13M8 11.5h.1M12 8.5h.1",
    "rewind": "M5 5v10M15 5v10l-7-5z",
    "back": "M12.5 5l-5 5 5 5",
    "forward": "M7.5 5l5 5-5 5",
    "play": "M6.5 4.5v11l9-5.5z",
    "pause": "M7 5v10M13 5v10",
    "end": "M15 5v10M5 5v10l7-5z",
    "close": "M5.5 5.5l9 9M14.5 5.5l-9 9",
    "layers": "M10 3.5 17 7.5l-7 4-7-4zM3 12l7 4 7-4",
    "down": "M5 7.5l5 5 5-5",
    "edit": "M4 16l1-4 8.5-8.5 3 3L8 15zM11.5 5.5l3 3",
    "point": "M5.5 3v12.5l3.3-3 2.2 4.7 2-1-2.2-4.5H15z",
    "add": "M10 4v12M4 10h12",
    "spray": "M10 10h.1M5 7h.1M10 4.5h.1M15 7h.1M5.5 13h.1M10 15.5h.1M14.5 12.5h.1",
    "move": "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2",
    "relabel": "M3.5 3.5H10l7 7-6.5 6.5-7-7zM7 7h.1",
    "erase": "M8 16l-4.5-4.5 8-8 5.5 5.5-7 7zM7 8l5.5 5.5M8 16h8",
}  # fmt: skip


def icon(name: str) -> QIcon:
    svg = (
        f'<svg viewBox="0 0 20 20"><path d="{_PATHS[name]}" fill="none" stroke="{theme().ink}" '
        f'stroke-width="{2.6 if name == "spray" else 1.5}" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    pixmap = _blank()
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return QIcon(pixmap)


def class_icon(k: int) -> QIcon:
    pixmap = _blank()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        symbol = theme().class_symbol(k, 40 / theme().scale, 1.0)
        paint_symbol(painter, symbol, QPointF(_SIZE / 2, _SIZE / 2))
    return QIcon(pixmap)


def _blank() -> QPixmap:
    pixmap = QPixmap(_SIZE, _SIZE)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
