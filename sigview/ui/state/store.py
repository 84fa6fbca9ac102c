"""The one place where the scene and the view state live. Every edit comes through here."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal
from PySide6.QtGui import QUndoStack

from sigview.messages import InputError
from sigview.model.cache import Cache
from sigview.model.editing import edits
from sigview.model.editing.blending import blend, can_blend
from sigview.model.lessons.document import Document, Words
from sigview.model.lessons.edit_session import EditSession
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import Layers, View, ViewState
from sigview.model.state.views import in_view
from sigview.ui.state.revision import Revision

_GLIDE_MS = 500
_UNDO_LIMIT = 500


class Store(QObject):
    changed = Signal()
    refused = Signal(InputError)  # an edit could not be made
    framed = Signal()  # plots should find their bearings afresh

    session: EditSession
    view: ViewState
    reveal: int  # how many of the step's reveals have been made
    answered: bool  # whether the answer to the step's question is on show
    snapshot: Snapshot  # what the panels show; in a glide, its scene lies between two steps'
    _left_views: dict[View, ViewState]

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.cache = Cache()
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_UNDO_LIMIT)
        self.gesture: object = None  # a token for the drag in progress
        self.touched = False  # whether the user has found something to drag yet
        self.presenting = False  # while it is set, changes to a lesson's scene are only play
        self.words_hidden = False
        self.draft: Document | None = None  # the document as the step editor would leave it
        self.opening = object()  # a token that changes whenever another document is opened

        self._glide_from: Scene | None = None
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self.announce)
        self._glide.finished.connect(self._land)
        self._arrive(EditSession.on(document))
        self.announce()

    @property
    def scene(self) -> Scene:
        return self.session.scene

    @property
    def words(self) -> Words:
        return self.session.step.words_at(self.reveal, self.answered)

    @property
    def ticket(self) -> object:
        """A background job takes this as it starts. Its result applies only while it is equal."""
        return self.opening, self.session.current.identity

    @property
    def in_motion(self) -> bool:
        """While this is true, axes hold still."""
        return self.gesture is not None or self.gliding

    @property
    def gliding(self) -> bool:
        return self._glide_from is not None

    @property
    def playing_around(self) -> bool:
        """While a lesson is being presented, changes to its scenes are not saved unless kept."""
        return self.presenting and self.session.is_lesson

    @property
    def on_detour(self) -> bool:
        """The lecturer has called up other panels, which the step's words are not about."""
        own = self.session.step.view
        stays = self.view.view == own.view and set(self.view.on_show) <= set(own.on_show)
        return self.playing_around and not stays

    # Edits to the scene and to the document can be undone.

    def edit(self, change: Callable[..., Scene], *arguments: Any, **keywords: Any) -> None:
        self.cache.use()
        try:
            scene = change(self.scene, *arguments, **keywords)
        except InputError as error:
            self.announce()  # The controls go back to the values in use.
            self.refused.emit(error)
            return
        if scene != self.scene:
            self.touched = True
            if scene.training.hand != self.scene.training.hand:
                self.view = replace(self.view, training_step=None)
            self.commit(self.session.with_scene(scene, self.playing_around))

    def set(self, **settings: Any) -> None:
        self.edit(edits.change, **settings)

    def commit(self, session: EditSession) -> None:
        self.history.push(Revision(self._revise, self.session, session, self.gesture))

    def begin_gesture(self) -> None:
        """Edits from now until `end_gesture` are one step of the undo history."""
        self.gesture = object()

    def end_gesture(self) -> None:
        self.gesture = None
        self.announce()

    # Edits to the view state are not undone.

    def look(self, **fields: Any) -> None:
        """Change fields of the view state. A name that it lacks is a TypeError."""
        self.view = replace(self.view, **fields)
        self.announce()

    def edit_layers(self, change: Callable[..., Layers], *arguments: Any) -> None:
        self.look(layers=change(self.view.layers, *arguments))

    def show_view(self, view: View) -> None:
        """Coming back to a view brings back its panels and layers. Asking again resets them."""
        self._left_views[self.view.view] = self.view
        state = in_view(view) if view == self.view.view else self._left_views.get(view)
        state = state or in_view(view)
        self.look(view=view, panels=state.panels, layers=state.layers, tool="point")

    def reframe(self) -> None:
        self.view = replace(self.view, zoom=None)
        self.framed.emit()
        self.announce()

    # These move through the document.

    def open(self, document: Document, index: int = 0) -> None:
        self.resume(EditSession.on(document, index))

    def resume(self, session: EditSession, reveal: int = 0) -> None:
        """Show another document, perhaps one that was put aside."""
        self.history.clear()
        self.opening, self.draft = object(), None
        self._arrive(session, reveal)
        self.announce()

    def go_to(self, index: int, reveal: int = 0) -> None:
        """Show another step of the document, gliding there if the two scenes allow."""
        if index == self.session.index or not 0 <= index < len(self.session.open_steps):
            return
        before = self.snapshot.scene
        self._arrive(replace(self.session, index=index), reveal)
        if can_blend(before, self.scene):
            self._glide.setCurrentTime(0)
            self._glide_from = before
            self._glide.start()
        self.announce()

    def show_reveal(self, reveal: int, answered: bool = False) -> None:
        """Change the layers and the words, and keep whatever has been dragged."""
        if reveal != self.reveal:
            seen = self.session.step.view_at(reveal)
            panels = self.view.panels if self.view.view == seen.view else seen.panels
            self.view = replace(self.view, view=seen.view, panels=panels, layers=seen.layers)
        self.reveal, self.answered = reveal, answered
        self.announce()

    def turn(self, by: int) -> bool:
        """End a detour, or go on or back by one turn. Return False at the document's end."""
        step, index = self.session.step, self.session.index + by
        if self.on_detour:
            own = step.view_at(self.reveal)
            self.look(view=own.view, panels=own.panels, layers=own.layers)
        elif 0 <= self.reveal + by <= len(step.reveals) and not (self.answered and by < 0):
            self.show_reveal(self.reveal + by)
        elif step.answer and self.answered == (by < 0):
            self.show_reveal(self.reveal, answered=by > 0)
        elif 0 <= index < len(self.session.open_steps):
            self.go_to(index, 0 if by > 0 else len(self.session.open_steps[index].step.reveals))
        else:
            return False
        return True

    def reset(self) -> None:
        if (session := self.session.reset(self.playing_around)) != self.session:
            self.commit(session)
        self._arrive(session, self.reveal)
        self.announce()

    def as_seen(self) -> EditSession:
        """Return the session with the view state recorded in its step, unless that is play."""
        if self.playing_around or self.session.current.played:
            return self.session
        return self.with_view_recorded()

    def with_view_recorded(self) -> EditSession:
        return self.session.with_step(self.session.step.seen_as(self.view, self.reveal))

    def announce(self) -> None:
        """Take a new snapshot, and have everything that shows the store look again."""
        scene = self.scene
        if self._glide_from is not None:
            scene = blend(self._glide_from, scene, self._glide.currentValue())
        self.view = _within(self.view, scene)
        self.snapshot = Snapshot(scene, self.view)
        self.cache.use()
        self.changed.emit()

    def _revise(self, session: EditSession) -> None:
        before, step = self.session, session.step
        if session.current.identity is not before.current.identity:
            self._arrive(session)
        elif (step.view, step.reveals) != (before.step.view, before.step.reveals):
            self.reveal = min(self.reveal, len(step.reveals))
            self.view = step.view_at(self.reveal)
        elif not _same_rows(before.scene, session.scene):
            self.view = replace(self.view, picked=None)
        self.session = session
        if _axis_names(session.scene) != _axis_names(before.scene):
            self.reframe()
        self._land()

    def _arrive(self, session: EditSession, reveal: int = 0) -> None:
        self._glide.stop()
        self._glide_from = self.gesture = None
        self.session, self.view = session, session.step.view_at(reveal)
        self.reveal, self.answered, self._left_views = reveal, False, {}
        self.framed.emit()

    def _land(self) -> None:
        self._glide.stop()
        self._glide_from = None
        self.announce()


def _within(view: ViewState, scene: Scene) -> ViewState:
    """An edit may have taken away the training step or the class that the view state names."""
    step, last_class = view.training_step, len(scene.classes) - 1
    if (step or 0) <= scene.training.steps and view.selected <= last_class:
        return view
    step = None if step is None else min(step, scene.training.steps)
    return replace(view, training_step=step, selected=min(view.selected, last_class))


def _axis_names(scene: Scene) -> list[str]:
    return [scene.data.names[axis] for axis in scene.plane_axes]


def _same_rows(one: Scene, other: Scene) -> bool:
    if isinstance(one.data, Generated) and isinstance(other.data, Generated):
        return one.data.samples == other.data.samples
    return one.data == other.data
