"""However many features there are, they add up to one score, which passes through one curve."""

from itertools import accumulate
from typing import ClassVar, NamedTuple

import numpy as np
from PySide6.QtGui import QResizeEvent

from sigview.core.arrays import Floats
from sigview.geometry.frame import padded
from sigview.messages import Message
from sigview.model.analysis import contributions, effects
from sigview.model.analysis.contributions import Breakdown
from sigview.model.analysis.effects import Profiled
from sigview.model.analysis.points import points
from sigview.model.fitting.prediction import Estimate
from sigview.model.fitting.term_names import Effect, effect_name
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Predictor, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.keyed_panel import KeyedPanel
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.axes import Axis, round_up, ticks_at
from sigview.ui.plot.marks import Area, Label, Line, Markers, Rule, Segments, box
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.basic import row

_ROW_HEIGHT = 19
_VALUE_WIDTH, _NAME_WIDTH = 46, 130
_HALF_BAR = 0.32
_FAR = 1e6  # An infinite score is drawn this far away, which is out of any view.
_FORMULAS = {
    "logit": r"P = \sigma(z)",
    "probit": r"P = \Phi(z)",
    "cloglog": r"P = 1 - \exp(-e^{z})",
}


class Wanted(NamedTuple):
    predictor: Predictor
    picked: int | None


class PickedRow(NamedTuple):
    x: Floats
    y: int
    line: int  # It is 0 for a point that is in no file.


class Found(NamedTuple):
    model: Profiled
    breakdown: Breakdown | None
    picked: PickedRow | None


class Bar(NamedTuple):
    name: str
    start: float
    end: float
    layer: str


