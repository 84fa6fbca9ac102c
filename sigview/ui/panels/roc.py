"""`roc`: every threshold at once, and the confusion matrix at the chosen one."""

from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.functions import logit
from sigview.core.links import LINKS
from sigview.core.metrics import Roc
from sigview.messages import Message
from sigview.model.analysis import calibration
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import limited
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.confusion import draw_confusion
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.scored_rows import describe_rows
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Area, Label, Line, Markers, heading, under
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.basic import row

# The score at which each link reaches the threshold is written so, in plain text and in LaTeX.
_INVERSES = {
    "logit": ("logit t", r"\mathrm{logit}\,t"),
    "probit": ("Φ⁻¹(t)", r"\Phi^{-1}(t)"),
    "cloglog": ("cloglog t", r"\mathrm{cloglog}\,t"),
}


class PanelData(NamedTuple):
    roc: Roc | None  # There is none if the rows are all of one kind.
    matrix: Ints | None  # With two classes, the curve gives it at once for any threshold.


class RocPanel(Panel[PanelData]):
    name = "roc"
    title = Message("ROC curve and confusion matrix")
    follows_drags = True
    layers: ClassVar = {
        "curve": Layer(Message("ROC curve")),
        "area": Layer(Message("Area under the curve")),
        "chance": Layer(Message("Guessing")),
        "threshold": Layer(Message("Threshold")),
        "matrix": Layer(Message("Confusion matrix")),
        "rates": Layer(Message("Precision and recall")),
    }

    def build(self) -> None:
        self.plot, self.matrix = self.new_plot(), self.new_plot()
        self.matrix.grid = False
        self._halves = row(self.plot, self.matrix, spacing=0)
        self.body.addLayout(self._halves)

    def effort(self, snapshot: Snapshot) -> int:
        return 6 if snapshot.view.training_step is None else 40

    def compute(self, snapshot: Snapshot) -> PanelData:
        roc = calibration.roc(snapshot)
        is_implied = roc is not None and len(snapshot.scene.classes) == 2
        return PanelData(roc, None if is_implied else calibration.confusion(snapshot))

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, matrix = snapshot.scene, _matrix(snapshot.scene, data)
        with_matrix = self.shows(snapshot, "matrix")
        with_curve = any(self.shows(snapshot, name) for name in ("curve", "chance", "threshold"))
        self._halves.setStretch(0, 10)
        self._halves.setStretch(1, 10 + len(scene.classes))
        self.plot.setVisible(with_curve)
        self.show_part(self.matrix, with_matrix or not with_curve, "matrix")
        self._draw_curve(scene, data.roc)
        draw_confusion(self.matrix, matrix, scene.classes, scene.positive)
        if len(scene.classes) == 2:
            rule = tr("at the threshold {value}", value=f"{scene.prediction.threshold:.3g}")
        else:
            rule = tr("by the most probable class")
        self.matrix.set_strip(heading(rule))
        name = wording.class_name(scene, scene.positive)
        self.plot.set_strip(heading(tr("positive: {name}", name=name)))
        rows = describe_rows(self.known, int(matrix.sum()))
        title = tr("ROC curve") if with_curve else tr("Confusion matrix")
        if with_curve and with_matrix:
            title = tr("ROC and confusion")
        self.heading.set(tr("{title}: {rows}", title=title, rows=rows))
        self._write(scene, data.roc, matrix)

    def _draw_curve(self, scene: Scene, roc: Roc | None) -> None:
        plot, t, threshold = self.plot, theme(), scene.prediction.threshold
        ticks, span = ticks_at(0, 0.5, 1), (-0.05, 1.05)
        plot.set_axes(
            Axis(tr("false positive rate"), span, ticks),
            Axis(tr("true positive rate"), span, ticks),
        )
        if roc is None:
            plot["curve"] = Label(tr("These rows are all of one kind."), (0.5, 0.5), colour=t.muted)
            return
        curve, at = roc.rates(roc.levels()), roc.rates(logit(threshold))
        plot["area"] = Area(under(*curve), t.accent, 0.1)
        plot["chance"] = Line(([0, 1], [0, 1]), t.guide_pen)
        plot["curve"] = Line(curve, Pen(t.accent, 2.0))
        plot["threshold"] = Markers(at, t.marker)
        side, text = (1, -1 if at[1] > 0.2 else 1), f"t = {threshold:.3f}"
        plot["threshold/value"] = Label(text, at, side, gap=9, bold=True, backing=t.paper)
        stride = 1.01 / roc.confusion(0.0).sum(axis=1).min()
        tip = tr("Drag to set the threshold")
        plot["threshold"] = Handle(tip, at, partial(self._move, roc), t.ink, "dot", stride=stride)

    def _write(self, scene: Scene, roc: Roc | None, matrix: Ints) -> None:
        link = scene.model.link if scene.display.scored_model == "logistic" else "logit"
        threshold = scene.prediction.threshold
        first = tr("accuracy {share}", share=numbers.percent(np.trace(matrix) / matrix.sum()))
        second = f"{_INVERSES[link][0]} = {numbers.number(float(LINKS[link].score(threshold)))}"
        if roc is not None:
            false_rate, true_rate = roc.rates(logit(threshold))
            first = f"AUC = {roc.area:.3f}   {first}"
            second = f"TPR = {true_rate:.3f}   FPR = {false_rate:.3f}   {second}"
        rule = rf"\hat{{y}} = 1 \iff z > {_INVERSES[link][1]}"
        if len(scene.classes) > 2:
            rule = r"\hat{y} = \arg\max_k z_k"
            second = tr("Only with two classes does t move the boundary.")
        self.caption.set(rule, first, second)

    def _move(self, roc: Roc, to: Floats) -> None:
        self.store.set(threshold=limited("threshold", roc.threshold_near(*to)))


def _matrix(scene: Scene, data: PanelData) -> Ints:
    if data.matrix is not None:
        return data.matrix
    assert data.roc is not None
    negative_first = data.roc.confusion(float(logit(scene.prediction.threshold)))
    return negative_first if scene.positive else negative_first[::-1, ::-1]
