"""A titled group of controls in the side bar, which can be folded away."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QToolButton, QWidget

from sigview.model.editing import edits
from sigview.model.state.data import Generated
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS
from sigview.ui.controls import fields
from sigview.ui.controls.fields import Field, SliderRange
from sigview.ui.documents.opener import Opener
from sigview.ui.state.playback import Playback
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.icons import icon
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import column, holder, label, named, row

Condition = Callable[[Snapshot], object]
Part = str | Field | QWidget

TITLE_WIDTH = 78


class Services(NamedTuple):
    """These are the parts of a window that controls act on."""

    store: Store
    playback: Playback
    tasks: Tasks
    opener: Opener


def always(snapshot: Snapshot) -> bool:
    return True


def generated(snapshot: Snapshot) -> bool:
    return isinstance(snapshot.scene.data, Generated)


def loaded(snapshot: Snapshot) -> bool:
    return not generated(snapshot)


def planar(snapshot: Snapshot) -> bool:
    return snapshot.scene.width == 2


def showing(*panels: str) -> Condition:
    """Return a condition that holds while any of these panels is on show."""
    return lambda snapshot: any(panel in snapshot.view.on_show for panel in panels)


class Line:
    """One row of controls. A lesson's step can put it on the stage, by its name."""

    def __init__(self, name: str, when: Condition, make: Callable[[], Sequence[Part | None]]):
        self.name, self.when, self._make = name, when, make
        self.widget = holder(row())
        self.title = ""
        self.title_widget: QWidget | None = None
        self.shown: bool | None = None
        self.fields: list[Field] = []

    def fill(self) -> None:
        layout = self.widget.layout()
        assert isinstance(layout, QBoxLayout)
        for place, part in enumerate(() if layout.count() else self._make()):
            if part is None:
                continue
            widget = label(part, wrap=True) if isinstance(part, str) else _widget_of(part)
            if isinstance(part, Field):
                self.fields.append(part)
            if place == 0:
                self.title_widget = widget
                widget.setFixedWidth(theme().px(TITLE_WIDTH))
            layout.addWidget(widget, int(place > 0))
            self.title = self.title or _title_of(part)

    def sync(self, snapshot: Snapshot) -> None:
        wanted = bool(self.when(snapshot))
        if wanted != self.shown:
            self.shown = wanted
            if wanted:
                self.fill()
            self.widget.setVisible(wanted)
        for field in self.fields if wanted else ():
            present = field.when is None or bool(field.when(snapshot))
            if field.when and present == field.widget.isHidden():
                field.widget.setVisible(present)
            if present and not field.slow:
                field.show(field.get(snapshot))

    def slow_fields(self) -> list[Field]:
        return [f for f in self.fields if self.shown and f.slow and not f.widget.isHidden()]


def _widget_of(part: Field | QWidget) -> QWidget:
    return part.widget if isinstance(part, Field) else part


def _title_of(part: Part) -> str:
    if isinstance(part, str):
        return part
    return part.description if isinstance(part, Field) else part.accessibleName()


def _name_of(part: Part | None) -> str:
    if isinstance(part, Field):
        return part.name
    return part.objectName() if isinstance(part, QWidget) else ""


class Section(QWidget):
    """Each line has a condition. Only while that holds is it shown, and are its values read."""

    def __init__(
        self, store: Store, name: str, title: str, when: Condition = always,
        needs: Condition = always,
    ) -> None:  # fmt: skip
        """It is offered `when` it is of use. Even on the stage, its lines have their `needs`."""
        super().__init__()
        self.store, self.name, self.title, self._needs = store, name, title, needs
        self.when: Condition = lambda snapshot: needs(snapshot) and when(snapshot)
        self.lines: list[Line] = []
        self.heading = named(QToolButton(), f"section_{name}", title)
        self.heading.setText(title)
        self.heading.setCheckable(True)
        self.heading.setProperty("role", "heading")
        self.heading.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.heading.setIconSize(QSize(theme().px(12), theme().px(12)))
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.heading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.body = column(spacing=3)
        self._content = holder(self.body)
        self._content.setContentsMargins(0, 0, 0, theme().px(6))
        self.unfolded: bool | None = None
        self.setLayout(column(self.heading, self._content, spacing=1))

    def add(self, *parts: Part | None, when: Condition = always) -> None:
        """The first part is the line's title, or None. The line takes its first control's name."""
        name = next(filter(None, map(_name_of, parts)), "")
        self.add_lazily(name, lambda: parts, when).fill()

    def add_lazily(
        self, name: str, make: Callable[[], Sequence[Part | None]], when: Condition
    ) -> Line:
        """Add a line that is seldom needed. Its widgets are made when it is first shown."""
        line = Line(name, lambda snapshot: self._needs(snapshot) and when(snapshot), make)
        self.lines.append(line)
        self.body.addWidget(line.widget)
        return line

    def unfold(self, unfolded: bool) -> None:
        if unfolded != self.unfolded:
            self.unfolded = unfolded
            self._content.setVisible(unfolded)
            self.heading.setIcon(icon("down" if unfolded else "forward"))
            self.heading.setChecked(unfolded)

    def setting(
        self, name: str, description: str, slider: SliderRange | None = None, **options: Any
    ) -> Field:
        """Make a field for the scene's number of this name."""
        return fields.number(
            self.store,
            name,
            description,
            lambda snapshot: edits.setting(snapshot.scene, name),
            lambda value: self.store.set(**{name: value}),
            LIMITS[name],
            slider,
            **options,
        )

    def option(self, name: str, description: str, options: dict[Any, str]) -> Field:
        """Make a choice for the scene's setting of this name."""
        return fields.choice(
            name,
            description,
            lambda snapshot: list(options.items()),
            lambda snapshot: edits.setting(snapshot.scene, name),
            lambda value: self.store.set(**{name: value}),
        )


def slow(field: Field) -> Field:
    """Mark a field whose value needs results, and so may have to be found on the worker."""
    field.slow = True
    return field


def only_when(field: Field, condition: Condition) -> Field:
    """Make a field come and go within its line."""
    field.when = condition
    return field


def enabled_when(widget: QWidget, condition: Condition) -> Field:
    return Field(widget, lambda snapshot: bool(condition(snapshot)), widget.setEnabled)
