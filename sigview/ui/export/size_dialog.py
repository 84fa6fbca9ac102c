"""Asking how many pixels a picture should have."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from sigview.files.exports.figure_formats import LONGEST_SIDE, SHORTEST_SIDE
from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, label, named, row


def ask_size(window: QWidget, shape: QSize, then: Callable[[QSize], object]) -> None:
    """The width and the height follow each other, so that the picture keeps its shape."""
    dialog = dialogs.dialog(window, "figure_size", tr("Size of the figure"))
    largest = shape.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    width = named(QSpinBox(), "figure_width", tr("Width"))
    height = named(QSpinBox(), "figure_height", tr("Height"))
    for box in (width, height):
        box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    width.setRange(SHORTEST_SIDE, largest.width())
    height.setRange(SHORTEST_SIDE, largest.height())

    def follow(box: QSpinBox, value: float) -> None:
        with QSignalBlocker(box):
            box.setValue(round(value))

    width.valueChanged.connect(lambda value: follow(height, value * shape.height() / shape.width()))
    height.valueChanged.connect(lambda value: follow(width, value * shape.width() / shape.height()))
    width.setValue(2 * shape.width())
    dialog.accepted.connect(lambda: then(QSize(width.value(), height.value())))
    fields = row(width, label("×"), height, label(tr("pixels")), spacing=8)
    dialogs.open_with(dialog, column(fields), tr("Save"))
