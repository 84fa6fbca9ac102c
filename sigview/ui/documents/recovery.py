"""Copies of unsaved work, for after a crash. Each window keeps its own, under its own lock."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from sigview.files.documents import storage as documents
from sigview.messages import InputError
from sigview.model.document import Document
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.saving import write_file
from sigview.ui.state.store import Store
from sigview.ui.state.worker import Worker

_DELAY_MS = 1000


def folder() -> Path:
    home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(home) / "sigview" / "recovery"


class Copy:
    """A recovery file. Whoever holds its lock owns it; a dead process holds no lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, document: Document) -> None:
        with suppress(OSError, InputError):  # the work goes on without its safety net
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            if self.claim():
                write_file(self.path, documents.encode(document))

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def abandoned() -> Iterator[Copy]:
    """The copies that no living window owns, each claimed as it is found."""
    return (
        copy for copy in map(Copy, sorted(folder().glob(f"*{documents.SUFFIX}"))) if copy.claim()
    )


class Recovery(QObject):
    def __init__(self, store: Store, document_controller: DocumentController) -> None:
        super().__init__(document_controller)
        self._store, self._document_controller = store, document_controller
        self.copy = Copy(folder() / f"{uuid.uuid4().hex}{documents.SUFFIX}")
        self._written: Document | None = None
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep_up)
        store.changed.connect(self._soon)
        document_controller.changed.connect(self._soon)

    def take_over(self, copy: Copy, document: Document) -> None:
        """Go on with recovered work. Its copy stays until that is saved or discarded."""
        self._worker.start(self.copy.remove, lambda future: future.result())
        self.copy, self._written = copy, document
        self._document_controller.adopt(document, safe=False)

    def keep_up(self) -> None:
        document = self._store.as_seen().document if self._document_controller.unsaved else None
        if self._worker.busy:
            self._soon()
        elif document != self._written:
            self._written, copy = document, self.copy
            job = copy.remove if document is None else lambda: copy.write(document)
            self._worker.start(job, lambda future: future.result())

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()

    def _soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
