"""Buttons that turn the pages of a panel with more to show than it has room for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import icon_button, row


class Pager(QWidget):
    """It hides itself while everything fits on one page."""

    turned = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.first, self._size, self._count = 0, 1, 0
        self._back = icon_button(f"{name}_back", "back", tr("Previous page"), lambda: self.turn(-1))
        self._next = icon_button(f"{name}_next", "forward", tr("Next page"), lambda: self.turn(1))
        self.setLayout(row(self._back, self._next, spacing=1))
        self.hide()

    def page(self, count: int, size: int) -> range:
        """Return the items on show, out of `count`, when a page has room for `size`."""
        first = min(self.first, max(count - 1, 0)) // size * size
        self._size, self._count = size, count
        self._back.setEnabled(first > 0)
        self._next.setEnabled(first + size < count)
        self.setVisible(count > size)
        return range(first, min(first + size, count))

    def turn(self, by: int) -> None:
        last = max(self._count - 1, 0)
        first = min(self.first, last) // self._size * self._size + by * self._size
        if 0 <= first <= last:
            self.first = first
            self.turned.emit()


def paged_title(title: str, page: range, count: int) -> str:
    if len(page) == count:
        return title
    return tr(
        "{title} ({first} to {last} of {count})",
        title=title,
        first=page.start + 1,
        last=page.stop,
        count=count,
    )
