"""Slow work, off the GUI thread."""

import gc
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, ClassVar

from PySide6.QtCore import QObject, Qt, Signal

from sigview.core.blocks import checkpoint


class Worker(QObject):
    """Runs jobs in turn on one thread, and hands each one's future to the GUI thread."""

    _finished = Signal(object)
    _running: ClassVar[set[Future[Any]]] = set()  # in every worker

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "sigview")
        self._deliveries: dict[Future[Any], Callable[[Future[Any]], None]] = {}
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._deliveries)

    def start(
        self,
        job: Callable[[], Any],
        deliver: Callable[[Future[Any]], None],
        unwanted: Callable[[], bool] = lambda: False,
    ) -> None:
        """Between blocks of points the job asks `unwanted`, and if so ends in CancelledError."""

        def check() -> None:
            if self._closed or unwanted():
                raise CancelledError

        def run() -> Any:
            checkpoint.set(check)
            return job()

        # A collection on the worker's thread could destroy widgets there, which crashes Qt.
        gc.disable()
        future = self._thread.submit(copy_context().run, run)  # The job shares the cache.
        self._deliveries[future] = deliver
        self._running.add(future)
        future.add_done_callback(self._finished.emit)

    def close(self) -> None:
        """Stop the running job at its next checkpoint, and deliver nothing more."""
        self._closed = True
        self._thread.shutdown(cancel_futures=True)
        for future in list(self._deliveries):
            self._forget(future)

    def _deliver(self, future: Future[Any]) -> None:
        if future in self._deliveries:
            self._forget(future)(future)

    def _forget(self, future: Future[Any]) -> Callable[[Future[Any]], None]:
        self._running.discard(future)
        if not self._running:
            gc.enable()
        return self._deliveries.pop(future)
