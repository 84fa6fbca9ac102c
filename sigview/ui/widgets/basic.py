"""Small widgets, made the same way everywhere: named, accessible, and never parsing their text."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from sigview.ui.style.icons import icon
from sigview.ui.style.theme import theme

W = TypeVar("W", bound=QWidget)


def named(widget: W, name: str, description: str) -> W:
    widget.setObjectName(name)
    widget.setAccessibleName(description)
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def button(name: str, text: str, action: Callable[[], object]) -> QPushButton:
    widget = named(QPushButton(without_mnemonic(text)), name, text)
    widget.clicked.connect(lambda: action())
    return widget


def chip(name: str, text: str, action: Callable[[], object]) -> QPushButton:
    """A small button that stands out, for a state that the user should know of."""
    widget = button(name, text, action)
    widget.setProperty("role", "chip")
    return widget


def icon_button(name: str, picture: str, tip: str, action: Callable[[], object]) -> QToolButton:
    widget = named(QToolButton(), name, tip)
    widget.setIcon(icon(picture))
    widget.setIconSize(QSize(theme().px(17), theme().px(17)))
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: action())
    return widget


def row(*items: QWidget | QLayout | None, spacing: int = 4) -> QBoxLayout:
    """None stands for empty space that stretches."""
    return _filled(QHBoxLayout(), items, spacing)


def column(*items: QWidget | QLayout | None, spacing: int = 4) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing)


def _filled(
    layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int
) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout


def holder(layout: QBoxLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def fill_with_paper(widget: QWidget) -> None:
    """Qt then paints nothing that lies under the widget. It also reaches every pixel at 125%."""
    colours = widget.palette()
    colours.setColor(QPalette.ColorRole.Base, theme().paper)
    widget.setPalette(colours)
    widget.setBackgroundRole(QPalette.ColorRole.Base)
    widget.setAutoFillBackground(True)


def plain_tip(text: str) -> str:
    """Tooltips guess whether text is HTML. This leaves them nothing to guess."""
    wrapping = "pre" if max(map(len, text.splitlines()), default=0) < 90 else "pre-wrap"
    return f'<p style="white-space: {wrapping}">{html.escape(text)}</p>' if text else ""


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")
