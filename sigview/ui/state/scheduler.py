"""Keeps what is visible up to date with the store: quick results at once, slow ones on a worker."""

import math
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Any, Protocol

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QTimer

from sigview.messages import InputError
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.state.store import Store
from sigview.ui.state.worker import Worker

_QUICK = 40_000  # points × weights × effort that take no more than a few milliseconds
_TURN = 0.0008  # seconds within which quick clients share a turn, and so one painting
_ALARM_MS = 10
_GRACE = 0.15  # seconds that a job may go on after its scene has been left behind


class Client(Protocol):
    """A panel, or anything else that shows results."""

    def effort(self, snapshot: Snapshot) -> float:
        """Return the cost of its job, where one fit costs 1."""

    def isVisible(self) -> bool: ...

    def job(self, snapshot: Snapshot) -> Callable[[], Any]:
        """Return a function, free of Qt, that finds what there is to show."""

    def deliver(self, snapshot: Snapshot, data: Any) -> None:
        """Show what the job found for this snapshot, or the InputError that it raised."""

    def catching_up(self, behind: bool) -> None: ...


class Scheduler(QObject):
    """One job runs at a time. Clients wait their turn, and then get the newest snapshot."""

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self._clients: list[Client] = []
        self._stale: dict[Client, None] = {}  # dictionaries, as sets that keep their order
        self._waiting: dict[Client, None] = {}
        self._running: Client | None = None
        self._running_inputs = _inputs(store.snapshot.scene)
        self._left_behind: float | None = None
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._serve_next)
        store.changed.connect(self.refresh_all)

    @property
    def current(self) -> bool:
        return not (self._stale or self._waiting or self._running)

    def serve(self, *clients: Client) -> None:
        """These take the place of any earlier clients, whose results are dropped."""
        self._clients, self._stale, self._waiting = list(clients), {}, {}
        self._left_behind = -math.inf

    def refresh_all(self) -> None:
        for client in self._clients:
            self.refresh(client)
        if self._running is None or self._left_behind is not None:
            return
        if (
            not self._running.isVisible()
            or _inputs(self.store.snapshot.scene) != self._running_inputs
        ):
            self._left_behind = time.monotonic()

    def refresh(self, client: Client) -> None:
        if client in self._clients and client.isVisible():
            self._stale[client] = None
            self._timer.start()

    def wait(self, also_for: Callable[[], bool] = lambda: False) -> None:
        """Return once every visible client has drawn, and painted, the exact results."""
        # Qt may handle the last event and then sleep until another, so this keeps some coming.
        alarm = QTimer(interval=_ALARM_MS)
        alarm.start()
        QCoreApplication.processEvents()
        while not self.current or self.store.gliding or also_for():
            while not self.current or self.store.gliding or also_for():
                QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QCoreApplication.processEvents()

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()
        self.serve()
        self._running = None

    def _serve_next(self) -> None:
        """A turn of the event loop is kept short, so that input never waits long."""
        self.store.cache.use()
        end = time.perf_counter() + _TURN
        self._timer.start()  # Should a client fail, the others still get their turn.
        while self._stale:
            self._serve(_pop_first(self._stale))
            if time.perf_counter() > end:
                break
        if not self._stale:
            self._timer.stop()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)  # paint it now
        self._start_job()  # Any sooner, and the painting would have to share the GIL with it.

    def _serve(self, client: Client) -> None:
        snapshot = self.store.snapshot
        scene = snapshot.scene
        work = scene.data.samples * scene.parameters * (1 + scene.parameters // 20)
        if not client.isVisible():
            return
        if work * client.effort(snapshot) <= _QUICK and client is not self._running:
            self._waiting.pop(client, None)
            client.catching_up(False)
            client.deliver(snapshot, _outcome(client.job(snapshot)))
        else:
            self._waiting[client] = None
            client.catching_up(True)

    def _start_job(self) -> None:
        while self._waiting and self._running is None:
            client, snapshot = _pop_first(self._waiting), self.store.snapshot
            if client.isVisible():
                self._running, self._running_inputs, self._left_behind = (
                    client,
                    _inputs(snapshot.scene),
                    None,
                )
                self._submit(client, snapshot)

    def _submit(self, client: Client, snapshot: Snapshot) -> None:
        def unwanted() -> bool:
            since = self._left_behind
            return since is not None and time.monotonic() - since > _GRACE

        def finish(future: Future[Any]) -> None:
            self.store.cache.use()
            self._running = None
            self._start_job()
            if client not in self._clients:
                return
            behind = client in self._stale or client in self._waiting or client is self._running
            if not behind:
                client.catching_up(False)
            if not isinstance(future.exception(), CancelledError):
                client.deliver(snapshot, future.result())

        job = client.job(snapshot)
        self._worker.start(lambda: _outcome(job), finish, unwanted)


def _inputs(scene: Scene) -> object:
    """A job whose scene still has these parts is finding results that are still wanted."""
    return scene.data, scene.model, scene.training


def _outcome(job: Callable[[], Any]) -> Any:
    try:
        return job()
    except InputError as error:
        return error.with_traceback(None)


def _pop_first(queue: dict[Client, None]) -> Client:
    client = next(iter(queue))
    del queue[client]
    return client
