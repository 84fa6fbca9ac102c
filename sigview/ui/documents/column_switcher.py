"""Putting other columns or rows of a table in the scene. It is an edit, so it can be undone."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sigview.files.opening import Opened
from sigview.messages import InputError
from sigview.model.analysis.outline import outline
from sigview.model.analysis.points import classes_in_table, load, selected
from sigview.model.editing import edits
from sigview.model.state.data import Loaded
from sigview.model.state.scene import Scene
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Task, Tasks
from sigview.ui.style.language import say, tr
from sigview.ui.widgets import dialogs


class ColumnSwitcher:
    def __init__(self, window: QWidget, store: Store, tasks: Tasks) -> None:
        self._window, self._store, self._tasks = window, store, tasks
        self._asked: tuple[Task, Selection] | None = None

    @property
    def selection(self) -> Selection:
        """This is the selection last asked for. Build on it, so that quick changes add up."""
        if self._asked and self._asked[0] in self._tasks.pending:
            return self._asked[1]
        return _loaded(self._store.scene).selection

    def switch(self, selection: Selection, positive: str | None = None) -> None:
        """Without a `positive` class, the present one stays if it is still there."""
        self._select(_loaded(self._store.scene).source, selection, positive)

    def use(self, opened: Opened) -> None:
        """Take the table as the import dialog has read it again."""
        positive = opened.selected.dataset.classes[opened.positive]
        self._select(opened.source, opened.selection, positive)

    def _select(self, source: Source, selection: Selection, positive: str | None) -> None:
        scene = self._store.scene

        def job(_: object) -> tuple[Loaded, int]:
            data, wanted = load(source, selection), positive
            outline(data)  # Now it is cached, and the edit need not pass over the points.
            if wanted is None and selection.label == (old := _loaded(scene)).selection.label:
                wanted = dict(enumerate(classes_in_table(old))).get(scene.positive)
            known = wanted if wanted in data.classes else None
            return data, selected(source, selection).positive(known)

        self._tasks.cancel("step")
        task = self._tasks.run(
            tr("Opening…"), job, lambda found: self._confirm(scene, *found), self._refuse
        )
        self._asked = task, selection

    def _refuse(self, error: InputError) -> None:
        self._store.announce()  # The controls go back to the columns in use.
        dialogs.tell(self._window, say(error.message))

    def _confirm(self, asked_in: Scene, data: Loaded, positive: int) -> None:
        now = self._store.scene.data
        if not isinstance(now, Loaded) or now.source is not _loaded(asked_in).source:
            return  # Undo has taken the table away meanwhile.
        apply = partial(self._apply, data, positive)
        if not now.changes:
            apply()
            return
        dialogs.ask(
            self._window,
            "unsaved_work",
            tr("Your changes to the points do not carry over to other columns. Go on?"),
            ("cancel", tr("Cancel"), dialogs.Role.RejectRole, self._store.announce),
            ("discard", tr("Discard"), dialogs.Role.DestructiveRole, apply),
        )

    def _apply(self, data: Loaded, positive: int) -> None:
        self._store.end_gesture()
        self._store.look(training_step=None, picked=None)
        self._store.edit(edits.with_columns, data, positive)
        self._store.reframe()


def _loaded(scene: Scene) -> Loaded:
    assert isinstance(scene.data, Loaded)
    return scene.data
