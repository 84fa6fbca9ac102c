"""The Gaussians in the plane, and the handles that shape them."""

from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.gaussians import BayesRule
from sigview.geometry.point_density import nearest
from sigview.model import edits
from sigview.model.scene import Generated, Scene
from sigview.ui.panel_parts import wording
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Area, Line, Markers, under
from sigview.ui.plot.plot import Plot
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme

_OUTER = 2.0  # standard deviations to the outer ellipse, which carries the handles
_SNAP = 8  # pixels
_HILL = 0.42  # with one feature, the height of the tallest density


def draw_gaussians(plot: Plot, rule: BayesRule) -> None:
    for k, gaussian in enumerate(rule.gaussians):
        colour = theme().classes[k]
        if len(gaussian.mean) == 1:
            x = gaussian.from_standard(np.linspace(-4, 4, 81)[None])
            height = _heights(rule, k, x)
            plot[f"hill_{k}"] = Area(under(x[0], height), colour, 0.16)
            plot[f"density_{k}"] = Line((x[0], height), Pen(colour, 1.3))
        else:
            if "points" in plot.marks:  # over a dense crowd, its own colour would not show
                colour = theme().tint(colour, 0.6, onto=theme().ink)
            plot[f"ellipse_{k}"] = Line(gaussian.ellipse(_OUTER), Pen(colour, 1.2))
            if len(rule.gaussians) <= 4:
                plot[f"inner_ellipse_{k}"] = Line(gaussian.ellipse(1.0), Pen(colour, 1.7))
            plot[f"centre_{k}"] = Markers(gaussian.mean, Symbol("plus", 12, colour, theme().paper))


def add_handles(plot: Plot, scene: Scene, rule: BayesRule, shapes: bool) -> None:
    store, flat = plot.store, scene.dimensions == 1
    for k, gaussian in enumerate(rule.gaussians):
        colour, name = theme().classes[k], wording.class_name(scene, k)
        radius = 1.0 if flat else _OUTER
        tips = gaussian.from_standard(radius * np.eye(scene.dimensions))
        places = np.column_stack([gaussian.mean, tips])
        if flat:
            places = np.vstack([places, _heights(rule, k, places)])
        tip = tr("Drag to move the mean of {name}", name=name)
        plot[f"mean_{k}"] = Handle(tip, places[:, 0], partial(_move, plot, k), colour, "cross")
        if shapes and (len(rule.gaussians) <= 3 or k == store.selected):
            for axis in range(scene.dimensions):
                pull = partial(_pull, plot, k, axis, radius)
                tip = tr("Drag to stretch and turn {name}", name=name)
                plot[f"axis_{k}_{axis}"] = Handle(tip, places[:, axis + 1], pull, colour)


def _move(plot: Plot, k: int, to: Floats) -> None:
    """A dragged mean snaps to another's, since no hand could make them equal."""
    store, count = plot.store, plot.store.scene.dimensions
    if store.gesture and isinstance(data := store.scene.data, Generated):
        others = np.transpose(
            [(*b.mean[:count], to[1])[:2] for j, b in enumerate(data.blobs) if j != k]
        )
        if (near := nearest(others, to, plot.frame, _SNAP)) is not None:
            to = others[:, near]
    store.selected = k
    store.edit(edits.move_mean, k, *to[:count].tolist())


def _pull(plot: Plot, k: int, axis: int, radius: float, to: Floats) -> None:
    """With one feature, a dragged spread snaps to another's too."""
    store, data = plot.store, plot.store.scene.data
    store.selected = k
    if store.gesture and isinstance(data, Generated) and data.dimensions == 1 and not data.shared:
        wanted = abs(to[0] - data.blobs[k].mean[0]) / radius
        for other in (blob.spread[0] for j, blob in enumerate(data.blobs) if j != k):
            if abs(wanted - other) <= _SNAP * plot.frame.pixel[0]:
                store.edit(edits.set_spread, k, 0, other)
                return
    store.edit(edits.pull_axis, k, axis, to.tolist(), radius)


def _heights(rule: BayesRule, k: int, x: Floats) -> Floats:
    peaks = rule.log_joint(np.array([[gaussian.mean[0] for gaussian in rule.gaussians]]))
    return np.asarray(_HILL * np.exp(rule.log_joint(x)[k] - peaks.max()))
