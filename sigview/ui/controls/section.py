"""A titled group of controls in the side bar."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QWidget

from sigview.model import edits
from sigview.model.scene import LIMITS, Generated, Overlay, Snapshot
from sigview.ui.controls import fields
from sigview.ui.controls.fields import Field, Getter, SliderRange
from sigview.ui.state.store import Store
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import column, holder, label, row

Condition = Callable[[Snapshot], object]
Part = str | Field | QWidget


def always(snapshot: Snapshot) -> bool:
    return True


def generated(snapshot: Snapshot) -> bool:
    return isinstance(snapshot.scene.data, Generated)


def generator(snapshot: Snapshot) -> Generated:
    assert isinstance(snapshot.scene.data, Generated)
    return snapshot.scene.data


def loaded(snapshot: Snapshot) -> bool:
    return not generated(snapshot)


def planar(snapshot: Snapshot) -> bool:
    return snapshot.scene.dimensions == 2


class Line:
    def __init__(
        self, widget: QWidget, when: Condition, make: Callable[[], Sequence[Part | None]]
    ) -> None:
        self.widget, self.when = widget, when
        self.shown: bool | None = None
        self.fields: list[Field] = []
        self._make = make

    def fill(self) -> None:
        layout = self.widget.layout()
        assert isinstance(layout, QBoxLayout)
        for place, part in enumerate(() if layout.count() else self._make()):
            if part is None:
                continue
            if isinstance(part, Field):
                self.fields.append(part)
                part = part.widget
            widget = label(part, wrap=True) if isinstance(part, str) else part
            if place == 0:
                widget.setFixedWidth(theme().px(78))
            layout.addWidget(widget, int(place > 0))


class Section(QWidget):
    """Each line has a condition. Only while that holds is it shown, and its values read."""

    def __init__(self, store: Store, title: str) -> None:
        super().__init__()
        self.store = store
        self.lines: list[Line] = []
        self._column: QBoxLayout = column(label(title, "heading"), spacing=3)
        self.setLayout(self._column)

    def add(self, *parts: Part | None, when: Condition = always) -> None:
        """The first part is the line's title, or None for a line that is all controls."""
        self.add_lazily(lambda: parts, when, eager=True)

    def add_lazily(
        self, make: Callable[[], Sequence[Part | None]], when: Condition, eager: bool
    ) -> None:
        """For a line that is seldom needed: its widgets are made when it is first shown."""
        line = Line(holder(row()), when, make)
        self.lines.append(line)
        self._column.addWidget(line.widget)
        if eager:
            line.fill()

    def sync(self, snapshot: Snapshot) -> None:
        for line in self.lines:
            wanted = bool(line.when(snapshot))
            if wanted != line.shown:
                line.shown = wanted
                if wanted:
                    line.fill()
                line.widget.setVisible(wanted)
            for field in line.fields if wanted else ():
                present = field.when is None or bool(field.when(snapshot))
                if field.when and present == field.widget.isHidden():
                    field.widget.setVisible(present)
                if present and not field.slow:
                    field.show(field.get(snapshot))

    def slow_fields(self) -> list[Field]:
        shown = (field for line in self.lines if line.shown for field in line.fields)
        return [field for field in shown if field.slow and not field.widget.isHidden()]

    def setting(
        self, name: str, description: str, travel: SliderRange | None = None, **options: Any
    ) -> Field:
        """A number that is a field of the scene, under the same name."""
        return fields.number(
            self.store,
            name,
            description,
            lambda snapshot: getattr(snapshot.scene, name),
            lambda value: self.store.set(**{name: value}),
            LIMITS[name],
            travel,
            **options,
        )

    def overlay(self, name: Overlay, text: str) -> Field:
        return fields.check(
            f"show_{name}",
            text,
            lambda snapshot: name in snapshot.scene.overlays,
            lambda on: self.store.edit(edits.toggle, name, on),
        )


def slow(field: Field) -> Field:
    field.slow = True
    return field


def live_label(get: Getter, role: str = "", wrap: bool = True) -> Field:
    widget = label(role=role, wrap=wrap)
    return Field(widget, get, widget.setText)


def only_when(field: Field, condition: Condition) -> Field:
    """A field that comes and goes within its line."""
    field.when = condition
    return field


def enabled_when(widget: QWidget, condition: Condition) -> Field:
    return Field(widget, lambda snapshot: bool(condition(snapshot)), widget.setEnabled)
