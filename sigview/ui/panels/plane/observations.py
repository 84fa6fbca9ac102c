"""Draws what was observed: the points, their shares, and what each adds to the likelihood."""

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.functions import softmax
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.ui.panel_parts.points import Crowd, draw_crowd, size_entries, stack_sizes
from sigview.ui.panels.plane.findings import Findings
from sigview.ui.panels.plane.models import level_colour
from sigview.ui.plot.arrows import Arrow, OutOfView
from sigview.ui.plot.legend import Entry
from sigview.ui.plot.marks import Segments
from sigview.ui.plot.plot import Plot
from sigview.ui.plot.scatter import Scatter
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme

_MOST_STICKS = 120  # Any more would run together and hide the curve.


def shows_groups(found: Findings) -> bool:
    return found.points.grouped and found.layout.has_curves


def draw_points(plot: Plot, found: Findings) -> list[Entry]:
    if not plot.shows("points"):
        return []
    if shows_groups(found):
        return _draw_groups(plot, found.crowd, found.layout)
    lane = found.layout.lane / abs(plot.frame.pixel[1]) / theme().scale
    largest = 1.1 * lane if found.layout.has_lanes else None
    entries = draw_crowd(plot, "points", found.crowd, None, found.lit is not None, largest)
    if found.lit:
        draw_crowd(plot, "points/lit", found.lit)
    return entries


def _draw_groups(plot: Plot, crowd: Crowd, layout: PlaneLayout) -> list[Entry]:
    rows = crowd.singles
    assert rows.counts is not None
    if crowd.density:
        plot["points/density"] = crowd.density
    plot["points/out_of_view"] = OutOfView(rows.x, theme().ink)
    opacity = 1.0 if crowd.nearness is None else np.maximum(crowd.nearness, 0.13)
    if not len(rows):
        return []
    entry = _draw_shares(plot, "points", layout, rows.x, rows.y, rows.counts, opacity)
    return [entry, *size_entries("points", rows.counts)]


def draw_binned_shares(plot: Plot, found: Findings) -> list[Entry]:
    if not found.shares:
        return []
    x, cases, observed = np.hstack([(s.position, s.cases, s.observed) for s in found.shares])
    levels = np.arange(len(found.shares)).repeat([len(s.cases) for s in found.shares])
    places = np.array([x + found.layout.offsets(levels), found.layout.bounded_height(observed)])
    return [_draw_shares(plot, "shares", found.layout, places, levels, cases)]


def _draw_shares(
    plot: Plot, name: str, layout: PlaneLayout, places: Floats, levels: Ints, cases: Floats,
    opacity: float | Floats = 1.0,
) -> Entry:  # fmt: skip
    """A share is a diamond, which neither of two classes is."""
    t = theme()
    colours = (level_colour(layout, level, t.ink) for level in range(len(layout.sections)))
    symbols = tuple(Symbol("diamond", 9, colour, t.paper, 0.8) for colour in colours)
    sizes = np.maximum(0.45 * stack_sizes(cases, 7.0), 5.5)
    plot[name] = Scatter(places, levels, sizes, opacity, symbols)
    return Entry(tr("observed share"), symbols[0]._replace(fill=t.ink), name)


def draw_sticks_and_pulls(plot: Plot, found: Findings) -> list[Entry]:
    """A stick is as long as the probability of the point's class, and a pull is what is left."""
    layout, t, wanted = found.layout, theme(), plot.shows("sticks") or plot.shows("pulls")
    one_sigmoid = len(found.points.x) == 1 and layout.classes == 2 and not layout.log_odds
    if not (wanted and one_sigmoid and found.model):
        return []
    some = found.points.sample.rows(slice(None, None, (len(found.points) - 1) // _MOST_STICKS + 1))
    x, label = some.x[0], (some.y == layout.positive).astype(float)
    p = softmax(found.model.classifier.scores(some.x))[layout.positive]
    width, opacity = (2.2, 0.8) if len(x) <= 60 else (1.0, 0.4)
    for k in range(2):
        own, pen = some.y == k, Pen(t.classes[k], width, opacity=opacity)
        plot[f"sticks/{k}"] = Segments((x[own], 1 - label[own]), (x[own], p[own]), pen)
    pull = Pen(t.ink, 0.7 * width, opacity=opacity)
    plot["pulls"] = Arrow((x, p), (x, label), pull, 9 if len(x) <= 60 else 5)
    thinned = tr("for {some} of the points", some=len(x))
    return [
        Entry(
            tr("probability of the point’s class"), Pen(t.classes[layout.positive], 2.2), "sticks"
        ),
        Entry(tr("pull, y − p"), Pen(t.ink, 1.5), "pulls"),
        *[Entry(thinned, None)] * (len(x) < len(found.points)),
    ]
