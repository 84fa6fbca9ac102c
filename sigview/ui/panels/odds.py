"""`odds`: one number on three scales."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats
from sigview.core.functions import logit, odds
from sigview.core.links import LINKS, LOGIT, Link
from sigview.geometry.frame import polyline
from sigview.messages import InputError, Message
from sigview.model.analysis import link_scores
from sigview.model.analysis.link_scores import Marked
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import limited
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Label, Line, Markers, Segments
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, theme

_OVERHANG = 0.03  # An endless scale goes on for this share of its length past its last tick.
_SCORE_FORMULAS = {
    "logit": r"z = \log\dfrac{p}{1 - p}",
    "probit": r"z = \Phi^{-1}(p)",
    "cloglog": r"z = \log(-\log(1 - p))",
}


class Scale(NamedTuple):
    name: str
    title: str
    symbol: str
    height: float
    span: tuple[float, float]  # These are the values at the first and the last tick.
    ends: tuple[str, str]  # These say what lies beyond them.
    value_of: Callable[[Marked], float]
    log_odds_of: Callable[[float], ArrayLike]
    spelled: Callable[[float], str]

    def place(self, marked: Marked) -> float:
        """The ticks run from 0 to 1, and a value beyond them goes just past the end."""
        low, high = self.span
        return min(max((self.value_of(marked) - low) / (high - low), -_OVERHANG), 1 + _OVERHANG)


def _scales(link: Link) -> list[Scale]:
    """Only the logit makes the score the logarithm of the odds, so other links have no odds."""
    probability = Scale(
        "probability", tr("probability"), "p", 2, (0, 1), ("", ""), lambda at: at.probability,
        lambda p: logit(min(max(p, 0.001), 0.999)), numbers.probability,
    )  # fmt: skip
    ratio = Scale(
        "odds", tr("odds"), tr("odds"), 1, (0, 10), ("", "→ ∞"), lambda at: float(odds(at.score)),
        lambda ratio: np.log(max(ratio, 0.001)), numbers.number,
    )  # fmt: skip
    score = Scale(
        "log_odds", tr("log-odds") if link is LOGIT else tr("score"), "z", 0, (-5, 5),
        ("−∞ ←", "→ ∞"), lambda at: at.score, link.log_odds, numbers.log_odds,
    )  # fmt: skip
    return [probability, ratio, score] if link is LOGIT else [probability, score]


class OddsPanel(Panel[Marked]):
    name = "odds"
    title = Message("Probability, odds and log-odds")
    follows_drags = True
    layers: ClassVar = {
        "probability": Layer(Message("Probability")),
        "odds": Layer(Message("Odds"), applies=lambda scene: scene.model.link == "logit"),
        "log_odds": Layer(Message("Log-odds")),
        "threads": Layer(Message("Threads between the scales")),
        "marker": Layer(Message("Marker")),
    }

    def build(self) -> None:
        self.plot = self.new_plot()
        self.plot.grid = False
        self.body.addWidget(self.plot)

    def compute(self, snapshot: Snapshot) -> Marked:
        try:
            return link_scores.marker(snapshot)
        except InputError:  # The scales mean the same without a model.
            return Marked.at(0.0, LINKS[snapshot.scene.model.link])

    def draw(self, snapshot: Snapshot, data: Marked) -> None:
        plot, t, link = self.plot, theme(), LINKS[snapshot.scene.model.link]
        marked = link_scores.own_marker(snapshot) or data
        scales = [scale for scale in _scales(link) if plot.shows(scale.name)]
        # Hidden scales count too, so that nothing moves when one appears.
        titles = max(t.text_width(scale.title, 12.5, True) for scale in _scales(link))
        crowded = plot.width() < t.px(520)
        arrow = t.px(16 if crowded else 44)
        left, right = titles + t.px(12) + arrow, arrow + t.px(12)
        length = max(plot.width() - left - right - t.px(24), 100) / (1 + 2 * _OVERHANG)
        span = (-_OVERHANG - left / length, 1 + _OVERHANG + right / length)
        plot.set_axes(Axis("", span, ()), Axis("", (-0.55, 2.55), ()))
        tenths = (Marked.at(level, link) for level in logit(np.arange(1, 10) / 10).tolist())
        threads = polyline([_thread(scales, tenth) for tenth in tenths])
        plot["threads"] = Line(threads, Pen(t.tint(t.accent, 0.3), 1.0))
        plot["marker/thread"] = Line(_thread(scales, marked), Pen(t.accent, 2.0))
        readings = []
        for scale in scales:
            self._draw_scale(scale, span[0], crowded)
            if plot.shows("marker"):
                readings.append(f"{scale.symbol} = {self._draw_marker(scale, marked)}")
        names = [scale.name for scale in scales]
        self.heading.set(wording.two_class_title(_heading(names, link), snapshot.scene))
        self.caption.set(_formula(names, link), "   ↔   ".join(readings))

    def _draw_scale(self, scale: Scale, left: float, crowded: bool) -> None:
        plot, t, y, name = self.plot, theme(), scale.height, scale.name
        places, pen = np.linspace(0, 1, 11), Pen(t.ink, 1.3)
        ends = (-_OVERHANG if scale.ends[0] else 0, 1 + _OVERHANG if scale.ends[1] else 1)
        reach = np.full(len(places), t.px(5) * plot.frame.pixel[1])
        plot[f"{name}/line"] = Line((ends, (y, y)), pen)
        plot[f"{name}/ticks"] = Segments((places, y - reach), (places, y + reach), pen)
        plot[f"{name}/title"] = Label(scale.title, (left, y), (1, 0), bold=True, size=12.5)
        ticks = list(zip(places, np.linspace(*scale.span, len(places)), strict=True))
        for x, value in ticks[:: 5 if crowded else 1]:
            text = numbers.short(value)
            plot[f"{name}/{text}"] = Label(
                text, (x, y), (0, -1), t.muted, 14, backing=t.paper, size=11
            )
        for x, outward, text in zip(ends, (-1, 1), scale.ends, strict=True):
            if text:
                plot[f"{name}/{text}"] = Label(
                    text.strip("−∞ ") if crowded else text, (x, y), (outward, 0), t.muted, 10
                )

    def _draw_marker(self, scale: Scale, marked: Marked) -> str:
        t, at = theme(), (scale.place(marked), scale.height)
        text, move = scale.spelled(scale.value_of(marked)), partial(self._move, scale)
        self.plot[f"{scale.name}/value"] = Label(text, at, (1, 1), t.accent, 13, True, t.paper, 13)
        self.plot[scale.name] = Markers(at, t.marker)  # Figures leave handles out.
        self.plot[scale.name] = Handle(tr("Drag along the scale"), at, move, t.ink, "dot")
        return text

    def _move(self, scale: Scale, to: Floats) -> None:
        low, high = scale.span
        log_odds = np.asarray(scale.log_odds_of(low + to[0] * (high - low))).item()
        self.store.set(marker=limited("marker", log_odds))


def _thread(scales: Sequence[Scale], marked: Marked) -> Floats:
    return np.array([[scale.place(marked) for scale in scales], [s.height for s in scales]])


def _heading(names: Sequence[str], link: Link) -> str:
    """It names only the scales that are drawn."""
    if link is not LOGIT and "log_odds" in names:
        return tr("Probability and the {link} score", link=link.name)
    titles = {
        "probability odds log_odds": tr("Probability, odds and log-odds"),
        "probability odds": tr("Probability and odds"),
        "probability log_odds": tr("Probability and log-odds"),
        "odds log_odds": tr("Odds and log-odds"),
        "odds": tr("Odds"),
        "log_odds": tr("Log-odds"),
    }
    return titles.get(" ".join(names), tr("Probability"))


def _formula(names: Sequence[str], link: Link) -> str:
    if "log_odds" in names:
        return _SCORE_FORMULAS[link.name]
    return rf"\text{{{tr('odds')}}} = \dfrac{{p}}{{1 - p}}" if "odds" in names else ""
