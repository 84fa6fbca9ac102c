"""Controls tied to the store: each reads a value from the snapshot, and writes edits back."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QRadioButton,
    QSizePolicy,
    QSlider,
    QWidget,
)

from sigview.model.state.snapshot import Snapshot
from sigview.ui.state.store import Store
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import column, holder, named, row
from sigview.ui.widgets.number_box import NumberBox, ignore_stray_wheel

Getter = Callable[[Snapshot], Any]

_NOTCHES = 200
_UNSET = object()


class Field:
    """A widget, and the way to bring it up to date. It is touched only when its value changes."""

    def __init__(self, widget: QWidget, get: Getter, put: Callable[[Any], object]) -> None:
        self.widget, self.get, self._put = widget, get, put
        self.name, self.description = widget.objectName(), widget.accessibleName()
        self.slow = False  # whether `get` needs results, and so may have to run on the worker
        self.when: Getter | None = None  # for a field that comes and goes within its line
        self._value: Any = _UNSET

    def show(self, value: Any) -> None:
        if value != self._value:
            self._value = value
            with QSignalBlocker(self.widget):
                self._put(value)

    def edited(self, put: Callable[[Any], object], value: Any) -> None:
        """Pass on the user's change. What the widget shows is then no longer known."""
        self._value = _UNSET
        put(value)


class SliderRange(NamedTuple):
    """A slider's range. On a logarithmic one, `zero` gives the left end the value 0."""

    low: float
    high: float
    log: bool = False
    zero: bool = False

    def notch(self, value: float) -> int:
        low, high, at = (
            math.log(max(v, 1e-300)) if self.log else v for v in (self.low, self.high, value)
        )
        return round(_NOTCHES * min(max((at - low) / (high - low), 0), 1))

    def value(self, notch: int) -> float:
        share = notch / _NOTCHES
        if not self.log:
            return round(self.low + share * (self.high - self.low), 3)
        return (
            0.0
            if self.zero and not notch
            else float(f"{self.low * (self.high / self.low) ** share:.2g}")
        )


def number(
    store: Store,
    name: str,
    description: str,
    get: Getter,
    put: Callable[[Any], object],
    limits: tuple[float, float],
    slider_range: SliderRange | None = None,
    step: float | None = None,
    whole: bool = False,
    digits: int = 4,
) -> Field:
    """Make a typed field called `name` and, given a range, a slider called `<name>_slider`."""
    box = named(NumberBox(limits, step, whole), name, description)
    box.digits = digits
    box.setToolTip(description)
    slider = (
        named(QSlider(Qt.Orientation.Horizontal), f"{name}_slider", description)
        if slider_range
        else None
    )

    def show(value: float) -> None:
        with QSignalBlocker(box):
            box.setValue(value)
        if slider and slider_range and not slider.isSliderDown():
            with QSignalBlocker(slider):
                if _typed(slider_range.value(slider.value()), whole) != value:
                    slider.setValue(slider_range.notch(value))

    def changed(value: float) -> None:
        field.edited(put, _typed(value, whole))

    box.valueChanged.connect(changed)
    field = Field(box, get, show)
    if slider and slider_range:
        slider.setRange(0, _NOTCHES)
        slider.setSingleStep(
            _NOTCHES // int(slider_range.high - slider_range.low)
            if whole and not slider_range.log
            else 2
        )
        slider.valueChanged.connect(lambda notch: changed(slider_range.value(notch)))
        slider.sliderPressed.connect(store.begin_gesture)
        slider.sliderReleased.connect(store.end_gesture)
        ignore_stray_wheel(slider)
        box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        box.setFixedWidth(theme().px(76 if whole and limits[1] > 1e5 else 62))
        field.widget = holder(row(slider, box, spacing=6))
    return field


def _typed(value: float, whole: bool) -> float:
    return round(value) if whole else value


def check(name: str, text: str, get: Getter, put: Callable[[bool], object]) -> Field:
    box = named(QCheckBox(text), name, text)
    field = Field(box, get, box.setChecked)
    box.toggled.connect(partial(field.edited, put))
    return field


def radio_buttons(
    name: str, description: str, options: dict[str, str], get: Getter, put: Callable[[Any], object]
) -> Field:
    """Make a choice that is always in sight and takes one click. `options` gives each a text."""
    buttons = {
        key: named(QRadioButton(text), f"{name}_{key}", text) for key, text in options.items()
    }
    group = named(holder(column(*buttons.values(), spacing=0)), name, description)
    field = Field(group, get, lambda key: buttons[key].setChecked(True))
    for key, each in buttons.items():
        each.clicked.connect(lambda *_, key=key: field.edited(put, key))
    return field


def choice(
    name: str,
    description: str,
    options: Callable[[Snapshot], Sequence[tuple[Any, str]]],
    get: Getter,
    put: Callable[[Any], object],
    icons: Callable[[Any], QIcon] | None = None,
) -> Field:
    """`options` gives pairs of a value and its text."""
    box = combo(name, description)
    listed: list[tuple[Any, str]] = []

    def show(state: tuple[list[tuple[Any, str]], Any]) -> None:
        if state[0] != listed:
            listed[:] = state[0]
            box.clear()
            for value, text in listed:
                box.addItem(icons(value) if icons else QIcon(), text)
        box.setCurrentIndex(
            next((i for i, (value, _) in enumerate(listed) if value == state[1]), -1)
        )

    field = Field(box, lambda snapshot: (list(options(snapshot)), get(snapshot)), show)
    box.currentIndexChanged.connect(lambda index: field.edited(put, listed[index][0]))
    return field


def combo(name: str, description: str) -> QComboBox:
    box = named(QComboBox(), name, description)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(3)
    ignore_stray_wheel(box)
    return box
