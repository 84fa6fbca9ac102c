"""`roc`: every threshold at once, and the confusion matrix at the chosen one."""

from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import logit
from sigview.core.metrics import Roc
from sigview.messages import Message
from sigview.model import calibration, edits
from sigview.model.scene import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.sheet import Row, Sheet
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Area, Label, Line, Markers, under
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.basic import column, row


class RocPanel(Panel[Roc]):
    name = "roc"
    title = Message("ROC curve, on unseen points")
    follows_drags = True

    def build(self) -> None:
        self.plot, self.matrix = self.new_plot(), Sheet(name_width=78, cell_width=66)
        self.matrix.setMaximumHeight(theme().px(130))
        layout = row(self.plot, column(self.matrix), spacing=0)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.body.addLayout(layout)

    def effort(self, snapshot: Snapshot) -> int:
        return 6 if snapshot.step is None else 40

    def compute(self, snapshot: Snapshot) -> Roc:
        return calibration.roc(snapshot)

    def draw(self, snapshot: Snapshot, facts: Roc) -> None:
        scene, plot, t = snapshot.scene, self.plot, theme()
        ticks, span = ticks_at(0, 0.5, 1), (-0.05, 1.05)
        plot.set_axes(
            Axis(tr("false positive rate"), span, ticks),
            Axis(tr("true positive rate"), span, ticks),
        )
        curve = facts.rates(facts.levels())
        plot["area"] = Area(under(*curve), t.accent, 0.1)
        plot["chance"] = Line(([0, 1], [0, 1]), t.guide_pen)
        plot["curve"] = Line(curve, Pen(t.accent, 2.0))
        level = logit(scene.threshold)
        at, counts = facts.rates(level), facts.confusion(float(level))
        plot["threshold"] = Markers(at, t.marker)
        plot["value"] = Label(
            f"t = {scene.threshold:.3f}",
            at,
            (1, -1 if at[1] > 0.2 else 1),
            gap=9,
            bold=True,
            backing=t.paper,
        )
        stride = 1.01 / counts.sum(axis=1).min()
        tip = tr("Drag to set the threshold")
        plot["threshold"] = Handle(tip, at, partial(self._move, facts), t.ink, "dot", stride=stride)

        names = [wording.other_name(scene), wording.class_name(scene, scene.positive)]
        rows = [
            Row(name, [tr("{count:,}", count=n) for n in cells])
            for name, cells in zip(names, counts, strict=True)
        ]
        self.matrix.set([Row(tr("predicted:"), names), *rows])
        self.heading.set(wording.two_class_title(tr("ROC on unseen points"), scene))
        first = tr(
            "AUC = {area}   accuracy {accuracy}",
            area=f"{facts.area:.3f}",
            accuracy=numbers.percent(np.trace(counts) / counts.sum()),
        )
        second = f"TPR = {at[1]:.3f}   FPR = {at[0]:.3f}   logit t = {numbers.number(float(level))}"
        if len(scene.classes) > 2:
            second = tr("Only with two classes does t move the boundary.")
        self.caption.set(r"\hat{y} = 1 \iff z > \mathrm{logit}\,t", first, second)

    def _move(self, roc: Roc, to: Floats) -> None:
        self.store.set(threshold=edits.limited("threshold", roc.threshold_near(*to)))
