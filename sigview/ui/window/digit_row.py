"""Shortcuts on the digit row, for layouts such as AZERTY, on which it types no digits."""

import sys
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit

# These are the native codes of the keys that are 1, 2, …, 9 and 0 on an American keyboard.
CODES = {
    "win32": tuple(range(2, 12)),
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
}.get(sys.platform, tuple(range(10, 20)))
_DIGIT_OF = dict(zip(CODES, "1234567890", strict=True))
_TEXT_FIELDS = (QLineEdit, QAbstractSpinBox, QPlainTextEdit)


class DigitRow(QObject):
    """Installed on a native window, it takes these keys by their place, whatever they type."""

    def __init__(self, actions: Callable[[], Iterable[QAction]], parent: QObject) -> None:
        super().__init__(parent)
        self._actions = actions

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (action := self._action_for(event)):
            return False
        event.accept()  # This keeps the shortcut of the typed character from firing.
        if event.type() == QEvent.Type.KeyPress:
            action.trigger()
        return True

    def _action_for(self, event: QKeyEvent) -> QAction | None:
        code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
        if (digit := _DIGIT_OF.get(code)) is None or event.key() == ord(digit):
            return None
        held = event.modifiers()
        if not held and isinstance(QApplication.focusWidget(), _TEXT_FIELDS):
            return None
        keys = QKeySequence(QKeyCombination(held, Qt.Key(ord(digit))))
        return next((action for action in self._actions() if keys in action.shortcuts()), None)
