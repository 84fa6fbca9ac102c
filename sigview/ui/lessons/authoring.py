"""The commands that write a lesson. Each records what is on screen, and each can be undone."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from sigview.model.lessons.document import MAX_REVEALS, MAX_STEPS, Reveal, Step
from sigview.model.lessons.edit_session import EditSession
from sigview.model.state.snapshot import Snapshot
from sigview.ui.lessons.step_editor import StepEditor
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs


class Authoring:
    def __init__(
        self, parent: QWidget, store: Store, controls: Callable[[Snapshot], dict[str, str]]
    ) -> None:
        """`controls` names the controls that a step could put on the stage."""
        self._parent, self._store, self._controls = parent, store, controls

    def add_step(self) -> None:
        """The scene as it stands becomes a new step."""
        store = self._store
        if len(store.session.open_steps) == MAX_STEPS:
            message = tr("A document has from 1 to {limit} steps.", limit=MAX_STEPS)
            dialogs.tell(self._parent, message)
            return

        def added(step: Step) -> EditSession:
            return store.session.add(replace(step, title=step.title or tr("Untitled step")))

        view = store.view
        if "derivation" not in view.on_show:  # The last step's would come along unseen.
            view = replace(view, derivation=())
        self._open_editor(tr("Add this scene as a step"), Step(store.scene).seen_as(view), 0, added)

    def edit_step(self) -> None:
        """What was dragged while presenting stays play, so that mending a word loses nothing."""
        seen = self._store.as_seen()
        seen = seen if seen.current.played else seen.keep()
        self._open_editor(tr("Edit this step"), seen.step, self._store.reveal, seen.with_step)

    def add_reveal(self) -> None:
        """The layers as they stand become the next reveal. The earlier ones keep theirs."""
        store = self._store
        step, place = store.session.step, store.reveal
        if len(step.reveals) == MAX_REVEALS:
            dialogs.tell(self._parent, tr("A step has at most {limit} reveals.", limit=MAX_REVEALS))
            return
        reveals = (*step.reveals[:place], Reveal(store.view.layers), *step.reveals[place:])
        step = replace(step, reveals=reveals)
        self._open_editor(tr("Add a reveal"), step, place + 1, store.session.with_step)

    def remove_reveal(self) -> None:
        store = self._store
        step, place = store.session.step, store.reveal
        if place:
            reveals = step.reveals[: place - 1] + step.reveals[place:]
            store.commit(store.session.with_step(replace(step, reveals=reveals)))
            store.show_reveal(place - 1)

    def keep(self) -> None:
        self._store.commit(self._store.with_view_recorded().keep())

    def move(self, by: int) -> None:
        self._store.commit(self._store.session.move(by))

    def remove_step(self) -> None:
        self._store.commit(self._store.session.remove())

    def _open_editor(
        self, heading: str, step: Step, reveal: int, revised: Callable[[Step], EditSession]
    ) -> None:
        store = self._store
        controls = self._controls(store.snapshot)
        editor = StepEditor(
            self._parent, heading, store.session.title, step, reveal, store.snapshot, controls
        )

        def outcome() -> EditSession:
            return revised(editor.step).titled(editor.lesson.text())

        def note_draft() -> None:
            store.draft = outcome().document  # Recovery keeps a copy of it.
            store.announce()

        def finish(accepted: int) -> None:
            store.draft = None
            if accepted:
                store.commit(outcome())
                store.show_reveal(reveal)
            store.announce()

        # In a box of text, Enter only starts a line.
        QShortcut(QKeySequence("Ctrl+Return"), editor).activated.connect(editor.accept)
        editor.edited.connect(note_draft)
        editor.finished.connect(finish)
