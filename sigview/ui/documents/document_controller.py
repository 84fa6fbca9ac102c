"""Looks after the user's work: saves it, and asks before it would be lost."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sigview.files.documents import storage as documents
from sigview.files.opening import origin_of
from sigview.model.document import Document, EditSession
from sigview.ui.documents.saving import choose_target, write_file
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style import preferences
from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs


class DocumentController(QObject):
    changed = Signal()  # its path, or whether it is saved
    said = Signal(str)

    def __init__(self, window: QWidget, store: Store, tasks: Tasks) -> None:
        super().__init__(window)
        self._window, self._store, self._tasks = window, store, tasks
        self.path: Path | None = None
        self._saved: object = store.work.document.unsaved_content

    @property
    def unsaved(self) -> bool:
        return self._store.work.document.unsaved_content != self._saved

    def adopt(self, document: Document, path: Path | None = None, safe: bool = True) -> None:
        """Show a document. It is `safe` if it could be had again without being saved."""
        self.path, self._saved = path, document.unsaved_content if safe else None
        self._store.open(document)
        self.changed.emit()

    def before_losing(
        self, proceed: Callable[[], object], otherwise: Callable[[], object] = lambda: None
    ) -> None:
        if not self.unsaved:
            proceed()
            return
        dialogs.ask(
            self._window,
            "unsaved_work",
            tr("Your points or notes are not saved. Save them first?"),
            ("save", tr("Save"), dialogs.Role.AcceptRole, lambda: self.save(proceed)),
            ("discard", tr("Discard"), dialogs.Role.DestructiveRole, proceed),
            ("cancel", tr("Cancel"), dialogs.Role.RejectRole, otherwise),
        )

    def suggestion(self, ending: str) -> Path:
        """A name for a file that is made from this work, beside whatever it came from."""
        origin = origin_of(self._store.scene)
        table = origin.source if origin and isinstance(origin.source, Path) else None
        if origin and origin.is_example:
            table = Path(origin.table.name)
        base = self.path or table or Path("scene")
        return base.with_name(base.stem + ending)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self.path:
            self.save_to(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        kinds = {documents.SUFFIX: tr("sigview document")}
        suggestion = self.suggestion(documents.SUFFIX)
        choose_target(
            self._window, tr("Save"), suggestion, kinds, lambda path: self.save_to(path, then)
        )

    def save_to(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        store = self._store
        before, document = store.work, store.as_seen().document

        def saved(_: None) -> None:
            if store.work == before:  # Reset now goes back to what is in the file
                store.work = EditSession.on(document, before.index)
            self.path, self._saved = path, document.unsaved_content
            preferences.add_recent_file(path)
            self.changed.emit()
            self.said.emit(tr("Saved {name}", name=path.name))
            then()

        def write(_: object) -> None:
            write_file(path, documents.encode(document))

        self._tasks.run(tr("Saving…"), write, saved, cancellable=False)
