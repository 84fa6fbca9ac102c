"""`likelihood`: what each point pays, and what they pay together."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.metrics import bernoulli_loss
from sigview.geometry.point_density import distinct, nearest
from sigview.messages import Message
from sigview.model import results
from sigview.model.points import points
from sigview.model.scene import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.points import draw_classes
from sigview.ui.plot.axes import Axis, round_up
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Line, Markers
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, theme

_WIDEST = 30.0  # points with a larger |z| are drawn at the edge


class PanelData(NamedTuple):
    rows: Ints  # the points to draw
    z: Floats
    y: Ints
    edge: float
    total: float
    picked: tuple[float, bool] | None  # its z, and whether it is positive


class LikelihoodPanel(Panel[PanelData]):
    name = "likelihood"
    title = Message("Each point’s loss")

    def build(self) -> None:
        self.plot = self.new_plot()
        self.body.addWidget(self.plot)
        self.plot.on_click = self._pick
        self._places = np.empty((2, 0))

    def compute(self, snapshot: Snapshot) -> PanelData:
        z, y = results.log_odds(snapshot), points(snapshot.scene.data).y
        edge = round_up(float(np.clip(max(z.max(), -z.min()), 4, _WIDEST)))
        rows, row = distinct(z, y, -edge, edge), snapshot.picked
        picked = None if row is None else (float(z[row]), bool(y[row] == snapshot.scene.positive))
        total = float(results.point_losses(snapshot).sum())
        return PanelData(rows, z[rows], y[rows], edge, total, picked)

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, plot, t = snapshot.scene, self.plot, theme()
        worst = bernoulli_loss(
            facts.z.clip(-facts.edge, facts.edge), facts.y == scene.positive
        ).max()
        top = round_up(max(4, 1.1 * worst))
        plot.show_axes(
            Axis(tr("score z"), (-1.04 * facts.edge, 1.04 * facts.edge)),
            Axis(tr("loss (nats)"), (-0.06 * top, top)),
        )
        edge = plot.frame.right / 1.04
        z = np.linspace(plot.frame.left, plot.frame.right, 121)
        other = t.classes[scene.rival] if len(scene.classes) == 2 else t.muted
        entries: list[Entry] = []
        for positive, colour, text in (
            (
                True,
                t.classes[scene.positive],
                f"{wording.class_name(scene, scene.positive)}: −log σ(z)",
            ),
            (False, other, f"{wording.other_name(scene)}: −log σ(−z)"),
        ):
            pen = Pen(t.tint(colour, 0.6), 1.8)
            plot["positive" if positive else "negative"] = Line(
                (z, bernoulli_loss(z, positive)), pen
            )
            entries.append((text, pen))
        near = facts.z.clip(-edge, edge)
        self._places = np.array([near, bernoulli_loss(near, facts.y == scene.positive)])
        draw_classes(plot, "points", self._places, facts.y, 6.5 if len(near) > 80 else 9.5, 0.8)
        plot.show_legend(Legend(entries))

        detail = tr("Click a point to see its share.")
        if facts.picked:
            at = np.clip(facts.picked[:1], -edge, edge)
            plot["picked"] = Markers((at, bernoulli_loss(at, facts.picked[1])), t.highlight)
            loss = float(bernoulli_loss(np.array(facts.picked[0]), facts.picked[1]))
            share = numbers.percent(loss / facts.total if facts.total else 0)
            detail = tr(
                "This point: {loss}, or {share} of the sum", loss=numbers.score(loss), share=share
            )
        totals = tr(
            "Product L = {product}   sum −log L = {total}",
            product=numbers.from_logarithm(-facts.total),
            total=numbers.score(facts.total, 5),
        )
        self.heading.set(wording.two_class_title(say(self.title), scene))
        self.caption.set(r"L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}", totals, detail)

    def _pick(self, at: Floats) -> None:
        found = nearest(self._places, at, self.plot.frame, 12)
        if self.facts and self.known.scene.data == self.store.scene.data:
            self.store.look(picked=None if found is None else int(self.facts.rows[found]))
