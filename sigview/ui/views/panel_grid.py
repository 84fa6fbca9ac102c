"""The panels, arranged for the view that is up."""

from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from sigview.messages import Message
from sigview.model.document import View
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panels.compare import ComparePanel
from sigview.ui.panels.curve import CurvePanel
from sigview.ui.panels.likelihood import LikelihoodPanel
from sigview.ui.panels.loss import LossPanel
from sigview.ui.panels.odds import OddsPanel
from sigview.ui.panels.plane import PlanePanel
from sigview.ui.panels.reliability import ReliabilityPanel
from sigview.ui.panels.roc import RocPanel
from sigview.ui.panels.slice import SlicePanel
from sigview.ui.panels.softmax import SoftmaxPanel
from sigview.ui.panels.surface import SurfacePanel
from sigview.ui.state.playback import Playback
from sigview.ui.state.scheduler import Scheduler
from sigview.ui.state.store import Store
from sigview.ui.widgets.basic import row

_KINDS: tuple[type[Panel[Any]], ...] = (
    PlanePanel, CurvePanel, LossPanel, OddsPanel, LikelihoodPanel, SurfacePanel,
    SlicePanel, ComparePanel, SoftmaxPanel, ReliabilityPanel, RocPanel,
)  # fmt: skip


class Layout(NamedTuple):
    title: Message
    hint: Message
    columns: tuple[tuple[int, dict[str, int]], ...]  # each one's width, and its panels' heights


VIEWS: dict[View, Layout] = {
    "overview": Layout(
        Message("Overview"),
        Message("Drag a mean, an ellipse’s handle or the probe."),
        ((57, {"plane": 1}), (43, {"curve": 1, "loss": 1})),
    ),
    "functions": Layout(
        Message("Functions"),
        Message("Drag the marker on the curve or on any scale."),
        ((1, {"curve": 64, "odds": 36}),),
    ),
    "likelihood": Layout(
        Message("Likelihood"),
        Message("Drag the line, click a point, or click the surface."),
        ((1, {"plane": 56, "likelihood": 44}), (1, {"surface": 1, "loss": 1})),
    ),
    "bayes": Layout(
        Message("Bayes"),
        Message("Drag the slice from A to B, or a mean."),
        ((60, {"plane": 64, "compare": 36}), (40, {"slice": 1})),
    ),
    "softmax": Layout(
        Message("Softmax"),
        Message("Add a class, then drag the probe."),
        ((57, {"plane": 1}), (43, {"softmax": 1})),
    ),
    "calibration": Layout(
        Message("Calibration"),
        Message("Click a bin, or drag the threshold along the ROC curve."),
        ((52, {"plane": 1}), (48, {"reliability": 57, "roc": 43})),
    ),
}


class PanelGrid(QWidget):
    rearranged = Signal()

    def __init__(
        self, store: Store, playback: Playback, scheduler: Scheduler, sizes: dict[str, list[int]]
    ) -> None:
        """`sizes` remembers where the user has put the splitters."""
        super().__init__()
        self.setObjectName("stage")
        self.store, self._scheduler, self._sizes = store, scheduler, sizes
        self.panels = {kind.name: kind(store, playback) for kind in _KINDS}
        self._across = QSplitter(Qt.Orientation.Horizontal)
        self._columns = [QSplitter(Qt.Orientation.Vertical) for _ in range(2)]
        for splitter in (self._across, *self._columns):
            splitter.setChildrenCollapsible(False)
            splitter.setHandleWidth(5)
            splitter.splitterMoved.connect(self._remember)
        for column in self._columns:
            self._across.addWidget(column)
        for panel in self.panels.values():
            self._columns[0].addWidget(panel)
            panel.hide()
            panel.outdated.connect(lambda panel=panel: scheduler.refresh(panel))
        self.setLayout(row(self._across))
        self._key = ""
        store.changed.connect(self._arrange)
        self._arrange()

    @property
    def shown(self) -> list[Panel[Any]]:
        return [self.panels[name] for name in self.store.on_show]

    def _arrange(self) -> None:
        names = [panel.name for panel in self.shown]
        if (key := "-".join([self.store.view, *names])) == self._key:
            return
        self._key = key
        columns = [
            (width, kept)
            for width, heights in VIEWS[self.store.view].columns
            if (kept := {name: height for name, height in heights.items() if name in names})
        ]
        if (
            len(names) == 2
            and self.store.view != "functions"
            and ("compare" in names or len(columns) == 1)
        ):
            columns = [(3 if name == "compare" else 2, {name: 1}) for name in names]  # side by side
        for name, panel in self.panels.items():
            if name not in names:
                panel.hide()
        for splitter, (_, heights) in zip(self._columns, columns, strict=False):
            for place, name in enumerate(heights):
                panel = self.panels[name]
                panel.prepare()
                panel.set_filling(len(names) == 1)
                splitter.insertWidget(place, panel)
                panel.show()
        self._columns[1].setVisible(len(columns) == 2)
        usual = [
            [width for width, _ in columns],
            *(list(heights.values()) for _, heights in columns),
        ]
        for number, (splitter, shares) in enumerate(
            zip((self._across, *self._columns), usual, strict=False)
        ):
            shares = self._sizes.get(f"{key}-{number}", shares)
            splitter.setSizes([10_000 * share // (sum(shares) or 1) for share in shares])
        self._scheduler.refresh_all()
        self.rearranged.emit()

    def _remember(self) -> None:
        for number, splitter in enumerate((self._across, *self._columns)):
            self._sizes[f"{self._key}-{number}"] = splitter.sizes()
