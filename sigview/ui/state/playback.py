"""Play, pause and step through a training run."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from sigview.ui.state.store import Store

_RUN_MS = 7000  # a short run is slowed towards this length, so that it can be watched
_QUICKEST_MS, _SLOWEST_MS = 60, 300  # for one frame
_MOST_FRAMES = 200


class Playback(QObject):
    toggled = Signal()

    def __init__(self, store: Store, ready: Callable[[], bool], parent: QObject) -> None:
        """`ready` tells whether the last step has been drawn, so that none is skipped."""
        super().__init__(parent)
        self._store, self._ready = store, ready
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        if self._store.view.training_step in (None, self._store.scene.training.steps):
            self._store.look(training_step=0)
        self._timer.start(
            min(max(_RUN_MS // self._store.scene.training.steps, _QUICKEST_MS), _SLOWEST_MS)
        )
        self.toggled.emit()

    def restart(self) -> None:
        self.go_to(0)
        self.toggle()

    def pause(self) -> None:
        self._timer.stop()
        self.toggled.emit()

    def go_to(self, step: int | None) -> None:
        """None is the state of rest, after the last step."""
        self.pause()
        self._store.look(training_step=None if step is None else max(step, 0))

    def step_by(self, count: int) -> None:
        step, last = self._store.view.training_step, self._store.scene.training.steps
        self.go_to((0 if count > 0 else last) if step is None else step + count)

    def back_to_exact(self) -> None:
        self.go_to(None)
        self._store.set(hand=None)

    def _advance(self) -> None:
        step, last = self._store.view.training_step, self._store.scene.training.steps
        if step is None or step >= last:
            self.pause()
        elif self._ready():
            self._store.look(training_step=step + max(1, last // _MOST_FRAMES))
