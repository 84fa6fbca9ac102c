"""Jobs that the user asks for and may have to wait for: loading, saving and exporting."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from sigview.messages import InputError
from sigview.ui.state.worker import Worker

Progress = Callable[[float], None]

_TICK_MS = 200  # a job that is done sooner is never shown


@dataclass(eq=False)
class Task:
    title: str
    cancellable: bool
    share: float = 0.0
    cancelled: bool = False

    def report(self, share: float) -> None:
        if self.cancelled:
            raise CancelledError
        self.share = share


class Tasks(QObject):
    progressed = Signal()
    failed = Signal(InputError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pending: list[Task] = []
        self._worker = Worker(self)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.progressed)

    def run(
        self,
        title: str,
        job: Callable[[Progress], Any],
        done: Callable[[Any], object] = lambda _: None,
        failed: Callable[[InputError], object] | None = None,
        cancellable: bool = True,
    ) -> None:
        task = Task(title, cancellable)

        def deliver(future: Future[Any]) -> None:
            if task.cancelled:
                return
            self._drop(task)
            if isinstance(error := future.exception(), InputError):
                (failed or self.failed.emit)(error)
            else:
                done(future.result())

        self.pending.append(task)
        self._timer.start()
        self._worker.start(lambda: job(task.report), deliver, lambda: task.cancelled)

    def cancel(self) -> None:
        for task in [task for task in self.pending if task.cancellable]:
            task.cancelled = True
            self._drop(task)

    def close(self) -> None:
        self.cancel()
        self._worker.close()

    def _drop(self, task: Task) -> None:
        self.pending.remove(task)
        if not self.pending:
            self._timer.stop()
            self.progressed.emit()
