"""The classes' densities in the plane, and the handles that shape them."""

from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.distributions import Distribution, Exponential
from sigview.core.gaussians import BayesRule
from sigview.geometry.point_density import nearest
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.editing import class_edits
from sigview.model.state.scene import Scene
from sigview.ui.panel_parts import wording
from sigview.ui.panels.plane.framing import BELLS
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Area, Label, Line, Markers, Rule, box, under
from sigview.ui.plot.plot import Plot
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme

_OUTER = 2.0  # The outer ellipse, which carries the handles, is this many deviations out.
_SNAP = 8  # This is in pixels.
_BELL, _TAIL = np.linspace(-5, 5, 101)[None], np.linspace(-1 + 1e-9, 6, 71)[None]


def draw_densities(
    plot: Plot, layer: str, rule: BayesRule, layout: PlaneLayout, over_cloud: bool
) -> None:
    t, rule = theme(), _on_axes(rule, layout)
    for k, density in enumerate(rule.distributions):
        colour = t.classes[k]
        if layout.has_curves:
            x = density.from_standard(_TAIL if isinstance(density, Exponential) else _BELL)
            height = _heights(plot, rule, k, x)
            plot[f"{layer}/area_{k}"] = Area(under(x[0], height, _floor(plot)), colour, 0.18)
            plot[f"{layer}/{k}"] = Line((x[0], height), Pen(colour, 1.5))
            continue
        if over_cloud:  # There, its own colour would not show.
            colour = t.tint(colour, 0.6, onto=t.ink)
        plot[f"{layer}/{k}"] = Line(density.ellipse(_OUTER), Pen(colour, 1.2))
        if len(rule.distributions) <= 4:
            plot[f"{layer}/inner_{k}"] = Line(density.ellipse(1.0), Pen(colour, 1.7))
        centre = Symbol("sight", 11, t.paper, colour, edge_width=1.6)
        plot[f"{layer}/centre_{k}"] = Markers(density.mean, centre)


def draw_band_for_bells(plot: Plot) -> None:
    """Densities are not probabilities, so they stand apart from that scale and name their own."""
    t, frame = theme(), plot.frame
    top = frame.bottom + BELLS
    paper = box(frame.left, frame.right, frame.bottom, top)
    plot.marks["band_for_bells"] = Area(paper, t.paper, smooth=False)
    plot.marks["band_for_bells/edge"] = Rule(Pen(t.muted, 1 / t.scale), y=top)
    title = Label(tr("density × prior"), (frame.right, top), (-1, -1), t.muted, size=11)
    plot.marks["band_for_bells/title"] = title


def add_handles(
    plot: Plot, scene: Scene, rule: BayesRule, selected: int, rows: Floats | None
) -> None:
    """With one feature they sit on the densities, or else at the heights of the classes' `rows`."""
    flat = scene.width == 1
    radius = 1.0 if flat else _OUTER
    for k, density in enumerate(rule.distributions):
        colour, name = theme().classes[k], wording.class_name(scene, k)
        tips = density.from_standard(radius * np.eye(scene.width))
        places = np.column_stack([density.mean, tips])
        if flat:
            heights = _heights(plot, rule, k, places) if rows is None else rows[k].repeat(2)
            places = np.vstack([places, heights])
        tip, move = tr("Drag to move the mean of {name}", name=name), partial(_move, plot, k)
        plot[f"mean_handles/{k}"] = Handle(tip, places[:, 0], move, colour, "cross")
        if rule.family != "exponential" and (len(rule.distributions) <= 3 or k == selected):
            tip = tr("Drag to stretch and turn {name}", name=name)
            for axis in range(scene.width):
                pull = partial(_pull, plot, k, axis, radius)
                plot[f"shape_handles/{k}_{axis}"] = Handle(tip, places[:, axis + 1], pull, colour)


def _move(plot: Plot, k: int, to: Floats) -> None:
    """A dragged mean snaps to another's, since no hand could make them equal."""
    store, width = plot.store, plot.store.scene.width
    if store.gesture:
        classes = enumerate(class_edits.generator_of(store.scene).gaussians)
        others = np.transpose([(*c.mean[:width], to[1])[:2] for j, c in classes if j != k])
        if (near := nearest(others, to, plot.frame, _SNAP)) is not None:
            to = others[:, near]
    _select(plot, k)
    store.edit(class_edits.move_mean, k, *to[:width].tolist())


def _pull(plot: Plot, k: int, axis: int, radius: float, to: Floats) -> None:
    """With one feature, a dragged spread snaps to another's too."""
    store, data = plot.store, class_edits.generator_of(plot.store.scene)
    _select(plot, k)
    if store.gesture and data.width == 1 and not data.shared:
        wanted = abs(to[0] - data.gaussians[k].mean[0]) / radius
        for other in (each.spread[0] for j, each in enumerate(data.gaussians) if j != k):
            if abs(wanted - other) <= _SNAP * plot.frame.pixel[0]:
                store.edit(class_edits.set_spread, k, 0, other)
                return
    store.edit(class_edits.pull_axis, k, axis, to.tolist(), radius)


def _select(plot: Plot, k: int) -> None:
    if plot.store.view.selected != k:
        plot.store.look(selected=k)


def _on_axes(rule: BayesRule, layout: PlaneLayout) -> BayesRule:
    """Give the marginal densities of the features on the axes."""
    if layout.is_whole:
        return rule
    axes = list(layout.section.axes)

    def marginal(density: Distribution) -> Distribution:
        rows = density.factor[axes]
        return type(density)(density.mean[axes], np.asarray(np.linalg.cholesky(rows @ rows.T)))

    return BayesRule(tuple(map(marginal, rule.distributions)), rule.priors)


def _floor(plot: Plot) -> float:
    return plot.frame.bottom + 0.03


def _heights(plot: Plot, rule: BayesRule, k: int, x: Floats) -> Floats:
    """The tallest density fills the band."""
    modes = [d.start if isinstance(d, Exponential) else d.mean[0] for d in rule.distributions]
    peak = rule.log_joint(np.array([modes])).max()
    return np.asarray(_floor(plot) + 0.8 * BELLS * np.exp(rule.log_joint(x)[k] - peak))
