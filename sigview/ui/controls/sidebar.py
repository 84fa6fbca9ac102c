"""The side bar opens on the few sections that the view is about, and folds the rest away."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from sigview.messages import InputError
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import View
from sigview.ui.controls import (
    bayes,
    calibration,
    classes,
    columns,
    curve,
    drawing,
    model,
    probe,
    rivals,
    training,
)
from sigview.ui.controls.fields import Field
from sigview.ui.controls.section import Line, Section, Services
from sigview.ui.controls.stage_controls import StageControls
from sigview.ui.controls.welcome import Welcome
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import column, holder

_WIDTH = 246

# Folded sections stand in this order.
_SECTIONS: tuple[Callable[[Services], Section], ...] = (
    columns.columns_section,
    classes.classes_section,
    classes.shape_section,
    classes.sample_section,
    model.model_section,
    probe.probe_section,
    curve.marker_section,
    curve.curve_section,
    model.hand_section,
    training.training_section,
    training.surface_section,
    bayes.slice_section,
    bayes.softmax_section,
    calibration.calibration_section,
    rivals.rivals_section,
    rivals.noise_section,
    drawing.drawing_section,
)
_UNFOLDED: dict[View, tuple[str, ...]] = {
    "overview": ("columns", "classes"),
    "functions": ("marker", "curve"),
    "likelihood": ("hand", "training"),
    "bayes": ("classes", "shape"),
    "softmax": ("classes", "softmax"),
    "calibration": ("calibration",),
    "model": ("columns", "model"),
    "rivals": ("rivals", "noise"),
}


class Sidebar(QScrollArea):
    rearranged = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("sidebar")
        self.store = services.store
        self.sections = {made.name: made for made in (make(services) for make in _SECTIONS)}
        self.stage_controls = StageControls(list(self.sections.values()))
        self.slow_fields = SlowFields(self)
        self._welcome = Welcome(services, self)
        self._column = column(self._welcome, *self.sections.values(), None, spacing=3)
        self._column.setContentsMargins(8, 0, 6, 6)
        content = holder(self._column)
        content.setFixedWidth(theme().px(_WIDTH))
        self.setWidget(content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(theme().px(_WIDTH) + 8)
        self._view: View | None = None
        self._toggled: set[tuple[View, str]] = set()  # what the user has folded or unfolded
        self._on_show: list[Section] = []
        for section in self.sections.values():
            section.heading.clicked.connect(partial(self.toggle, section.name))
        self.store.changed.connect(self._sync)
        self._sync()

    @property
    def lines_on_show(self) -> list[Line]:
        unfolded = (section for section in self._on_show if section.unfolded)
        lines = [line for section in unfolded for line in section.lines]
        return [*dict.fromkeys([*lines, *self.stage_controls.lines])]

    def toggle(self, name: str, *_: object) -> None:
        self._toggled ^= {(self.store.view.view, name)}
        self.store.announce()  # Folded controls were not kept up to date.

    def tab_stops(self) -> list[QWidget]:
        parts = self._welcome, *self._on_show
        return [widget for part in parts for widget in part.findChildren(QWidget)]

    def _sync(self) -> None:
        snapshot, view = self.store.snapshot, self.store.view.view
        names = dict.fromkeys([*_UNFOLDED[view], *self.sections])
        wanted = [s for s in map(self.sections.get, names) if s and s.when(snapshot)]
        if (view, wanted) != (self._view, self._on_show):
            self._arrange(view, wanted)
        for section in wanted:
            usually = section.name in _UNFOLDED[view]
            section.unfold(usually != ((view, section.name) in self._toggled))
        self.stage_controls.show_lines(self.store.session.step.controls)
        # Scripts may set a mean in any view, so that section is always kept true.
        for line in {*self.lines_on_show, *self.sections["classes"].lines}:
            line.sync(snapshot)

    def _arrange(self, view: View, wanted: list[Section]) -> None:
        for section in self.sections.values():
            section.setVisible(section in wanted)
        for place, section in enumerate(wanted, 1):
            self._column.removeWidget(section)
            self._column.insertWidget(place, section)
        if view != self._view:
            self.verticalScrollBar().setValue(0)
        self._view, self._on_show = view, wanted
        self.rearranged.emit()


class SlowFields:
    """A few fields show results, such as the safe rate. The scheduler serves them as one."""

    def __init__(self, sidebar: Sidebar) -> None:
        self._sidebar = sidebar

    def isVisible(self) -> bool:
        return True  # Some may be on the stage while the side bar is hidden.

    def effort(self, snapshot: Snapshot) -> int:
        return int(bool(self._fields()))

    def job(self, snapshot: Snapshot) -> Callable[[], dict[Field, Any]]:
        wanted = self._fields()

        def values() -> dict[Field, Any]:
            found = {}
            for field in wanted:
                with suppress(InputError):  # The panels say what is wrong.
                    found[field] = field.get(snapshot)
            return found

        return values

    def deliver(self, snapshot: Snapshot, data: dict[Field, Any]) -> None:
        if snapshot == self._sidebar.store.snapshot:
            for field, value in data.items():
                field.show(value)

    def catching_up(self, behind: bool) -> None:
        pass

    def _fields(self) -> list[Field]:
        return [field for line in self._sidebar.lines_on_show for field in line.slow_fields()]
