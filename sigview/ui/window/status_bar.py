"""The status bar: how the model does, every setting that changes a result, and work in progress."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from sigview.core.metrics import Performance
from sigview.messages import InputError
from sigview.model import results
from sigview.model.scene import Loaded, Scene, Snapshot
from sigview.ui.state.playback import Playback
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.views.panel_grid import VIEWS
from sigview.ui.widgets.basic import chip, holder, label, row
from sigview.ui.widgets.painted import Painted, paint_fitted

_FLASH_MS = 8000


class StatusBar(QWidget):
    def __init__(self, store: Store, playback: Playback, tasks: Tasks) -> None:
        super().__init__()
        self.setObjectName("status")
        self.store, self._tasks = store, tasks
        self.words = _Words()
        self._flash = QTimer(self, singleShot=True, interval=_FLASH_MS)
        self._flash.timeout.connect(self._sync)
        undo: dict[str, Callable[[], object]] = {
            name: partial(store.set, **{name: getattr(Scene(), name)})
            for name in ("degree", "l2", "threshold", "temperature", "hand")
        }
        undo["step"] = partial(playback.go_to, None)
        self.chips = {name: chip(f"reset_{name}", tr("Reset"), act) for name, act in undo.items()}
        for each in self.chips.values():
            each.setToolTip(tr("This changes the results. Click to reset it."))
        self._chip_texts: dict[str, str] | None = None
        self._title, self._bar = label(), QProgressBar(textVisible=False)
        self._bar.setFixedSize(theme().px(140), theme().px(10))
        self._cancel = chip("cancel_task", tr("Cancel"), tasks.cancel)
        self._progress = holder(row(self._title, self._bar, self._cancel, spacing=8))
        self._progress.hide()
        layout = row(self.words, self._progress, *self.chips.values(), spacing=6)
        layout.setContentsMargins(10, 0, 8, 0)
        self.setLayout(layout)
        self.setFixedHeight(theme().px(26))
        store.changed.connect(self._sync)
        tasks.progressed.connect(self._show_progress)
        self._sync()

    def flash(self, text: str) -> None:
        """Say something for a few seconds, in place of the hint."""
        self.words.set(hint=text)
        self._flash.start()

    def _sync(self) -> None:
        if not self._flash.isActive():
            self.words.set(hint=self._hint())
        if (texts := _off_default(self.store.snapshot)) != self._chip_texts:
            self._chip_texts = texts
            for name, each in self.chips.items():
                each.setVisible(name in texts)
                each.setText(texts.get(name, "") + "  ×")

    def _hint(self) -> str:
        if self.store.tool != "point":
            return tr("Draw with the mouse, or press Enter at the probe. Esc stops drawing.")
        if self.store.work.index < len(self.store.work.document.steps) - 1:
            return tr("Page Down goes to the next step.")
        if self.store.work.document.is_lesson:
            return tr("This is the last step.")
        if isinstance(self.store.scene.data, Loaded) and self.store.view == "overview":
            return tr("Drag the probe, or point at a point to see its row.")
        return say(VIEWS[self.store.view].hint)

    def _show_progress(self) -> None:
        self._progress.setVisible(bool(self._tasks.pending))
        for task in self._tasks.pending[:1]:
            self._title.setText(task.title)
            self._bar.setRange(0, 100 if task.share else 0)
            self._bar.setValue(round(100 * task.share))
            self._cancel.setVisible(task.cancellable)

    def effort(self, snapshot: Snapshot) -> int:
        return 1 if snapshot.step is None else 8

    def job(self, snapshot: Snapshot) -> Callable[[], Performance]:
        return partial(results.scorecard, snapshot)

    def deliver(self, snapshot: Snapshot, facts: Performance | InputError) -> None:
        if isinstance(facts, InputError):
            self.words.set(summary=tr("No fit"))
            return
        summary = tr(
            "{count:,} points · accuracy {accuracy} · mean loss {loss}",
            count=facts.points,
            accuracy=numbers.percent(facts.accuracy),
            loss=numbers.score(facts.mean_loss),
        )
        self.words.set(summary=summary)

    def catching_up(self, behind: bool) -> None:
        self.words.set(behind=behind)


def _off_default(snapshot: Snapshot) -> dict[str, str]:
    scene = snapshot.scene
    texts = {
        "degree": scene.degree != 1 and tr("degree {degree}", degree=scene.degree),
        "l2": scene.l2 and f"λ = {numbers.short(scene.l2, 3)}",
        "threshold": scene.threshold != 0.5
        and tr("threshold {value}", value=numbers.short(scene.threshold, 3)),
        "temperature": scene.temperature != 1
        and tr("temperature {value}", value=numbers.short(scene.temperature, 3)),
        "hand": scene.hand and tr("by hand"),
        "step": snapshot.step is not None and tr("training step {step}", step=snapshot.step),
    }
    return {name: text for name, text in texts.items() if isinstance(text, str)}


class _Words(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self.hint, self.behind = "", "", False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, **parts: object) -> None:
        if any(getattr(self, name) != value for name, value in parts.items()):
            vars(self).update(parts)
            self.setAccessibleName(self.summary)
            self.update()

    def paint(self, painter: QPainter) -> None:
        t, middle = theme(), self.height() / 2
        split = min(t.px(390), self.width())
        painter.setPen(t.muted if self.behind else t.ink)
        paint_fitted(painter, self.summary, 0, middle, split - 8, 12)
        painter.setPen(t.muted)
        paint_fitted(painter, self.hint, split, middle, self.width() - split, 12)
