"""A menu bar that knows each of its actions by name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from sigview.ui.widgets.basic import without_mnemonic


class MenuBar(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        self.named: dict[str, QAction] = {}

    def add(
        self, menu: QMenu, name: str, text: str, act: Callable[[], object], *keys: str
    ) -> QAction:
        action = QAction(without_mnemonic(text), self)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        self.named[name] = action
        return action

    def adding_to(self, menu: QMenu) -> Callable[..., QAction]:
        return partial(self.add, menu)
