"""What every panel shares: a title, a body, a caption, and the way its results reach it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sigview.messages import InputError, Message
from sigview.model.scene import Snapshot
from sigview.ui.panel_parts.caption import Caption
from sigview.ui.plot.plot import Plot
from sigview.ui.state.playback import Playback
from sigview.ui.state.store import Store
from sigview.ui.style.icons import icon
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import column, holder, icon_button, label, named, row
from sigview.ui.widgets.painted import Painted, paint_fitted

PanelData = TypeVar("PanelData")

_PATIENCE_MS = 120  # a shorter wait is not worth a flicker


class Panel(QWidget, Generic[PanelData]):
    """A subclass makes plots in `build`, finds results in `compute` and shows them in `draw`."""

    name: ClassVar[str]
    title: ClassVar[Message]
    follows_drags: ClassVar[bool] = False  # whether `draw` can use facts that are a snapshot behind

    outdated = Signal()

    def __init__(self, store: Store, playback: Playback) -> None:
        super().__init__()
        named(self, self.name, say(self.title))
        self.store, self.playback = store, playback
        self.plots: list[Plot] = []
        self.facts: PanelData | None = None
        self.known: Snapshot = store.snapshot  # the snapshot that the facts are about
        self._built = False
        self._late = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._late.timeout.connect(self._admit_lateness)

    def build(self) -> None:
        raise NotImplementedError

    def compute(self, snapshot: Snapshot) -> PanelData:
        """May run on the worker, so it must touch no widget."""
        raise NotImplementedError

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        raise NotImplementedError

    def effort(self, snapshot: Snapshot) -> int:
        """Of `compute`, relative to one fit."""
        return 1

    def prepare(self) -> None:
        """Make the widgets, when the panel is first needed."""
        if self._built:
            return
        self._built = True
        self.heading, self.caption = Heading(say(self.title)), Caption()
        self.body = column(spacing=0)
        self.error_label = label(role="muted", wrap=True)
        self.error_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.error_label.setMargin(20)
        self.error_label.hide()
        self._grow = icon_button(
            f"{self.name}_fill", "grow", tr("Fill the window"), self.toggle_fill
        )
        self.tools = row(spacing=1)
        self.buttons = holder(row(self.tools, self._grow, spacing=1))
        self._content = holder(column(self.body, self.caption, spacing=0))
        header = holder(row(self.heading, self.buttons))
        header.setContentsMargins(10, 2, 4, 0)
        header.setFixedHeight(theme().px(28))
        layout = column(header, self._content, self.error_label, spacing=0)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.build()

    def new_plot(self, movable: bool = False) -> Plot:
        plot = named(
            Plot(self.store, movable), f"{self.name}_plot_{len(self.plots)}", say(self.title)
        )
        plot.reframed.connect(self.outdated)
        self.plots.append(plot)
        return plot

    def toggle_fill(self) -> None:
        self.store.look(panels=() if self.store.panels == (self.name,) else (self.name,))

    def set_filling(self, filling: bool) -> None:
        self._grow.setIcon(icon("shrink" if filling else "grow"))
        self._grow.setToolTip(tr("Show all panels") if filling else tr("Fill the window"))

    def job(self, snapshot: Snapshot) -> Callable[[], PanelData]:
        return partial(self.compute, snapshot)

    def deliver(self, snapshot: Snapshot, facts: PanelData | InputError) -> None:
        failed = isinstance(facts, InputError)
        self._content.setVisible(not failed)
        self.error_label.setVisible(failed)
        if isinstance(facts, InputError):
            self.facts = None
            self.error_label.setText(say(facts.message))
            self.heading.set(say(self.title))
            return
        self.known, self.facts = snapshot, facts
        self._redraw(self.store.snapshot if self._can_follow() else snapshot)

    def catching_up(self, behind: bool) -> None:
        if not behind:
            self._late.stop()
            self.heading.set_late(False)
            return
        if not self._late.isActive():
            self._late.start()
        if self._can_follow():
            self._redraw(self.store.snapshot)

    def _can_follow(self) -> bool:
        now, then = self.store.snapshot, self.known
        return (
            self.follows_drags
            and self.facts is not None
            and (now.view, now.scene.subject) == (then.view, then.scene.subject)
        )

    def _redraw(self, snapshot: Snapshot) -> None:
        assert self.facts is not None
        for plot in self.plots:
            plot.clear()
            plot.subject = snapshot.scene.subject
        self.draw(snapshot, self.facts)
        for plot in self.plots:  # the keyboard stops only where there is something to move
            wanted = plot.handles or plot.movable
            plot.setFocusPolicy(Qt.FocusPolicy.StrongFocus if wanted else Qt.FocusPolicy.NoFocus)

    def _admit_lateness(self) -> None:
        self.heading.set_late(True)

    def paint_figure(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme().paper)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme().paper)


class Heading(Painted):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text, self.late = text, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme().px(24))

    def set(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def set_late(self, late: bool) -> None:
        if late != self.late:
            self.late = late
            self.update()

    def paint(self, painter: QPainter) -> None:
        t, room, middle = theme(), self.width(), self.height() / 2
        if self.late:
            room -= t.px(100)
            painter.setPen(t.ochre)
            paint_fitted(painter, "● " + tr("updating…"), room + 4, middle, t.px(96), 11.5)
        painter.setPen(t.ink)
        paint_fitted(painter, self.text, 0, middle, room, 12.5, bold=True)
