"""The points of the curve's plot. Each lies at its score, in a band beyond its label, 0 or 1."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.sample import Sample
from sigview.geometry.point_density import FEW, tally
from sigview.model.analysis.link_scores import point_scores
from sigview.model.analysis.points import points
from sigview.model.state.snapshot import Predictor
from sigview.ui.panel_parts.points import draw_classes
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.marks import Area, Label, under
from sigview.ui.plot.plot import Plot
from sigview.ui.plot.scatter import shuffled
from sigview.ui.style import numbers
from sigview.ui.style.theme import theme

EDGE = 8.32  # The plot shows the scores from −EDGE to EDGE.
_BARS = 100
_EDGES = np.linspace(-EDGE, EDGE, _BARS + 1).repeat(2)[1:-1]
_GOLDEN = 0.618  # Its multiples, modulo 1, spread the classes evenly across a band.


class Scores(NamedTuple):
    """A few points are drawn one by one, and a crowd as a histogram."""

    singles: Sample | None
    bars: Ints | None  # The shape is (classes, bars).
    beyond: list[tuple[int, float]]  # Each is a class with its least score out of view on one side.


def gather_scores(predictor: Predictor) -> Scores:
    z, sample = point_scores(predictor), points(predictor.data).sample
    beyond = []
    for side, is_outside in ((-1, z < -EDGE), (1, z > EDGE)):
        far, labels = side * z[is_outside], sample.y[is_outside]
        classes = np.bincount(labels).nonzero()[0].tolist()
        beyond += [(k, side * float(far[labels == k].min())) for k in classes]
    if len(z) > FEW:
        reach = EDGE * (1 + 2 / _BARS)  # One more bar at each end catches what is out of view.
        bars = tally(z, sample.y, -reach, reach, _BARS + 2, sample.counts)[:, 1:-1]
        return Scores(None, bars, beyond)
    placed = Sample(z[None], sample.y, sample.classes, sample.counts)
    return Scores(placed.rows(np.flatnonzero(np.abs(z) <= EDGE)), None, beyond)


def draw_scores(plot: Plot, scores: Scores, positive: int) -> None:
    t = theme()
    if (sample := scores.singles) is not None:
        heights = _heights(sample.y, shuffled(len(sample)), positive)
        places, size = np.array([sample.x[0], heights]), 5.5 if len(sample) > 150 else 7.5
        draw_classes(plot, "points", places, sample.y, size, 0.7, sample.counts, largest=14)
    for k, cases in enumerate(() if scores.bars is None else scores.bars):
        base, side = (1.025, 1) if k == positive else (-0.025, -1)
        bars = 0.015 * (cases > 0) + 0.12 * cases / max(cases.max(), 1)  # A lone point shows.
        outline = under(_EDGES, base + side * bars.repeat(2), base)
        plot[f"points/bars_{k}"] = Area(outline, t.classes[k], 0.65, smooth=False)
    for k, z in scores.beyond:
        side = 1 if z > 0 else -1
        height = float(_heights(np.array(k), np.array((0.5 + k * _GOLDEN) % 1), positive))
        plot[f"points/beyond_{k}_{side}"] = OutOfView((2 * side * EDGE, height), t.classes[k], 7)
        if np.isinf(z):
            text, at = f"z = {numbers.number(z)}", (side * EDGE, height)
            plot[f"points/infinite_{k == positive}_{side}"] = Label(text, at, (-side, 0), gap=16)


def _heights(y: Ints, across: Floats, positive: int) -> Floats:
    depth = 0.05 + 0.08 * across
    return np.where(y == positive, 1 + depth, -depth)
