"""Looks after the user's work: saves it, and asks before it would be lost."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sigview.files.assets import ASSETS
from sigview.files.documents import storage
from sigview.files.documents.document_file import ChangedOnDiskError, DocumentFile
from sigview.messages import InputError
from sigview.model.lessons.document import Document
from sigview.model.lessons.edit_session import EditSession
from sigview.model.state.data import Loaded
from sigview.ui.documents.file_dialogs import choose_target
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style import preferences
from sigview.ui.style.language import say, tr
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.number_box import commit_typed_value

Action = Callable[[], object]


def _nothing() -> None:
    pass


class PutAside(NamedTuple):
    """This is all that it takes to come back to a document as it was left."""

    session: EditSession
    reveal: int
    file: DocumentFile | None
    saved: EditSession | None


class DocumentController(QObject):
    changed = Signal()  # The path has changed, or whether the work is saved.
    said = Signal(str)

    def __init__(self, window: QWidget, store: Store, tasks: Tasks) -> None:
        super().__init__(window)
        self._window, self._store, self._tasks = window, store, tasks
        self._file: DocumentFile | None = None
        self._saved: EditSession | None = store.session  # None if it cannot be had again

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def unsaved(self) -> bool:
        """In a document with a file every change counts. Elsewhere only what was authored does."""
        session, saved, draft = self._store.session, self._saved, self._store.draft
        if saved is None or (draft and draft.unsaved_content != session.document.unsaved_content):
            return True
        if self._file:
            return session.document != saved.document
        return _authored(session) != _authored(saved)

    def adopt(
        self, document: Document, file: DocumentFile | None = None, safe: bool = True
    ) -> None:
        """Show a document. It is `safe` if it could be had again without being saved."""
        session = EditSession.on(document)
        self.resume(PutAside(session, 0, file, session if safe else None))

    def put_aside(self) -> PutAside:
        return PutAside(self._store.session, self._store.reveal, self._file, self._saved)

    def resume(self, work: PutAside) -> None:
        """If its file has been replaced meanwhile, the work is no longer saved anywhere."""
        self._file = work.file
        self._saved = work.saved if work.file is None or work.file.is_as_left else None
        self._store.resume(work.session, work.reveal)
        self.changed.emit()

    def when_as_asked(self, then: Action) -> None:
        """Call `then` once the scene has any value that is being typed, or column just ticked."""
        if commit_typed_value(self._window):
            self._tasks.after_edits(then)

    def before_losing(self, proceed: Action, otherwise: Action = _nothing) -> None:
        """Wait for any save that is under way, and then ask about whatever is still unsaved."""

        def ask() -> None:
            if not self.unsaved:
                proceed()
                return
            dialogs.ask(
                self._window,
                "unsaved_work",
                tr("Your changes to “{name}” are not saved. Save them first?", name=self._file.name)
                if self._file
                else tr("Your points or notes are not saved. Save them first?"),
                ("save", tr("Save"), dialogs.Role.AcceptRole, lambda: self.save(proceed)),
                ("discard", tr("Discard"), dialogs.Role.DestructiveRole, proceed),
                ("cancel", tr("Cancel"), dialogs.Role.RejectRole, otherwise),
            )

        commit_typed_value(self._window)
        self._tasks.after_saving(ask)

    def warn_of_no_recovery(self, error: InputError) -> None:
        text = tr("sigview cannot keep a copy of your work in case of a crash, so save it soon.")
        dialogs.tell(self._window, f"{text}\n\n{say(error.message)}")

    def suggestion(self, ending: str) -> Path:
        """Suggest a name for a file that is made from this work, beside whatever it came from."""
        data = self._store.scene.data
        table = data.source.path if isinstance(data, Loaded) else None
        if table and table.is_relative_to(ASSETS):
            table = Path(table.name)
        base = self.path or table or Path("scene")
        return base.with_name(base.stem + ending)

    def save(self, then: Action = _nothing) -> None:
        """Wait for any save that is under way, since it may give the document another file."""

        def write() -> None:
            if self._file:
                self._write(self._file, then)
            else:
                self.save_as(then)

        self.when_as_asked(lambda: self._tasks.after_saving(write))

    def save_as(self, then: Action = _nothing) -> None:
        def choose() -> None:
            kinds, name = {storage.SUFFIX: tr("sigview document")}, self.suggestion(storage.SUFFIX)
            choose_target(self._window, tr("Save"), name, kinds, lambda to: self.save_to(to, then))

        self.when_as_asked(choose)

    def save_to(self, path: Path, then: Action = _nothing) -> None:
        """Replace whatever is at this path now."""
        self._write(DocumentFile(path), then)

    def _write(self, file: DocumentFile, then: Action) -> None:
        store, seen = self._store, self._store.as_seen()
        if seen.document.is_lesson and seen != store.session:
            store.commit(seen)  # Otherwise a save from another step would take the view out again.
        session = store.session

        def saved(_: None) -> None:
            store.session = store.session.saved_as(session)
            self._file, self._saved = file, session
            preferences.add_recent_file(file.path)
            self.changed.emit()
            self.said.emit(tr("Saved {name}", name=file.name))
            if then is not _nothing:
                self.before_losing(then)  # More may have been done while the file was written.

        def failed(error: InputError) -> None:
            if isinstance(error, ChangedOnDiskError):
                self._ask_whether_to_replace(file, error, then)
            else:
                self._tasks.failed.emit(error)

        self._tasks.run(
            tr("Saving…"),
            lambda _: file.write(seen.document),
            saved,
            failed,
            scope="document",
            cancellable=False,
        )

    def _ask_whether_to_replace(self, file: DocumentFile, error: InputError, then: Action) -> None:
        role = dialogs.Role
        dialogs.ask(
            self._window,
            "changed_on_disk",
            say(error.message),
            ("save_as", tr("Save as…"), role.AcceptRole, lambda: self.save_as(then)),
            ("replace", tr("Replace"), role.DestructiveRole, lambda: self.save_to(file.path, then)),
            ("cancel", tr("Cancel"), role.RejectRole, _nothing),
        )


def _authored(session: EditSession) -> object:
    """This holds texts, drawn points and what was kept in a lesson's steps, but no mere drag."""
    document = session.document
    steps = session.open_steps if document.is_lesson else ()
    kept = [(each.kept, each.step.view, each.step.reveals, each.step.controls) for each in steps]
    return document.unsaved_content, kept
