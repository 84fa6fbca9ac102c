"""Drop-down boxes whose menus are filled as they open, since a table may have many columns."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QWidget

from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import named, plain_tip, without_mnemonic
from sigview.ui.widgets.number_box import ignore_stray_wheel

Fill = Callable[[QMenu], object]

_ENTRY_WIDTH = 320
_ARROW_WIDTH = 30


class MenuBox(QComboBox):
    """It looks like any other choice, but its menu can have headings and submenus."""

    def __init__(self, name: str, description: str, fill: Fill) -> None:
        super().__init__()
        named(self, name, description)
        self._fill, self.text = fill, ""
        self.addItem("")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        ignore_stray_wheel(self)

    def show_text(self, text: str) -> None:
        self.text = text
        self.setItemText(0, theme().elided(text, self.width() - theme().px(_ARROW_WIDTH), 13))
        self.setToolTip(plain_tip(f"{self.accessibleName()}\n{text}"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_text(self.text)

    def showPopup(self) -> None:
        pop_up(self, self.rect().bottomLeft(), self._fill)


def pop_up(parent: QWidget, at: QPoint, fill: Fill) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    menu.popup(parent.mapToGlobal(at))


def add_entry(
    menu: QMenu, text: str, action: Callable[[], object], chosen: bool | None = None
) -> None:
    entry = menu.addAction(_menu_text(text))
    entry.setCheckable(chosen is not None)
    entry.setChecked(bool(chosen))
    entry.triggered.connect(lambda: action())


def add_heading(menu: QMenu, text: str) -> None:
    menu.addSeparator()
    menu.addAction(_menu_text(text)).setEnabled(False)


def add_submenu(menu: QMenu, text: str, fill: Fill) -> None:
    submenu = menu.addMenu(_menu_text(text))
    submenu.aboutToShow.connect(lambda: submenu.isEmpty() and fill(submenu))


def _menu_text(text: str) -> str:
    return without_mnemonic(theme().elided(text, theme().px(_ENTRY_WIDTH)))
