"""The one place where the scene lives. Every edit comes through here, and can be undone."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from sigview.geometry.frame import Frame
from sigview.model import edits
from sigview.model.document import PANELS, Document, EditSession, View
from sigview.model.drawing import Tool
from sigview.model.scene import Generated, Scene, Snapshot
from sigview.ui.widgets.guard import guarded

_GLIDE_MS = 500
_GLIDE_POINTS = 20_000
_UNDO_LIMIT = 500
_ALONG_SLICE = 0.62  # where its marker starts, from A to B


class Framing(NamedTuple):
    """The axes of the plane."""

    features: tuple[str, ...]
    equal_scales: bool
    home: Frame  # around the points
    seen: Frame  # after any panning and zooming


class Store(QObject):
    changed = Signal()
    framed = Signal()  # plots should find their bearings afresh

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.work = EditSession.on(document)
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_UNDO_LIMIT)
        self.gesture: object = None  # a token for the drag in progress
        self.touched = False  # whether the user has found something to drag yet

        # How the scene is being looked at. None of this is undone.
        self.view: View = self.work.step.view
        self.panels: tuple[str, ...] = self.work.step.panels
        self.step: int | None = None
        self.picked: int | None = None
        self.lit_bin: int | None = None
        self.tool: Tool = "point"
        self.selected = 1  # the class that is being shaped or drawn
        self.along_slice = _ALONG_SLICE
        self.revealed = False  # the answer to the step's question
        self.framing: Framing | None = None  # None until the plane has seen the points

        self._glide_from: Scene | None = None
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._announce)
        self._glide.finished.connect(self._land)
        self.snapshot = Snapshot(self.scene, self.view)

    @property
    def scene(self) -> Scene:
        return self.work.step.scene

    @property
    def on_show(self) -> tuple[str, ...]:
        """The names of the visible panels."""
        return self.panels or PANELS[self.view]

    @property
    def in_motion(self) -> bool:
        """While it is, axes hold still."""
        return self.gesture is not None or self.gliding

    @property
    def gliding(self) -> bool:
        return self._glide_from is not None

    def edit(self, change: Callable[..., Scene], *arguments: Any, **keywords: Any) -> None:
        scene = change(self.scene, *arguments, **keywords)
        if scene != self.scene:
            self.touched = True
            if scene.hand != self.scene.hand:
                self.step = None
            self.commit(self.work.with_step(scene=scene))

    def set(self, **fields: Any) -> None:
        self.edit(edits.change, **fields)

    def commit(self, work: EditSession) -> None:
        self.history.push(_Revision(self, self.work, work))

    def begin_gesture(self) -> None:
        """Edits from now until `end_gesture` are one step of the undo history."""
        self.gesture = object()

    def end_gesture(self) -> None:
        self.gesture = None
        self.changed.emit()

    def look(self, **ways: Any) -> None:
        for name, value in ways.items():
            setattr(self, name, value)
        self._announce()

    def reframe(self) -> None:
        self.framing = None
        self.framed.emit()

    def open(self, document: Document, index: int = 0) -> None:
        self.history.clear()
        self._arrive(EditSession.on(document, index))
        self._announce()

    def go_to(self, index: int) -> None:
        """Show another step of the document, gliding there if the two scenes allow."""
        if index == self.work.index or not 0 <= index < len(self.work.document.steps):
            return
        before = self.snapshot.scene
        self._arrive(replace(self.work, index=index))
        sizes = before.data.samples, self.scene.data.samples
        if before.subject == self.scene.subject and max(sizes) <= _GLIDE_POINTS:
            self._glide.setCurrentTime(0)
            self._glide_from = before
            self._glide.start()
        self._announce()

    def reset(self) -> None:
        if (work := self.work.reset()) != self.work:
            self.commit(work)
        self._arrive(work)
        self._announce()

    def as_seen(self) -> EditSession:
        """The work, with the view that is up recorded in its step."""
        return self.work.with_step(view=self.view, panels=self.panels)

    def revise(self, work: EditSession) -> None:
        """Only the undo history calls this."""
        if work.index != self.work.index:
            self._arrive(work)
        elif not _same_rows(self.scene, work.step.scene):
            self.picked = None
        self.work = work
        self._land()

    def _arrive(self, work: EditSession) -> None:
        self._glide.stop()
        self.work, self._glide_from, self.gesture = work, None, None
        self.view, self.panels, self.tool = work.step.view, work.step.panels, "point"
        self.step = self.picked = self.lit_bin = None
        self.along_slice, self.revealed = _ALONG_SLICE, False
        self.selected = 1
        self.reframe()

    def _land(self) -> None:
        self._glide.stop()
        self._glide_from = None
        self._announce()

    def _announce(self) -> None:
        scene = self.scene
        if self._glide_from is not None:
            scene = edits.blend(self._glide_from, scene, self._glide.currentValue())
        if self.step is not None:
            self.step = min(self.step, scene.steps)
        self.selected = min(self.selected, len(scene.classes) - 1)
        self.snapshot = Snapshot(scene, self.view, self.step, self.picked, self.lit_bin)
        self.changed.emit()


def _same_rows(one: Scene, other: Scene) -> bool:
    if isinstance(one.data, Generated) and isinstance(other.data, Generated):
        return one.data.samples == other.data.samples
    return one.data == other.data


class _Revision(QUndoCommand):
    def __init__(self, store: Store, before: EditSession, after: EditSession) -> None:
        super().__init__()
        self.store, self.before, self.after, self.gesture = store, before, after, store.gesture

    @guarded
    def redo(self) -> None:
        self.store.revise(self.after)

    @guarded
    def undo(self) -> None:
        self.store.revise(self.before)

    def id(self) -> int:
        return -1 if self.gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Revision) or other.gesture is not self.gesture:
            return False
        self.after = other.after
        return True
