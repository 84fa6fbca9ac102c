"""Points in a plot: one by one while they are few, and as a density when they are many.

Points at one place are drawn as one larger marker, or as a pie if their classes differ.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.sample import Sample
from sigview.geometry import point_density
from sigview.geometry.frame import Frame
from sigview.ui.panel_parts.shading import cloud_picture
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.legend import Entry
from sigview.ui.plot.marks import Label, Picture
from sigview.ui.plot.plot import Plot
from sigview.ui.plot.scatter import Pies, Scatter
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Symbol, theme

_SIZES = ((40, 11.0), (120, 9.0), (1000, 7.0), (np.inf, 5.5))  # Fewer points are larger.
_LARGEST = ((30, 34.0), (250, 20.0), (np.inf, 14.0))  # So is the tallest stack among fewer.
_CELL, _STEP = 3, 5  # A cloud's cells, and the steps along a line, are this many pixels wide.
_FAINTEST, _NEAR = 0.13, 0.3
_MOST_NUMBERED = 30  # Among more places than this, written counts would be clutter.


class Crowd(NamedTuple):
    """This is all that can be seen of a sample, and is quick to draw whatever its size."""

    singles: Sample
    nearness: Floats | None = None  # It says how near each single point is to the section.
    density: Picture | None = None
    beyond: Sample | None = None  # These stand for the density's points that are out of view.
    discounted: bool = False  # Far points count for less, so the counts are not numbers of cases.


def gather(sample: Sample, frame: Frame, nearness: Floats | None = None) -> Crowd:
    """The sample has one or two features. Among many points, a far one counts for less."""
    if len(sample) <= point_density.FEW:
        return Crowd(sample, nearness)
    weights = sample.counts
    if nearness is not None:
        weights = nearness if weights is None else nearness * weights
    if len(sample.x) == 1:
        weighted, steps = replace(sample, counts=weights), int(frame.width // _STEP) + 1
        along = point_density.condensed(weighted, frame.left, frame.right, steps)
        return Crowd(along, discounted=nearness is not None)
    cloud = point_density.cloud(sample.x, sample.y, sample.classes, frame.coarser(_CELL), weights)
    if cloud.stacked is not None:
        return Crowd(cloud.stacked, discounted=nearness is not None)
    near = None if nearness is None else nearness[cloud.singles]
    return Crowd(sample.rows(cloud.singles), near, cloud_picture(cloud), cloud.beyond)


def draw_crowd(
    plot: Plot, name: str, crowd: Crowd, heights: Floats | None = None, faded: bool = False,
    largest: float | None = None,
) -> list[Entry]:  # fmt: skip
    """With one feature, class k lies at `heights[k]`. The entries explain any sizes."""
    sample, opacity = crowd.singles, 0.18 if faded else 1.0
    if crowd.density and not faded:
        plot[f"{name}/density"] = crowd.density
    places = sample.x if heights is None else np.array([sample.x[0], heights[sample.y]])
    if crowd.nearness is not None:  # A far point must not join the stack of a near one.
        far = crowd.nearness < _NEAR
        places = np.array([np.where(far, np.nextafter(places[0], np.inf), places[0]), places[1]])
    if crowd.discounted:
        largest = largest or _LARGEST[1][1]  # This also leaves the counts unwritten.
    size = _by_count(_SIZES, math.inf if crowd.density else len(sample))
    fading = opacity * (1.0 if crowd.nearness is None else np.maximum(crowd.nearness, _FAINTEST))
    entries = draw_classes(plot, name, places, sample.y, size, fading, sample.counts, largest)
    if crowd.beyond is not None:
        places, y = np.hstack([places, crowd.beyond.x]), np.r_[sample.y, crowd.beyond.y]
    else:
        y = sample.y
    outside = ~plot.frame.holds_each(places)
    for k in sorted(set(y[outside].tolist())):
        plot[f"{name}/out_of_view_{k}"] = OutOfView(
            places[:, outside & (y == k)], theme().classes[k]
        )
    return [] if crowd.discounted else entries


def draw_classes(
    plot: Plot, name: str, places: Floats, y: Ints, size: float = 7.0,
    opacity: float | Floats = 1.0, counts: Floats | None = None, largest: float | None = None,
) -> list[Entry]:  # fmt: skip
    """Draw a `Scatter` called `name`. The entries, for a legend, explain any sizes.

    Where room is tight, `largest` limits the markers, and no counts are written beside them.
    """
    along = np.sort(places[0])
    apart = counts is None and (along[1:] != along[:-1]).all()  # This is the quick, usual case.
    stacks = None if apart or not len(y) else point_density.stacks(places, y, counts)
    if stacks is None or (counts is None and stacks.places.shape == places.shape):
        plot[name] = Scatter(places, y, size, opacity)
        return []
    totals, strongest = stacks.counts.sum(axis=0), np.zeros(stacks.places.shape[1])
    np.maximum.at(strongest, stacks.which, opacity)
    sizes = stack_sizes(totals, size, largest or plot.frame.height / theme().scale / 12)
    mixed = np.count_nonzero(stacks.counts, axis=0) > 1
    if mixed.any():
        plot[f"{name}/pies"] = Pies(
            *(values[..., mixed] for values in (stacks.places, stacks.counts, sizes, strongest))
        )
    pure, y = ~mixed, stacks.counts.argmax(axis=0)
    plot[name] = Scatter(stacks.places[:, pure], y[pure], sizes[pure], strongest[pure])
    if len(totals) <= _MOST_NUMBERED and largest is None:
        for i in np.flatnonzero((totals > 1.5) & plot.frame.holds_each(stacks.places)).tolist():
            cases = stacks.counts[:, i]
            text = " + ".join(tr("{count:,}", count=round(n)) for n in cases[cases > 0].tolist())
            place, gap = stacks.places[:, i], sizes[i] / 2 + 3
            plot[f"{name}/count_{i}"] = Label(text, place, (0, 1), theme().muted, gap, size=11)
    return size_entries(name, totals)


def stack_sizes(totals: Floats, size: float, largest: float | None = None) -> Floats:
    """A marker's area follows its count, or a lower power of it if that would grow too large."""
    largest = max(min(_by_count(_LARGEST, len(totals)), largest or math.inf), 1.5 * size)
    ratios = np.maximum(totals, 1) / max(totals.min(), 1)
    smallest = min(
        size * math.sqrt(max(totals.min(), 1)), max(size, largest / math.sqrt(ratios.max()))
    )
    power = min(0.5, math.log(largest / smallest) / max(math.log(ratios.max()), 1e-9))
    return np.asarray(smallest * ratios**power)


def size_entries(layer: str, totals: Floats) -> list[Entry]:
    if (most := round(totals.max(initial=0))) < 2:
        return []
    text = tr("size: up to {count:,} cases", count=most)
    return [Entry(text, Symbol("circle", 13, theme().muted, None, 0.45), layer)]


def _by_count(sizes: tuple[tuple[float, float], ...], count: float) -> float:
    return next(size for most, size in sizes if count <= most)