class ScorePanel(KeyedPanel[Wanted, Found]):
    name = "score"
    title = Message("The score, term by term")
    layers: ClassVar = {
        "typical": Layer(Message("Typical row")),
        "terms": Layer(Message("Terms")),
        "total": Layer(Message("Score")),
        "curve": Layer(Message("Curve")),
        "probability": Layer(Message("Probability")),
    }

    def build(self) -> None:
        self.bars, self.curve = self.new_plot(), self.new_plot()
        self.bars.grid, self.curve.least_margin = False, 0
        layout = row(self.bars, self.curve, spacing=0)
        layout.setStretch(0, 68)
        layout.setStretch(1, 32)
        self.body.addLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()

    def key(self, snapshot: Snapshot) -> Wanted:
        return Wanted(snapshot.predictor, snapshot.view.picked)

    def find_results(self, key: Wanted) -> Found:
        dataset, picked = points(key.predictor.data), None
        if (i := key.picked) is not None and i < len(dataset):
            line = 0 if dataset.lines is None else int(dataset.lines[i])
            picked = PickedRow(dataset.x[:, [i]], int(dataset.y[i]), line)
        model = effects.profiled(key.predictor)
        return Found(model, contributions.breakdown(key.predictor), picked)

    def draw(self, snapshot: Snapshot, data: tuple[Wanted, Found]) -> None:
        scene, (_, (model, breakdown, picked)) = snapshot.scene, data
        x = effects.probe_of(scene) if picked is None else picked.x
        estimate = model.at(x, scene.positive, scene.negative)
        score = float(estimate.score[0])
        self._draw_bars(scene, self._bars(scene, breakdown, x, score))
        self._draw_curve(scene, estimate)
        self.heading.set(tr("{title}: {row}", title=say(self.title), row=_subject(scene, picked)))
        formula = _FORMULAS[scene.model.link]
        self.caption.set(formula, _reading(scene, estimate), _remark(scene, breakdown))

    def _bars(self, scene: Scene, breakdown: Breakdown | None, x: Floats, z: float) -> list[Bar]:
        """Where there are more terms than rows, the smallest ones share a bar."""
        total = Bar(tr("score z"), 0, z, "total")
        if breakdown is None:
            return [total]
        sums = breakdown.contributions(x, z)
        room = max(2, (self.bars.height() - theme().px(42)) // theme().px(_ROW_HEIGHT) - 2)
        kept, others = contributions.largest(sums, room - (len(sums) > room))
        names, steps = [_name(scene, effect, x) for effect in kept], list(kept.values())
        if others:
            names.append(tr("{count} others", count=len(others)))
            steps.append(sum(others))
        ends = list(accumulate(steps, initial=breakdown.mean_score))
        terms = (Bar(*each, "terms") for each in zip(names, ends, ends[1:], strict=False))
        return [Bar(tr("typical row"), 0, breakdown.mean_score, "typical"), *terms, total]

    def _draw_bars(self, scene: Scene, bars: list[Bar]) -> None:
        t, plot, known_width = theme(), self.bars, self.bars.frame.width
        finite = [bar.end for bar in bars if np.isfinite(bar.end)]
        low, high = padded(-round_up(-min([-1, *finite])), round_up(max([1, *finite])), 0.04)
        # The values stand in a column at the right, which the bars and the ticks keep out of.
        width = max(plot.frame.width - t.px(_VALUE_WIDTH), 30)
        ticks = Axis("", (low, high)).ticks_within((low, high), 1.4 * width, upright=False)
        span = low, high + (high - low) * t.px(_VALUE_WIDTH) / width
        across = Axis(_score_name(scene), span, ticks)
        if self.store.in_motion and _holds(plot, across.title, finite):
            across = plot.axes[0]
        spare = max(0, 4 - len(bars)) / 2  # A few bars are no thicker than four.
        names = tuple((-i, bar.name) for i, bar in enumerate(bars) if plot.shows(bar.layer))
        plot.set_axes(across, Axis("", (0.45 - len(bars) - spare, 0.55 + spare), names))
        if plot.frame.width != known_width and not self.store.in_motion:
            self.outdated.emit()  # The names have changed the margin.
        plot["zero"] = Rule(Pen(t.rule, 1.0), x=0)
        for place, bar in enumerate(bars):
            if np.isnan(bar.end):
                continue
            step, y, end = (
                bar.end - bar.start,
                -place,
                float(np.clip(bar.end, across.span[0], _limit(plot))),
            )
            pull = t.classes[scene.positive if step > 0 else scene.negative]
            colour = {"typical": t.muted, "terms": pull, "total": t.accent}[bar.layer]
            name = f"{bar.layer}/{place}"
            plot[name] = Area(box(bar.start, end, y - _HALF_BAR, y + _HALF_BAR), colour, 0.85)
            if bar.layer != "total":
                link = (end, y + _HALF_BAR), (end, y - 1 - _HALF_BAR)
                plot[f"{name}_link"] = Segments(*link, Pen(t.muted, 1.0))
            text = "+" * (bar.layer == "terms" and step >= 0.005) + _two_decimals(step)
            plot[f"{name}_value"] = Label(text, (across.span[1], y), (-1, 0), gap=1, size=11)

    def _draw_curve(self, scene: Scene, estimate: Estimate) -> None:
        t, plot = theme(), self.curve
        layers = "curve", "probability"
        self.show_part(plot, any(map(plot.shows, layers)), *layers)
        z, p = float(estimate.score.clip(-_FAR, _FAR)[0]), float(estimate.probability[0])
        reach = 6.0 if scene.model.link == "logit" else 3.5
        reach = round_up(1.1 * abs(z)) if reach < abs(z) < 50 else reach
        outer = round(0.7 * reach)
        upright = Axis("", (-0.08, 1.08), ticks_at(0, 0.5, 1))
        plot.set_axes(Axis(tr("score z"), (-reach, reach), ticks_at(-outer, 0, outer)), upright)
        along, pen = np.linspace(-reach, reach, 161), t.model_pen(scene.model.link, strongest=True)
        plot["curve"] = Line((along, estimate.link.probability(along)), pen)
        known = plot.shows("probability") and not np.isnan(z)
        text = f"P = {numbers.probability(p)}" if known else "P"
        plot.set_strip(Label(text, (0.55, 0.5), bold=True), wide=True)
        if not known:
            return
        plot["probability/guides"] = Line(([z, z, -reach], [-0.08, p, p]), t.guide_pen)
        plot["probability"] = Markers((z, p), t.marker)
        plot["probability/out_of_view"] = OutOfView((z, p), t.ink, 8)


def _limit(plot: Plot) -> float:
    """Return the score at which the column of values begins."""
    return float(plot.frame.right - theme().px(_VALUE_WIDTH - 2) * plot.frame.pixel[0])


def _holds(plot: Plot, title: str, values: list[float]) -> bool:
    fitting = (plot.frame.left <= value <= _limit(plot) for value in values)
    return plot.axes[0].title == title and all(fitting)


def _two_decimals(value: float) -> str:
    return (
        f"{round(value, 2) + 0.0:.2f}".replace("-", "−")
        if abs(value) < 100
        else numbers.number(value)
    )


def _name(scene: Scene, effect: Effect, x: Floats) -> str:
    if len(effect) > 1:
        return effect_name(effect, scene.data.features)
    name = wording.feature_value(scene, effect[0], float(x[effect[0], 0]))
    fits = theme().text_width(name, 11) <= theme().px(_NAME_WIDTH)
    return name if fits else scene.data.names[effect[0]]


def _subject(scene: Scene, picked: PickedRow | None) -> str:
    if picked is None:
        return tr("the probe")
    name = wording.outcome(scene, picked.y)
    if picked.line:
        return tr("line {line} ({name})", line=picked.line, name=name)
    return tr("the picked point ({name})", name=name)


def _score_name(scene: Scene) -> str:
    if scene.model.link != "logit":
        return tr("{link} score", link=scene.model.link)
    if len(scene.classes) == 2:
        return tr("log-odds of {name}", name=wording.outcome(scene, scene.positive))
    return tr("log-odds")


def _chance(scene: Scene) -> str:
    """Among many classes, the sigmoid of one score is a probability only within its pair."""
    if len(scene.classes) == 2:
        return wording.chance(scene)
    return tr("P({name} | either)", name=scene.classes[scene.positive])


def _reading(scene: Scene, estimate: Estimate) -> str:
    if np.isnan(z := float(estimate.score[0])):
        return tr("Neither of the two classes can occur here.")
    p = numbers.probability(float(estimate.probability[0]))
    return f"z = {numbers.log_odds(z)}   {_chance(scene)} = {p}"


def _remark(scene: Scene, breakdown: Breakdown | None) -> str:
    if breakdown is None:
        return tr("Separated classes have no finite terms to add up.")
    if len(scene.classes) > 2:
        name, other = (wording.class_name(scene, k) for k in (scene.positive, scene.negative))
        return tr("This score sets {name} against {other}.", name=name, other=other)
    return tr("A bar is a term’s pull, compared with its mean.")
