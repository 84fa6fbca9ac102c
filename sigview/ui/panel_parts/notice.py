"""A few words above a plot, with one thing to do about them."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import chip, label, row


class Notice(QFrame):
    def __init__(self, store: Store, name: str) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._store = store
        self.words = label(wrap=True)
        self._action: Callable[[], object] = lambda: None
        self.button = chip(f"{name}_remedy", tr("OK"), lambda: self._action())
        layout = row(self.words, self.button, spacing=8)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 2, 6, 2)
        self.setLayout(layout)
        self.hide()

    def tell(
        self, text: str = "", remedy: str = "", action: Callable[[], object] = lambda: None
    ) -> None:
        """No text hides it. It waits for the end of a drag, because it moves the axes."""
        if self._store.in_motion or text == self.words.text():
            return
        self._action = action
        self.words.setText(text)
        if remedy:
            self.button.setText(remedy)
            self.button.setAccessibleName(remedy)
        self.button.setVisible(bool(remedy))
        self.setVisible(bool(text))
