"""The status bar: how the model does, every setting that changes a result, and work in progress."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QWidget

from sigview.core.metrics import Performance
from sigview.messages import InputError
from sigview.model.analysis import results
from sigview.model.editing import edits
from sigview.model.state.data import Loaded
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.controls.section import Services
from sigview.ui.panel_parts.settings import rows_in_use, unusual_settings
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.views.layouts import VIEWS
from sigview.ui.widgets.basic import chip, holder, label, row, without_mnemonic
from sigview.ui.widgets.painted import Painted, paint_fitted

_FLASH_MS = 8000

Scores = tuple[Performance, Performance | None]  # These are of the fitted and of the test rows.


class StatusBar(QWidget):
    def __init__(self, services: Services, stage_controls: QWidget) -> None:
        super().__init__()
        self.setObjectName("status")
        self.store, self._playback, self._tasks, self._opener = services
        self.words = _Words()
        self._flash = QTimer(self, singleShot=True, interval=_FLASH_MS)
        self._flash.timeout.connect(self._sync)
        self.chips: dict[str, QPushButton] = {}
        self._chip_texts: dict[str, str] = {}
        self._chip_row = row(spacing=6)
        self._title, self._bar = label(), QProgressBar(textVisible=False)
        self._bar.setFixedSize(theme().px(140), theme().px(10))
        self._cancel = chip("cancel_task", tr("Cancel"), self._tasks.cancel)
        self._progress = holder(row(self._title, self._bar, self._cancel, spacing=8))
        self._progress.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._progress.hide()
        layout = row(stage_controls, self.words, self._progress, self._chip_row, spacing=10)
        layout.setContentsMargins(10, 0, 8, 1)
        self.setLayout(layout)
        self.setFixedHeight(theme().px(27))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.store.changed.connect(self._sync)
        self._opener.changed.connect(self._sync)
        self._tasks.progressed.connect(self._show_progress)
        self._sync()

    def flash(self, text: str) -> None:
        """Say something for a few seconds, in place of the hint."""
        self.words.set(hint=text)
        self._flash.start()

    def _sync(self) -> None:
        if not self._flash.isActive():
            self.words.set(hint=self._hint())
        texts = {f"reset_{n}": f"{t}  ×" for n, t in unusual_settings(self.store.snapshot).items()}
        if self.store.session.current.played and not self.store.presenting:
            texts["keep_played"] = tr("Changed while presenting: keep it")
        if self._opener.left_lesson is not None:
            texts["back_to_lesson"] = "← " + tr("Back to the lesson")
        if texts != self._chip_texts:
            self._chip_texts = texts
            for name in texts.keys() - self.chips.keys():
                self._add_chip(name, texts[name])
            for name, each in self.chips.items():
                each.setVisible(name in texts)
                each.setText(without_mnemonic(texts.get(name, "")))

    def _add_chip(self, name: str, text: str) -> None:
        self.chips[name] = chip(name, text, partial(self._act_on, name))
        if name.startswith("reset_"):
            self.chips[name].setToolTip(tr("This changes the results. Click to reset it."))
        self._chip_row.addWidget(self.chips[name])

    def _act_on(self, name: str) -> None:
        match name.removeprefix("reset_"):
            case "keep_played":
                self.store.commit(self.store.session.keep())
            case "back_to_lesson":
                self._opener.return_to_lesson()
            case "training_step":
                self._playback.go_to(None)
            case setting:
                self.store.set(**{setting: edits.setting(Scene(), setting)})

    def _hint(self) -> str:
        store = self.store
        if store.view.tool != "point":
            return tr("Draw with the mouse, or press Enter at the probe. Esc stops drawing.")
        if store.session.is_lesson:
            return "" if store.presenting else tr("Page Down goes on, and F5 presents.")
        view = VIEWS[store.view.view]
        return say((isinstance(store.scene.data, Loaded) and view.table_hint) or view.hint)

    def _show_progress(self) -> None:
        self._progress.setVisible(bool(self._tasks.pending))
        for task in self._tasks.pending[:1]:
            self._title.setText(task.title)
            self._bar.setRange(0, 100 if task.share else 0)
            self._bar.setValue(round(100 * task.share))
            self._cancel.setVisible(task.cancellable)

    def effort(self, snapshot: Snapshot) -> int:
        if self.store.session.is_lesson:
            return 0
        return 1 if snapshot.view.training_step is None else 8

    def job(self, snapshot: Snapshot) -> Callable[[], Scores | None]:
        """A lesson quotes its own numbers, and must show none before it has taught them."""
        if self.store.session.is_lesson:
            return lambda: None
        return lambda: (results.scorecard(snapshot), results.held_out_scorecard(snapshot))

    def deliver(self, snapshot: Snapshot, data: Scores | InputError | None) -> None:
        parts = rows_in_use(snapshot.scene)
        if isinstance(data, InputError):
            parts.insert(0, tr("No fit"))
        elif data:
            fitted, tested = data
            summary = tr(
                "{count:,} cases · accuracy {accuracy} · mean loss {loss}",
                count=round(fitted.cases),
                accuracy=numbers.percent(fitted.accuracy),
                loss=numbers.number(fitted.mean_loss),
            )
            parts.insert(0, summary)
            if tested:
                accuracy = numbers.percent(tested.accuracy)
                parts.insert(1, tr("test accuracy {accuracy}", accuracy=accuracy))
        self.words.set(summary=" · ".join(parts))

    def catching_up(self, behind: bool) -> None:
        self.words.set(behind=behind)


class _Words(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self.hint, self.behind = "", "", False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAutoFillBackground(True)  # Qt then paints nothing that lies under it.

    def set(
        self, summary: str | None = None, hint: str | None = None, behind: bool | None = None
    ) -> None:
        old = self.summary, self.hint, self.behind
        self.summary = self.summary if summary is None else summary
        self.hint = self.hint if hint is None else hint
        self.behind = self.behind if behind is None else behind
        if (self.summary, self.hint, self.behind) != old:
            self.setAccessibleName(self.summary)
            self.update()

    def paint(self, painter: QPainter) -> None:
        t, middle = theme(), self.height() / 2
        wanted = max(t.px(390), t.text_width(self.summary) + t.px(30)) if self.summary else 0
        split = min(wanted, self.width())
        painter.setPen(t.muted if self.behind else t.ink)
        paint_fitted(painter, self.summary, 0, middle, split - 8, 12)
        painter.setPen(t.muted)
        paint_fitted(painter, self.hint, split, middle, self.width() - split, 12)
