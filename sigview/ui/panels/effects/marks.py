"""What one feature's plot shows: the model's curve or levels, and what was observed."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.links import Link
from sigview.model.analysis.effects import Observed
from sigview.model.fitting.prediction import Estimate
from sigview.model.state.data import Loaded
from sigview.model.state.scene import Scene
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Area, Line, Markers, Rule, Segments, between
from sigview.ui.plot.plot import Drag, Plot
from sigview.ui.plot.scatter import Scatter
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme

BAND_OPACITY = 0.16
_RUG_INSET = 0.035  # The rugs lie this share of the plot's height inside its edges.
_BESIDE = 21  # A level's observed share stands up to this many pixels to the right of its estimate.
_FAR = 1e6  # An infinite score is drawn this high, which is out of any view.


class Scale(NamedTuple):
    """The vertical axis shows either probabilities or the scores behind them."""

    of_scores: bool

    def heights(self, estimate: Estimate) -> Floats:
        return estimate.score.clip(-_FAR, _FAR) if self.of_scores else estimate.probability

    def ends(self, estimate: Estimate) -> Floats | None:
        return estimate.score_interval if self.of_scores else estimate.interval

    def of_shares(self, shares: Floats, link: Link) -> Floats:
        return link.score(shares).clip(-_FAR, _FAR) if self.of_scores else shares


def curve_pen(scene: Scene, k: int) -> Pen:
    if len(scene.classes) == 2:
        return theme().model_pen(scene.model.link, strongest=True)
    return Pen(theme().classes[k], 3.0 if k == scene.positive else 1.5)


def share_symbol(size: float = 8) -> Symbol:
    return Symbol("diamond", size, theme().ink, theme().paper, 0.6)


def draw_curves(
    plot: Plot,
    scene: Scene,
    has_levels: bool,
    along: Floats,
    curves: dict[int, Estimate],
    scale: Scale,
) -> None:
    """A factor has no values between its levels, so it gets dots and bars in place of a line."""
    for k, curve in curves.items():
        pen, heights = curve_pen(scene, k), scale.heights(curve)
        if (ends := scale.ends(curve)) is not None and has_levels:
            bar = Pen(pen.colour, min(9.0, plot.frame.width / len(along) / 2), opacity=0.3)
            plot["band"] = Segments((along, ends[0]), (along, ends[1]), bar)
        elif ends is not None:
            plot["band"] = Area(between(along, *ends), pen.colour, BAND_OPACITY)
        if has_levels:
            dot = Symbol("circle", 9, pen.colour, theme().paper)
            symbol = dot if len(curves) == 1 else theme().class_symbol(k, 9, 1.0)
            plot[f"curve/{k}"] = Markers((along, heights), symbol)
            plot[f"curve/out_of_view_{k}"] = OutOfView((along, heights), pen.colour)
        else:
            plot[f"curve/{k}"] = Line(_without_risers(along, heights, curve.score), pen)


def _without_risers(along: Floats, heights: Floats, scores: Floats) -> Floats:
    """A limit jumps to or from an infinite score, and takes no value on the way."""
    infinite = np.where(np.isinf(scores), np.sign(scores), 0)
    return np.insert([along, heights], np.flatnonzero(np.diff(infinite)) + 1, np.nan, axis=1)


def draw_shares(plot: Plot, seen: Observed, scale: Scale, link: Link) -> None:
    shares = seen.shares
    beside = min(theme().px(_BESIDE) * plot.frame.pixel[0], 0.35 * seen.stride)
    along = shares.position + beside
    places = np.array([along, scale.of_shares(shares.observed, link)])
    sizes = np.rint(np.maximum(9 * np.sqrt(shares.cases / shares.cases.max()), 5))
    for size in np.unique(sizes).tolist():
        plot[f"shares/{size:.0f}"] = Markers(places[:, sizes == size], share_symbol(size))
    plot["shares/out_of_view"] = OutOfView(places, theme().muted)


def has_rug(scene: Scene, feature: int) -> bool:
    """The points of a level would all lie in one place, and a grouped row is its share."""
    data, own = scene.data, scene.data.features[feature]
    grouped = isinstance(data, Loaded) and data.selection.grouped
    return not (own.levels or own.two_valued or grouped)


def rug_places(plot: Plot, scene: Scene, feature: int, seen: Observed) -> Floats:
    """The positive class lies along the top of the plot, and the others along the bottom."""
    bottom, top = plot.frame.bottom, plot.frame.top
    inset = _RUG_INSET * (top - bottom)
    heights = np.where(seen.rug_y == scene.positive, top - inset, bottom + inset)
    return np.array([seen.rug_x[feature], heights])


def draw_rug(plot: Plot, places: Floats, seen: Observed, picked: int | None) -> None:
    """A mark that stands for more cases is stronger."""
    size = 7.0 if plot.frame.width > theme().px(500) else 5.0
    opacity = 0.15 + 0.8 * np.sqrt(seen.rug_cases / seen.rug_cases.max())
    plot["points"] = Scatter(places, seen.rug_y, size, opacity)
    if picked is not None:
        plot["points/picked"] = Markers(places[:, seen.rug == picked], theme().highlight)


def draw_probe(
    plot: Plot, scene: Scene, feature: int, seen: Observed, height: float, move: Drag
) -> None:
    t, frame, value = theme(), plot.frame, scene.display.probe[feature]
    height = 0.0 if np.isnan(height) else height
    plot["probe/guides"] = Rule(t.guide_pen, x=value, y=height)
    plot["probe/marker"] = Markers((value, height), t.marker)
    plot["probe/out_of_view"] = OutOfView((value, height), t.ink, 8)
    plot["probe"] = Handle(
        tr("Drag to change {name}. The other plots follow.", name=scene.data.names[feature]),
        (value, min(max(height, frame.bottom), frame.top)),
        move,
        t.ink,
        "dot",
        np.array([[value, value], [frame.bottom, frame.top]]),
        stride=seen.stride,
    )
