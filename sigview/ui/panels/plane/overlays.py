"""What the user lays over the plane: the probe, a picked point, the slice and a line by hand."""

from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid
from sigview.core.terms import polynomial_terms
from sigview.model.analysis import bayes
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.editing import by_hand, edits
from sigview.model.fitting.prediction import estimate
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panels.plane import words
from sigview.ui.panels.plane.findings import Findings
from sigview.ui.plot.arrows import Arrow, OutOfView
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Label, Line, Markers, Rule
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme


def draw_probe(plot: Plot, scene: Scene, found: Findings) -> None:
    """While the model is hidden, neither the probe's height nor its words give it away."""
    t, layout, probe = theme(), found.layout, scene.display.probe
    at, text = [*(probe[j] for j in layout.section.axes), 0.5][:2], ""
    if layout.by is not None:
        at[0] += float(layout.offsets(probe[layout.by]))
    if found.model and words.tells_of_model(plot, layout):
        z = found.model.log_odds_at(probe, scene.positive)
        p = float(sigmoid(z))
        at[1] = float(layout.bounded_height(p)) if layout.has_curves else at[1]
        name = "P" if len(scene.classes) == 2 else wording.chance(scene)
        text = f"{name} = {numbers.probability(p)}"
        if layout.log_odds:
            name = "z" if scene.model.link == "logit" else tr("log-odds")
            text = f"{name} = {numbers.log_odds(z)}"
    elif found.model and plot.shows("zero") and len(scene.classes) == 2:
        x = np.array(probe[: scene.width], float)[:, None]
        text = (
            f"z = {numbers.log_odds(estimate(found.model.classifier, x, scene.positive).score[0])}"
        )
    elif layout.has_curves:
        plot["probe/guide"] = Rule(t.guide_pen, at[0])
    if not plot.frame.holds((at[0], at[1])):
        plot["probe/out_of_view"] = OutOfView(at, t.ink, 8)
        text = tr("probe out of view")
    if text:
        plot["probe/value"] = Label(text, at, (1, 0), gap=17, bold=True, backing=t.paper)
    plot["probe"] = Markers(at, t.marker)
    tip, move = tr("Drag the probe to read the model there"), partial(move_probe, plot, layout)
    stride = 1.0 if layout.section.levels[layout.across] else 0.0
    plot["probe"] = Handle(tip, at, move, t.ink, "dot", stride=stride)


def move_probe(plot: Plot, layout: PlaneLayout, to: Floats) -> None:
    plot.store.edit(edits.move_probe, dict(zip(layout.section.axes, to.tolist(), strict=False)))


def draw_picked(plot: Plot, found: Findings, row: int) -> None:
    dataset = found.points
    if dataset.grouped:
        place = found.layout.places(dataset)[:, row]
    else:
        place = found.layout.places(dataset.rows(np.array([row])))[:, 0]
    plot["points/picked"] = Markers(place, theme().highlight)
    if plot.frame.holds(tuple(place)):
        name = words.row_name(dataset, row)
        plot["points/picked_name"] = Label(name, place, (0, 1), gap=14, backing=theme().paper)


def draw_slice(plot: Plot, snapshot: Snapshot, found: Findings) -> None:
    t, axes = theme(), list(found.layout.section.axes)
    whole = bayes.slice_ends(snapshot.scene, found.outline)
    ends, share = whole[axes], snapshot.view.along_slice
    marked = ends @ (1 - share, share)
    if found.layout.has_curves:  # The slice is the axis itself, and its marker is the probe.
        plot["slice/marker"] = Rule(t.guide_pen, snapshot.scene.display.probe[axes[0]])
        return

    def place(new: Floats) -> None:
        moved = whole.copy()
        moved[axes] = new
        plot.store.set(slice_ends=tuple(map(edits.as_point, moved.T)))

    def move_end(end: int, to: Floats) -> None:
        place(np.where(np.arange(2) == end, to[:, None], ends))

    def slide(to: Floats) -> None:
        place(ends + (to - ends.mean(axis=1))[:, None])

    plot["slice/band"] = Line(ends, Pen(t.ink, 9, opacity=0.12))
    plot["slice"] = Line(ends, Pen(t.muted, 1.3))
    plot["slice/ends"] = Markers(ends, Symbol("circle", 8, t.paper, t.ink, edge_width=1.5))
    plot["slice/marker"] = Markers(marked, t.marker)
    for end, letter in enumerate("AB"):
        at, tip = ends[:, end], tr("Drag this end of the slice")
        plot[f"slice/{letter}"] = Label(letter, at, (0, 1), gap=12, bold=True, backing=t.paper)
        plot[f"slice/{end}"] = Handle(tip, at, partial(move_end, end), t.ink)
    plot["slice"] = Handle(
        tr("Drag to slide the slice"), ends.mean(axis=1), slide, t.ink, line=ends
    )


def add_line_handles(plot: Plot, scene: Scene, found: Findings, line: Floats) -> None:
    """Taking hold of a straight boundary starts a fit by hand."""
    t, store, model = theme(), plot.store, found.model
    if model is None or model.linear.basis.terms != polynomial_terms(scene.width, 1):
        return
    grip = by_hand.Grip.on(scene, by_hand.taken_over(scene, model, found.outline), plot.frame)
    pivot, tip = (edits.as_point(place) for place in (grip.pivot, grip.tip))
    whole = line[:, [0, -2]] if len(scene.classes) == 2 and line.size else None
    short = np.add(pivot, np.subtract(tip, pivot) * 0.88)
    plot["line_handles/arrow"] = Arrow(pivot, short, Pen(t.accent, 1.6))
    plot["line_handles/name"] = Label("w", tip, (0, -1), t.accent, 12, True, t.paper)
    slide, turn = partial(store.edit, grip.slide), partial(store.edit, grip.turn)
    text = tr("Drag the line to fit it by hand")
    plot["line_handles/line"] = Handle(text, pivot, slide, t.accent, "cross", whole)
    text = tr("Drag w to turn the line and make it steeper")
    plot["line_handles/normal"] = Handle(text, tip, turn, t.accent)
