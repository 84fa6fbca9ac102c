"""The side bar: the sections that matter to the view that is up."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from sigview.messages import InputError
from sigview.model.document import View
from sigview.model.scene import Snapshot
from sigview.ui.controls import classes, data, fitting, reading
from sigview.ui.controls.fields import Field
from sigview.ui.documents.opener import Opener
from sigview.ui.state.playback import Playback
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import column, holder

_SECTIONS: dict[View, tuple[str, ...]] = {
    "overview": ("data", "classes", "probe", "curve", "training", "model"),
    "functions": ("marker", "curve"),
    "likelihood": ("model", "hand", "training", "surface", "data", "classes"),
    "bayes": ("classes", "slice", "data", "model"),
    "softmax": ("probe", "classes", "data", "model"),
    "calibration": ("calibration", "model", "data", "classes", "training"),
}


class Sidebar(QScrollArea):
    def __init__(self, store: Store, playback: Playback, opener: Opener, tasks: Tasks) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("sidebar")
        self.store = store
        self.sections = {
            "data": data.data_section(store, opener),
            "classes": classes.classes_section(store),
            "model": fitting.model_section(store),
            "hand": fitting.hand_section(store, playback, tasks),
            "training": fitting.training_section(store, playback),
            "surface": fitting.surface_section(store),
            "probe": reading.probe_section(store),
            "marker": reading.marker_section(store),
            "curve": reading.curve_section(store),
            "slice": reading.slice_section(store),
            "calibration": reading.calibration_section(store, tasks),
        }
        self._column = column(*self.sections.values(), None, spacing=5)
        self._column.setContentsMargins(10, 0, 8, 6)
        self._content = holder(self._column)
        self._content.setFixedWidth(theme().px(246))
        self.setWidget(self._content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(theme().px(246) + 8)
        self._view: View | None = None
        store.changed.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        if self.store.view != self._view:
            self._view = self.store.view
            self._arrange(_SECTIONS[self._view])
        # Scripts may set a mean in any view, so that section is always kept true.
        for name in {*_SECTIONS[self.store.view], "classes"}:
            self.sections[name].sync(self.store.snapshot)

    def _arrange(self, names: tuple[str, ...]) -> None:
        for name, section in self.sections.items():
            section.setVisible(name in names)
        for place, name in enumerate(names):
            self._column.removeWidget(self.sections[name])
            self._column.insertWidget(place, self.sections[name])
        self.verticalScrollBar().setValue(0)

    def tab_stops(self) -> list[QWidget]:
        sections = (self.sections[name] for name in _SECTIONS[self.store.view])
        return [widget for section in sections for widget in section.findChildren(QWidget)]

    def effort(self, snapshot: Snapshot) -> int:
        return 1

    def job(self, snapshot: Snapshot) -> Callable[[], dict[Field, Any]]:
        """A few fields show results, such as the safe learning rate."""
        sections = (self.sections[name] for name in _SECTIONS[self.store.view])
        wanted = [field for section in sections for field in section.slow_fields()]

        def values() -> dict[Field, Any]:
            found = {}
            for field in wanted:
                with suppress(InputError):  # the panels say what is wrong
                    found[field] = field.get(snapshot)
            return found

        return values

    def deliver(self, snapshot: Snapshot, facts: dict[Field, Any]) -> None:
        if snapshot == self.store.snapshot:
            for field, value in facts.items():
                field.show(value)

    def catching_up(self, behind: bool) -> None:
        pass
