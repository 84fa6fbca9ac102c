"""A few words that float over a plot, with one thing to do about them."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFrame, QWidget

from sigview.ui.theme import theme
from sigview.ui.widgets import button, label, row


class Notice(QFrame):
    """It floats so that the axes do not move when it comes and goes during a drag."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.words = label(wrap=True)
        self._action: Callable[[], object] = lambda: None
        self.button = button(f"{name}_remedy", "", lambda: self._action())
        self._state: object = None
        layout = row(self.words, self.button, spacing=8)
        layout.setStretch(0, 1)
        layout.setContentsMargins(8, 3, 4, 3)
        self.setLayout(layout)
        self.hide()

    def tell(
        self,
        area: QRect,
        text: str,
        remedy: str = "",
        action: Callable[[], object] = lambda: None,
        top: bool = False,
    ) -> None:
        """Show `text` along the bottom of an area of the parent, or in its top right corner."""
        self._action = action
        if (state := (area, text, remedy)) != self._state:
            self._state = state
            self.words.setText(text)
            self.button.setText(remedy)
            self.button.setAccessibleName(remedy or text)
            self.button.setVisible(bool(remedy))
            self.ensurePolished()
            wanted = self.words.fontMetrics().horizontalAdvance(text) + 26
            wanted += self.button.sizeHint().width() + 8 if remedy else 0
            width = min(wanted, area.width() - 12, theme().px(620))
            height = self.heightForWidth(width)
            left = area.right() - 5 - width if top else area.center().x() - width // 2
            self.setGeometry(
                left, area.top() + 5 if top else area.bottom() - height - 5, width, height
            )
        self.show()
        self.raise_()
