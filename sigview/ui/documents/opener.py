"""Bringing things into the window. What cannot be used leaves the scene as it was."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from sigview.files.documents.lessons import lesson_beside, read_lesson
from sigview.files.documents.loading import Found, from_table, load
from sigview.files.documents.storage import is_document
from sigview.files.examples import Example
from sigview.files.opening import Opened, Request, prepare_to_read
from sigview.messages import InputError
from sigview.model.analysis.points import selected
from sigview.model.lessons.document import Document, Step
from sigview.model.lessons.edit_session import EditSession
from sigview.model.state.data import Loaded
from sigview.model.state.views import in_view
from sigview.model.table.notes import OptionError
from sigview.ui.documents.column_switcher import ColumnSwitcher
from sigview.ui.documents.document_controller import DocumentController, PutAside
from sigview.ui.documents.file_dialogs import choose_source
from sigview.ui.documents.import_dialog import ImportDialog
from sigview.ui.documents.import_preview import skipped_lines
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style import preferences
from sigview.ui.style.language import say, tr
from sigview.ui.widgets import dialogs


class Opener(QObject):
    changed = Signal()  # The lesson to go back to has changed.

    def __init__(
        self, window: QWidget, store: Store, controller: DocumentController, tasks: Tasks
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._controller, self._tasks = window, store, controller, tasks
        self.columns = ColumnSwitcher(window, store, tasks)
        self._left: PutAside | None = None

    # These open tables and documents.

    def new(self) -> None:
        self._show(Found(Document()))

    def choose_file(self, with_options: bool = False) -> None:
        path = choose_source(self._window, tr("Open"))
        if path and with_options and not is_document(path):
            self.ask(path)
        elif path:
            self.open(path)

    def paste(self) -> None:
        if text := QApplication.clipboard().text():
            self.open(text)
        else:
            dialogs.tell(
                self._window, tr("The clipboard holds no cells. Copy some in a spreadsheet first.")
            )

    def open(self, source: Path | str) -> None:
        """Open a file, or pasted cells."""

        def loaded(found: Found) -> None:
            if found.opened and found.opened.questions:
                self.ask(source, opened=found.opened)
            else:
                self._show(found, source)

        if not is_document(source):
            prepare_to_read()
        self._tasks.cancel("step", "document")
        job = partial(load, source, Request())
        self._tasks.run(tr("Opening…"), job, loaded, partial(self._refuse, source), "document")

    def ask(
        self, source: Path | str, request: Request | None = None, opened: Opened | None = None
    ) -> ImportDialog:
        """Show the import dialog for a table that is not yet in the scene."""
        prepare_to_read()
        dialog = ImportDialog(self._window, self._store, source, request or Request(), opened)
        dialog.chosen.connect(lambda chosen: self._show(from_table(chosen), source))
        return dialog

    def reconsider(self, opened: Opened | None = None) -> None:
        """Show the import dialog for the table that is open or, if none is, for a file."""
        prepare_to_read()
        if dialog := ImportDialog.for_scene(self._window, self._store, opened):
            dialog.chosen.connect(self.columns.use)
        else:
            self.choose_file(with_options=True)

    def list_skipped_rows(self) -> None:
        if isinstance(data := self._store.scene.data, Loaded):
            lines = skipped_lines(selected(data.source, data.selection))
            dialogs.show_text(self._window, "skipped", tr("Skipped rows"), lines)

    def open_example(self, example: Example) -> None:
        view = self._store.view.view
        step = Step(example.make(), in_view("overview" if view == "functions" else view))
        self._show(Found(Document((step,))))
        if example.credit:
            self._controller.said.emit(say(example.credit))

    # These move between lessons.

    def open_lesson(self, name: str) -> None:
        self._show(Found(read_lesson(name)))

    def turn_lesson(self, by: int) -> None:
        """From a built-in lesson, go on to the next one's start, or back to the last one's end."""
        if self._controller.path or not (name := lesson_beside(self._store.session.title, by)):
            return
        lesson = read_lesson(name)
        index, reveal = (0, 0) if by > 0 else (len(lesson.steps) - 1, len(lesson.steps[-1].reveals))
        session = EditSession.on(lesson, index)
        place = PutAside(session, reveal, None, session)
        self._replace_work(partial(self._controller.resume, place))

    @property
    def left_lesson(self) -> str | None:
        """This is the title, which may be empty, of a lesson that was left for something else."""
        return self._left.session.title if self._left else None

    def return_to_lesson(self) -> None:
        if left := self._left:
            self._replace_work(partial(self._controller.resume, left))

    def _refuse(self, source: Path | str, error: InputError) -> None:
        if isinstance(error, OptionError) and not is_document(source):
            self.ask(source)
            return
        choices: list[tuple[str, str, dialogs.Role, Callable[[], object]]]
        choices = [("ok", tr("OK"), dialogs.Role.RejectRole, lambda: None)]
        if isinstance(source, str) or (source.is_file() and not is_document(source)):
            text = tr("Import options…")
            choices.append(("options", text, dialogs.Role.ActionRole, lambda: self.ask(source)))
        dialogs.ask(self._window, "message", say(error.message), *choices)

    def _show(self, found: Found, source: Path | str | None = None) -> None:
        def show() -> None:
            self._controller.adopt(found.document, found.file, safe=not isinstance(source, str))
            if isinstance(source, Path):
                preferences.add_recent_file(source)

        self._replace_work(show)

    def _replace_work(self, replace: Callable[[], None]) -> None:
        """A lesson that gives way to a bare scene is put aside, so that there is a way back."""

        def proceed() -> None:
            before = self._controller.put_aside()
            replace()
            if self._store.session.document.is_lesson:
                self._left = None
            elif before.session.document.is_lesson:
                self._left = before
            self.changed.emit()

        self._controller.before_losing(proceed)
