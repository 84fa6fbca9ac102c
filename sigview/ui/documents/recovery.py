"""Copies of unsaved work, for after a crash. Each window keeps its own, under its own lock."""

import uuid
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from sigview.files.documents import storage
from sigview.files.writing import write_file
from sigview.messages import InputError
from sigview.model.lessons.document import Document
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.state.store import Store
from sigview.ui.state.worker import Worker
from sigview.ui.style.preferences import chosen_home

_DELAY_MS = 1000


def folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return (chosen_home() or Path(data, "sigview")) / "recovery"


class Copy:
    """A recovery file. Whoever holds its lock owns it, and a dead process holds no lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        lock = self._lock
        # Qt cannot judge a lock that is empty or names another computer. The system can: it lets
        # a lock file be removed only if no living process has it open.
        return (
            lock.isLocked() or lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
        )

    def release(self) -> None:
        self._lock.unlock()

    def write(self, document: Document) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise InputError(
                "“{name}” could not be written: {reason}. Nothing was changed.",
                name=self.path.parent.name,
                reason=error.strerror,
            ) from None
        self.claim()  # A copy without a lock is better than none.
        write_file(self.path, storage.encode(document))

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def abandoned() -> Iterator[Copy]:
    """Find the copies that no living window owns, and claim each."""
    paths = sorted(folder().glob(f"*{storage.SUFFIX}"))
    return (copy for copy in map(Copy, paths) if copy.claim())


class Recovery(QObject):
    def __init__(self, store: Store, controller: DocumentController) -> None:
        super().__init__(controller)
        self._store, self._controller = store, controller
        self.copy = Copy(folder() / f"{uuid.uuid4().hex}{storage.SUFFIX}")
        self._written: Document | None = None
        self._failing = False
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep_up)
        store.changed.connect(self._soon)
        controller.changed.connect(self._soon)

    def take_over(self, copy: Copy, document: Document) -> None:
        """Go on with recovered work. Its copy stays until that is saved or discarded."""
        self._worker.start(self.copy.remove, lambda future: future.result())
        self.copy, self._written = copy, document
        self._controller.adopt(document, safe=False)

    def keep_up(self) -> None:
        store, copy = self._store, self.copy
        document = store.draft or store.as_seen().document if self._controller.unsaved else None
        if self._worker.busy:
            self._soon()
        elif document != self._written:
            self._written = document
            job = copy.remove if document is None else partial(copy.write, document)
            self._worker.start(job, self._note_outcome)

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()

    def _note_outcome(self, future: Future[None]) -> None:
        """A failure is said once, and again only after a copy has succeeded."""
        try:
            future.result()
        except InputError as error:
            if not self._failing:
                self._controller.warn_of_no_recovery(error)
            self._failing = True
        else:
            self._failing = False

    def _soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
