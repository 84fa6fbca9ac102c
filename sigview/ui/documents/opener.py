"""Bringing things into the window. What cannot be used leaves the scene as it was."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from sigview.files import opening
from sigview.files.documents.lessons import read_lesson
from sigview.files.examples import Example
from sigview.files.opening import Opened, Request, one_step, origin_of
from sigview.files.tables import AmbiguousError, Selection
from sigview.messages import InputError
from sigview.model.document import Document, Step
from sigview.model.scene import Loaded, Scene
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.import_dialog import ImportDialog
from sigview.ui.documents.import_preview import skipped_lines
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style import preferences
from sigview.ui.style.language import say, tr
from sigview.ui.widgets import dialogs


class Opener(QObject):
    def __init__(
        self, window: QWidget, store: Store, document_controller: DocumentController, tasks: Tasks
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._document_controller, self._tasks = (
            window,
            store,
            document_controller,
            tasks,
        )

    def choose_file(self, with_options: bool = False) -> None:
        tables = tr("Tables and documents") + " (*.csv *.tsv *.txt *.dat *.data *.xlsx *.sigview)"
        folder = next((path.parent for path in preferences.recent_files()), Path())
        filters = f"{tables};;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), str(folder), filters)
        if name and with_options and not opening.is_document(Path(name)):
            self.ask(Path(name))
        elif name:
            self.open(Path(name))

    def paste(self) -> None:
        if text := QApplication.clipboard().text():
            self.open(text)
        else:
            dialogs.tell(
                self._window, tr("The clipboard holds no cells. Copy some in a spreadsheet first.")
            )

    def open(self, source: Path | str) -> None:
        """A file, or pasted cells."""

        def loaded(document: Document) -> None:
            origin = origin_of(document.steps[0].scene)
            if origin and origin.in_doubt:
                self.ask(source, opened=origin)
            else:
                self._show(document, source)

        def failed(error: InputError) -> None:
            if isinstance(error, AmbiguousError):
                self.ask(source)
                return
            choices = [("ok", tr("OK"), dialogs.Role.RejectRole, lambda: None)]
            if isinstance(source, str) or (source.is_file() and not opening.is_document(source)):
                choices.append(
                    (
                        "options",
                        tr("Import options…"),
                        dialogs.Role.ActionRole,
                        lambda: self.ask(source),
                    )
                )
            dialogs.ask(self._window, "message", say(error.message), *choices)

        self._tasks.cancel()
        self._tasks.run(
            tr("Opening…"),
            lambda progress: opening.load(source, Request(), progress),
            loaded,
            failed,
        )

    def ask(
        self, source: Path | str, request: Request | None = None, opened: Opened | None = None
    ) -> None:
        """Show the import dialog."""
        shown = opened is not None and opened is origin_of(self._store.scene)
        if opened and shown:
            request = Request(positive=self._store.scene.classes[self._store.scene.positive])
        dialog = ImportDialog(self._window, self._store, source, request or Request(), opened)
        dialog.chosen.connect(
            self._replace_points if shown else lambda scene: self._show(one_step(scene), source)
        )

    def reconsider(self) -> None:
        """The import dialog for the table that is open or, if none is, for a file."""
        if origin := origin_of(self._store.scene):
            self.ask(origin.source, opened=origin)
        else:
            self.choose_file(with_options=True)

    def switch_columns(self, selection: Selection) -> None:
        scene, origin = self._store.scene, origin_of(self._store.scene)
        assert origin is not None
        name = scene.classes[scene.positive]

        def switched(_: object) -> Scene:
            other = origin.with_columns(selection)
            return other.scene(name if name in other.found.dataset.classes else None)

        def failed(error: InputError) -> None:
            self._store.look()  # the controls go back to the columns in use
            dialogs.tell(self._window, say(error.message))

        self._tasks.cancel()
        self._tasks.run(tr("Opening…"), switched, self._replace_points, failed)

    def list_skipped_rows(self) -> None:
        if origin := origin_of(self._store.scene):
            dialogs.show_text(
                self._window, "skipped", tr("Skipped rows"), skipped_lines(origin.found)
            )

    def open_lesson(self, name: str) -> None:
        self._show(read_lesson(name))

    def open_example(self, example: Example) -> None:
        view = "overview" if self._store.view == "functions" else self._store.view
        self._show(Document((Step(example.make(), view),)))
        if example.credit:
            self._document_controller.said.emit(say(example.credit))

    def new(self) -> None:
        self._show(Document())

    def _show(self, document: Document, source: Path | str | None = None) -> None:
        def show() -> None:
            self._tasks.cancel()
            path = source if isinstance(source, Path) and opening.is_document(source) else None
            self._document_controller.adopt(document, path, safe=not isinstance(source, str))
            if isinstance(source, Path):
                preferences.add_recent_file(source)

        self._document_controller.before_losing(show)

    def _replace_points(self, scene: Scene) -> None:
        """Other columns of the same table. This is an edit, so it can be undone."""
        store = self._store

        def replace() -> None:
            store.end_gesture()
            store.commit(store.work.with_step(scene=scene).keep())
            store.look(step=None, picked=None)
            store.reframe()

        if isinstance(store.scene.data, Loaded) and store.scene.data.changes:
            dialogs.ask(
                self._window,
                "unsaved_work",
                tr("Your changes to the points do not carry over to other columns. Go on?"),
                ("cancel", tr("Cancel"), dialogs.Role.RejectRole, store.look),
                ("discard", tr("Discard"), dialogs.Role.DestructiveRole, replace),
            )
        else:
            replace()
