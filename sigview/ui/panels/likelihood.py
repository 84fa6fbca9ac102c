"""`likelihood`: what each point pays and how hard it pulls, and what they add up to."""

from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.geometry.point_density import distinct, nearest
from sigview.messages import Message
from sigview.model.analysis import likelihood, results
from sigview.model.analysis.likelihood import Balance, PointScores
from sigview.model.analysis.points import points
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.points import draw_classes
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.axes import Axis, round_up, ticks_at
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Label, Line, Markers, Rule, Segments, heading
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.basic import row

_FARTHEST = 30.0  # No axis reaches beyond this score or this loss.
_MOST_STEMS = 600


class PanelData(NamedTuple):
    rows: Ints  # These points are drawn. The picked one, if any, comes last.
    z: PointScores
    y: Ints
    counts: Floats | None
    edge: float
    total: float
    balance: Balance


class LikelihoodPanel(Panel[PanelData]):
    name = "likelihood"
    title = Message("Each point’s loss")
    layers: ClassVar = {
        "curves": Layer(Message("Loss curves")),
        "points": Layer(Message("Points")),
        "pulls": Layer(Message("Pulls"), usual=False),
    }

    def build(self) -> None:
        self.plot, self.pulls = self.new_plot(), self.new_plot()
        self.pulls.hide()
        layout = row(self.plot, self.pulls, spacing=0)
        layout.setStretch(0, 11)
        layout.setStretch(1, 9)
        self.body.addLayout(layout)
        self._places: dict[Plot, Floats] = {}
        for plot in self.plots:
            plot.on_click = partial(self._pick, plot)

    def compute(self, snapshot: Snapshot) -> PanelData:
        z, sample = likelihood.point_scores(snapshot.predictor), points(snapshot.scene.data).sample
        edge = round_up(float(np.clip(max(z.own.max(), -z.own.min()), 5, _FARTHEST)))
        rows, picked = distinct(z.own, sample.y, -edge, edge, 200), snapshot.view.picked
        if len(rows) < len(sample) and sample.classes > 2 and self.shows(snapshot, "pulls"):
            rows = np.union1d(rows, distinct(z.positive, sample.y, -edge, edge, 60))
        is_whole = len(rows) == len(sample)
        if picked is not None:
            rows = np.append(rows[rows != picked], picked)
        counts = sample.counts[rows] if is_whole and sample.counts is not None else None
        return PanelData(
            rows,
            PointScores(z.positive[rows], z.own[rows]),
            sample.y[rows],
            counts,
            edge,
            results.scorecard(snapshot).loss,
            likelihood.balance(snapshot.predictor),
        )

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, with_pulls = snapshot.scene, self.shows(snapshot, "pulls")
        self.pulls.setVisible(with_pulls)
        self._draw_losses(snapshot, data)
        if with_pulls:
            self._draw_pulls(snapshot, data)
        totals = tr(
            "Product L = {product}   sum −log L = {total}",
            product=numbers.from_logarithm(-data.total),
            total=numbers.number(data.total, 5),
        )
        product = r"L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}"
        if len(scene.classes) > 2:
            product = r"L = \prod_i P(y_i \mid x_i)"
        self.heading.set(
            tr("Each point’s loss, and how hard it pulls") if with_pulls else say(self.title)
        )
        self.caption.set(product, totals, self._detail(snapshot, data))

    def _draw_losses(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, plot, is_own = snapshot.scene, self.plot, _is_own(snapshot.scene, data.y)
        worst = likelihood.costs(scene.model, data.z.own.clip(-data.edge, data.edge), is_own).value
        top = round_up(float(np.clip(1.1 * worst.max(), 4, _FARTHEST)))
        title = tr("score z") if len(scene.classes) == 2 else tr("z: own class against the rest")
        plot.show_axes(_score_axis(title, data), Axis(tr("loss (nats)"), (-0.06 * top, top)))
        z, entries = np.linspace(plot.frame.left, plot.frame.right, 121), []
        for positive, colour, text in _curves(scene):
            pen = Pen(theme().tint(colour, 0.6), 1.8)
            losses = likelihood.costs(scene.model, z, positive).value
            plot["curves/positive" if positive else "curves/negative"] = Line((z, losses), pen)
            entries.append(Entry(text, pen, "curves"))
        losses = likelihood.costs(scene.model, data.z.own, is_own).value
        entries += self._draw_points(snapshot, plot, "points", np.array([data.z.own, losses]), data)
        plot.show_legend(Legend(entries))

    def _draw_pulls(self, snapshot: Snapshot, data: PanelData) -> None:
        """A point's pull is the slope of its loss. For the sigmoid that is its error, p − y."""
        scene, plot, t, z = snapshot.scene, self.pulls, theme(), data.z.positive
        pulls = likelihood.costs(scene.model, z, data.y == scene.positive).slope
        title = tr("score z")
        if len(scene.classes) > 2:
            title = tr("z: {name} against the rest", name=wording.class_name(scene, scene.positive))
        up = Axis(tr("error p − y"), (-1.1, 1.1), ticks_at(-1, 0, 1))
        if scene.model.link != "logit":
            reach = 1.1 * round_up(float(np.clip(np.abs(pulls).max(), 1, _FARTHEST)))
            up = Axis(tr("slope of the loss"), (-reach, reach))
        plot.show_axes(_score_axis(title, data), up)
        plot["pulls/zero"] = Rule(Pen(t.muted, 1.0), y=0)
        for k in range(len(scene.classes)) if len(z) <= _MOST_STEMS else ():
            own = (data.y == k) & np.isfinite(z)
            pen = Pen(t.tint(t.classes[k], 0.45), 1.0 if len(z) > 80 else 1.8)
            plot[f"pulls/stems_{k}"] = Segments((z[own], 0 * z[own]), (z[own], pulls[own]), pen)
        self._draw_points(snapshot, plot, "pulls/points", np.array([z, pulls]), data)
        text = f"Σ (p − y) = {data.balance.expected - data.balance.observed:z.3f}".replace("-", "−")
        height = self.plot.area.top() - 8 if self.plot.strip else 0
        plot.set_strip(heading(text, bold=True), height=height)

    def _draw_points(
        self, snapshot: Snapshot, plot: Plot, name: str, places: Floats, data: PanelData
    ) -> list[Entry]:
        frame, t = plot.frame, theme()
        seen, size = frame.holds_each(places), 6.0 if len(data.y) > 80 else 9.5
        counts = None if data.counts is None else data.counts[seen]
        entries = draw_classes(
            plot, name, places[:, seen], data.y[seen], size, 0.8, counts, largest=16
        )
        for k in np.unique(data.y[~seen]).tolist():
            beyond = places[:, ~seen & (data.y == k)].clip(-1e6, 1e6)
            plot[f"{name}/out_of_view_{k}"] = OutOfView(beyond, t.classes[k])
        if np.isinf(places[0]).all():
            middle = (0, 0.8 * frame.top)
            plot[f"{name}/infinite"] = Label(tr("Every z is ±∞."), middle, backing=t.paper)
        corners = np.array([[frame.left, frame.right], [frame.bottom, frame.top]])
        self._places[plot] = places.clip(corners[:, :1], corners[:, 1:])
        if snapshot.view.picked is not None:
            plot[f"{name}/picked"] = Markers(self._places[plot][:, -1], t.highlight)
        return entries

    def _detail(self, snapshot: Snapshot, data: PanelData) -> str:
        scene = snapshot.scene
        if snapshot.view.picked is None:
            return tr("Click a point to see its share.")
        is_own = _is_own(scene, data.y[-1:])
        loss = float(likelihood.costs(scene.model, data.z.own[-1:], is_own).value[0])
        loss *= 1.0 if data.counts is None else float(data.counts[-1])
        share = numbers.percent(loss / data.total if 0 < data.total < np.inf else 0)
        return tr(
            "This point: {loss}, or {share} of the sum", loss=numbers.number(loss), share=share
        )

    def _pick(self, plot: Plot, at: Floats) -> None:
        if self.data and self.known.scene.data == self.store.scene.data:
            found = nearest(self._places[plot], at, plot.frame, 12)
            self.store.look(picked=None if found is None else int(self.data.rows[found]))


def _is_own(scene: Scene, y: Ints) -> Flags:
    """Say whether the score that decides each point's loss is that of its own class."""
    return np.asarray((y == scene.positive) | (len(scene.classes) > 2))


def _score_axis(title: str, data: PanelData) -> Axis:
    return Axis(title, (-1.04 * data.edge, 1.04 * data.edge))


def _curves(scene: Scene) -> list[tuple[bool, str, str]]:
    """Give the label, the colour and the name of each loss curve."""
    t, link = theme(), wording.LINK_SYMBOLS[scene.model.link]
    if len(scene.classes) > 2:
        return [(True, t.muted, "−log σ(z)")]
    other = "−log (1 − F(z))" if scene.model.link == "cloglog" else f"−log {link}(−z)"
    own = f"{wording.class_name(scene, scene.positive)}: −log {link}(z)"
    return [
        (True, t.classes[scene.positive], own),
        (False, t.classes[scene.negative], f"{wording.other_name(scene)}: {other}"),
    ]
