"""The window's commands that make pictures: figures, slides and animations."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from sigview.files.exports.figure_formats import FIGURE_SUFFIXES
from sigview.model.lessons.document import Document, Step
from sigview.ui.export import devices, figures, separate
from sigview.ui.export.destination import Destination
from sigview.ui.export.size_dialog import ask_size
from sigview.ui.export.stage import staged
from sigview.ui.panel_parts.pager import Pager
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.state.store import Store
from sigview.ui.style.language import language, tr
from sigview.ui.views.panel_grid import PanelGrid
from sigview.ui.widgets import dialogs

_LEAST_ROOM = QSize(160, 120)  # A panel that has not been laid out has no size at all.


class PictureExporter:
    def __init__(
        self, window: QWidget, store: Store, destination: Destination, settle: Callable[[], None]
    ) -> None:
        """`settle` returns once the panels are exact."""
        self._window, self._store = window, store
        self._destination, self._settle = destination, settle

    def copy_figure(self, widget: QWidget) -> None:
        """The widget is one panel, or the grid of them."""

        def copy() -> None:
            with self._figure_of(widget) as (drawing, _):
                self._destination.copy(devices.image_of(drawing, drawing.extent * 2))

        self._destination.when_as_asked(copy)

    def export_figure(self, widget: QWidget) -> None:
        def chosen(path: Path) -> None:
            if path.suffix.lower() == ".png":
                shape = figures.with_footnote(self._store.snapshot, widget.size())
                ask_size(self._window, shape, partial(self.write_figure, widget, path))
            else:
                self.write_figure(widget, path)

        kinds = {suffix: suffix[1:].upper() for suffix in FIGURE_SUFFIXES}
        name = widget.name if isinstance(widget, Panel) else self._store.view.view
        self._destination.choose(tr("Export figure"), f"_{name}", kinds, chosen)

    def write_figure(self, widget: QWidget, path: Path, size: QSize | None = None) -> None:
        with self._figure_of(widget) as (drawing, title):
            size = drawing.size_at(size.width()) if size else drawing.extent
            if path.suffix.lower() == ".png":
                image = devices.image_of(drawing, size)
                self._destination.write(path, lambda _: devices.png_of(image))
            else:
                content = devices.file_of(drawing, path.suffix.lower(), size, title)
                self._destination.write(path, lambda _: content)

    def export_slides(self) -> None:
        title = tr("Export slides")
        self._with_or_without_answers(partial(self._render, title, "_slides", ".pdf", "--slides"))

    def export_lesson_animation(self) -> None:
        render = partial(self._render, tr("Export animation"), "_steps", ".gif", "--animate=lesson")
        self._with_or_without_answers(render)

    def export_training_animation(self) -> None:
        def chosen(path: Path) -> None:
            self._write(path, Document((self._step_on_show(),)), "--animate=training")

        self._destination.choose(tr("Export animation"), "_training", {".gif": "GIF"}, chosen)

    def _with_or_without_answers(self, render: Callable[..., None]) -> None:
        if not any(step.answer for step in self._store.session.document.steps):
            render()
            return
        role = dialogs.Role
        dialogs.ask(
            self._window,
            "answers",
            tr("Should the answers to the questions be included?"),
            ("without_answers", tr("Without answers"), role.AcceptRole, render),
            ("with_answers", tr("With answers"), role.AcceptRole, partial(render, "--answers")),
            ("cancel", tr("Cancel"), role.RejectRole, lambda: None),
        )

    def _render(self, title: str, ending: str, suffix: str, *options: str) -> None:
        def chosen(path: Path) -> None:
            self._write(path, self._store.as_seen().document, *options)

        self._destination.choose(title, ending, {suffix: suffix[1:].upper()}, chosen)

    def _write(self, path: Path, document: Document, *options: str) -> None:
        make = partial(separate.render, document, [*options, f"--lang={language()}"], path.suffix)
        self._destination.write(path, make, long=True)

    def _step_on_show(self) -> Step:
        return Step(self._store.scene, replace(self._store.view, tool="point"))

    @contextmanager
    def _figure_of(self, widget: QWidget) -> Iterator[tuple[devices.Drawing, str]]:
        """Yield the figure and its title. It is laid out afresh, with room for all of its text."""
        self._settle()
        room = widget.size().expandedTo(_LEAST_ROOM)
        alone = (widget.name,) if isinstance(widget, Panel) else ()
        splitters = widget.sizes if isinstance(widget, PanelGrid) else None
        step = self._step_on_show()
        step = replace(step, view=replace(step.view, panels=alone or step.view.panels))
        with staged(step, self._store.cache, splitters) as stage:
            _turn_to_same_pages(stage.grid, widget)
            drawing = figures.figure(stage, figures.with_footnote(stage.store.snapshot, room))
            yield drawing, figures.title_of(stage)


def _turn_to_same_pages(grid: PanelGrid, widget: QWidget) -> None:
    """A long table's page is not part of the view state, but a figure should show the same one."""
    seen = widget.shown if isinstance(widget, PanelGrid) else [widget]
    for own, other in zip(grid.shown, seen, strict=True):
        for pager, model in zip(own.findChildren(Pager), other.findChildren(Pager), strict=True):
            pager.first = model.first
