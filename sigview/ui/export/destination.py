"""Where exports go: to a file that the user chooses, or to the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from sigview.files.documents.loading import table_names
from sigview.files.writing import protect_tables, readable, write_file
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.file_dialogs import choose_target
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Progress, Tasks
from sigview.ui.style.language import tr


class Destination:
    def __init__(
        self, window: QWidget, store: Store, controller: DocumentController, tasks: Tasks
    ) -> None:
        self._window, self._store, self._controller, self._tasks = window, store, controller, tasks
        self.when_as_asked = controller.when_as_asked

    def choose(
        self, title: str, ending: str, kinds: dict[str, str], then: Callable[[Path], object]
    ) -> None:
        """Ask for a file, suggesting the work's own name with this ending."""
        name = self._controller.suggestion(ending)
        self.when_as_asked(lambda: choose_target(self._window, title, name, kinds, then))

    def write(
        self,
        path: Path,
        make: Callable[[Progress], bytes],
        done: Callable[[], object] = lambda: None,
        long: bool = False,
    ) -> None:
        """`make` runs on a worker, whatever is opened meanwhile. A `long` job can be cancelled."""
        path, tables = path.absolute(), table_names(self._store.session.document)

        def job(progress: Progress) -> None:
            protect_tables(path, tables)
            content = make(progress)
            progress(1.0)  # This is the last chance to cancel.
            write_file(path, content)

        def finish(_: None) -> None:
            self._controller.said.emit(tr("Saved {name}", name=readable(path.name)))
            done()

        title = tr("Exporting…") if long else tr("Saving…")
        self._tasks.run(title, job, finish, scope="window", cancellable=long, long=long)

    def copy(self, content: str | QImage) -> None:
        if isinstance(content, str):
            QApplication.clipboard().setText(content)
        else:
            QApplication.clipboard().setImage(content)
        self._controller.said.emit(tr("Copied to the clipboard"))
