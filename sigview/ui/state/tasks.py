"""Jobs that the user asks for and may have to wait for: loading, saving and exporting.

The user carries on meanwhile. So each job has a scope, and its result is delivered only while the
window still shows the step or the document that asked for it.
"""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from typing import Any, Literal

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from sigview.messages import InputError
from sigview.ui.state.store import Store
from sigview.ui.state.worker import Worker

Progress = Callable[[float], None]
Scope = Literal["step", "document", "window"]

_TICK_MS = 200  # A job that is done sooner is never shown.


@dataclass(eq=False)
class Task:
    title: str
    cancellable: bool
    scope: Scope
    ticket: object
    share: float = 0.0
    cancelled: bool = False

    def report(self, share: float) -> None:
        if self.cancelled:
            raise CancelledError
        self.share = share


class Tasks(QObject):
    progressed = Signal()
    failed = Signal(InputError)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.pending: list[Task] = []
        self._worker, self._long_worker = Worker(self), Worker(self)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.progressed)
        store.changed.connect(self._cancel_outdated)

    def run(
        self,
        title: str,
        job: Callable[[Progress], Any],
        done: Callable[[Any], object] = lambda _: None,
        failed: Callable[[InputError], object] | None = None,
        scope: Scope = "step",
        cancellable: bool = True,
        long: bool = False,
    ) -> Task:
        """Jobs run in the order of asking. `long` ones queue apart, so as to hold up no save."""
        task = Task(title, cancellable, scope, self._ticket(scope))
        asking_dialog = QApplication.activeModalWidget()

        def deliver(future: Future[Any]) -> None:
            self._drop(task)
            if task.cancelled:
                return
            dialog = QApplication.activeModalWidget()
            if isinstance(error := future.exception(), InputError):
                (failed or self.failed.emit)(error)
            elif cancellable and scope != "window" and dialog not in (None, asking_dialog):
                # A dialog is about the scene behind it, which must not change until it closes.
                QTimer.singleShot(_TICK_MS, self, lambda: deliver(future))
            elif task.ticket == self._ticket(scope):
                done(future.result())

        self.pending.append(task)
        self._timer.start()
        worker = self._long_worker if long else self._worker
        worker.start(lambda: job(task.report), deliver, lambda: task.cancelled)
        return task

    def after_saving(self, then: Callable[[], object]) -> None:
        """Call `then` as soon as no file is being written."""
        if writes := [task for task in self.pending if not task.cancellable]:
            title = writes[-1].title
            self.run(title, lambda _: None, lambda _: self.after_saving(then), scope="document")
        else:
            then()

    def after_edits(self, then: Callable[[], object]) -> None:
        """Call `then` as soon as the scene has what was last asked for, such as other columns.

        It may be a save, so opening and closing must now wait for it and for those edits.
        """
        if edits := [task for task in self.pending if task.scope == "step"]:
            for task in edits:
                task.cancellable = False
            title = edits[-1].title
            self.run(title, lambda _: None, lambda _: then(), scope="document", cancellable=False)
        else:
            then()

    def cancel(self, *scopes: Scope) -> None:
        """Cancel the jobs of these scopes, or else all that can be cancelled."""
        self._cancel(lambda task: not scopes or task.scope in scopes)

    def close(self) -> None:
        self.cancel()
        self._worker.close()
        self._long_worker.close()

    def _ticket(self, scope: Scope) -> object:
        return {"step": self._store.ticket, "document": self._store.opening}.get(scope)

    def _cancel_outdated(self) -> None:
        self._cancel(lambda task: task.ticket != self._ticket(task.scope))

    def _cancel(self, unwanted: Callable[[Task], bool]) -> None:
        for task in [task for task in self.pending if task.cancellable and unwanted(task)]:
            task.cancelled = True
            self._drop(task)

    def _drop(self, task: Task) -> None:
        if task in self.pending:
            self.pending.remove(task)
        if not self.pending:
            self._timer.stop()
            self.progressed.emit()
