"""A field for a number. What is typed is read rightly, or refused where it stands."""

import math
import re
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QDoubleSpinBox,
    QLineEdit,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from sigview.messages import InputError
from sigview.ui.style import numbers
from sigview.ui.style.language import say
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import plain_tip

_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_GROUPED = re.compile(
    r"(?P<whole>[+-]?[1-9]\d{0,2}(?P<mark>[,. '])\d{3}((?P=mark)\d{3})*)"
    r"((?!(?P=mark))[.,](?P<fraction>\d*))?"
)


def read_number(typed: str, whole: bool = False) -> float:
    """Read 1e-9, −1, 0,5, 1 000 or 1,234.5 in the same way under any locale."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().replace("−", "-").split())
    plain, grouped = _PLAIN.fullmatch(text), _GROUPED.fullmatch(text)
    if grouped and (whole or not plain):
        digits = grouped["whole"].replace(grouped["mark"], "")
        value = float(f"{digits}.{grouped['fraction'] or 0}")
    elif grouped and "," in text:
        raise InputError(
            "{typed} could mean two things. Type {large} or {small}.",
            typed=text,
            large=text.replace(",", ""),
            small=text.replace(",", ".").rstrip("0").rstrip("."),
        )
    elif plain and math.isfinite(float(text.replace(",", "."))):
        value = float(text.replace(",", "."))
    else:
        raise InputError("Type a number, such as 2.5 or 1e-3.")
    if whole and not value.is_integer():
        raise InputError("Type a whole number.")
    return value


class NumberBox(QDoubleSpinBox):
    """It shows significant digits. A refused text stays in the box, with the reason below it."""

    def __init__(self, limits: tuple[float, float], step: float | None, whole: bool) -> None:
        super().__init__()
        self._whole, self.digits = whole, 4
        self.refusal = ""  # This says why the typed text was not taken.
        self.setDecimals(0 if whole else 60)
        self.setRange(*limits)
        self.setSingleStep(step or 1)
        if step is None:
            self.setStepType(QAbstractSpinBox.StepType.AdaptiveDecimalStepType)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToPreviousValue)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(theme().px(54))
        self.lineEdit().textChanged.connect(self._withdraw_refusal)
        ignore_stray_wheel(self)

    def commit(self) -> bool:
        """Take the typed text as the value, or say why not and return False."""
        try:
            self._read(self.text())
        except InputError as error:
            self.refusal = say(error.message)
            self.lineEdit().setStyleSheet(f"color: {theme().red}")
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), plain_tip(self.refusal))
            return False
        self.interpretText()
        return True

    def _read(self, text: str) -> float:
        if text == self.textFromValue(self.value()):  # Passing through must not round the value.
            return self.value()
        value = read_number(text, self._whole)
        if not self.minimum() <= value <= self.maximum():
            low, high = map(self.textFromValue, (self.minimum(), self.maximum()))
            raise InputError("Type a number from {low} to {high}.", low=low, high=high)
        return value

    def _withdraw_refusal(self) -> None:
        if self.refusal:
            self.refusal = ""
            self.lineEdit().setStyleSheet("")

    def textFromValue(self, value: float) -> str:
        return f"{value:.0f}" if self._whole else numbers.short(value, self.digits)

    def valueFromText(self, text: str) -> float:
        try:
            return self._read(text)
        except InputError:
            return self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Every character is let in, since dropping one would turn 1/2 into 12."""
        return QValidator.State.Acceptable, text, position

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.commit():
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """A refused text gives way to the value in force, so the box never shows a false one."""
        self.commit()
        super().focusOutEvent(event)
        self._withdraw_refusal()  # Qt puts the value back without a signal.

    def event(self, event: QEvent) -> bool:
        """Letters are left to the window's shortcuts, unless a number is being typed."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            letter, typing = event.text().lower(), self.text() != self.textFromValue(self.value())
            if letter.isalpha() and letter != "e" and not typing:
                event.ignore()
                return False
        return super().event(event)


def commit_typed_value(window: QWidget) -> bool:
    """Take a value that was typed without Enter. Return False if its field refuses it."""
    field = window.focusWidget()
    if isinstance(field, NumberBox):
        return field.commit()
    if isinstance(field, QLineEdit) and field.isModified():
        field.editingFinished.emit()
    return True


class _WheelFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        stray = event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget)
        if stray and not watched.property("focus"):
            event.ignore()
            return True
        return False


def ignore_stray_wheel(widget: QWidget) -> None:
    """Scrolling the side bar must not change the values that pass under the pointer."""
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.installEventFilter(_WheelFilter(widget))
