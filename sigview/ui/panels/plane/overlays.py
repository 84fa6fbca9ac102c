"""What the user lays over the plane: the probe, the slice and a line fitted by hand."""

from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid
from sigview.model import bayes, by_hand, edits
from sigview.model.points import Outline
from sigview.model.results import DisplayedModel
from sigview.model.scene import Scene
from sigview.ui.panel_parts import wording
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Label, Line, Markers
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme


def draw_probe(plot: Plot, scene: Scene, model: DisplayedModel | None) -> None:
    t, at = theme(), scene.probe
    if model:
        p = float(sigmoid(model.log_odds_at(at, scene.positive)))
        at = at if scene.dimensions == 2 else (at[0], p)
        name = "P" if len(scene.classes) == 2 else wording.chance(scene)
        text = f"{name} = {numbers.probability(p)}"
        plot["probe_value"] = Label(text, at, (1, 0), gap=17, bold=True, backing=t.paper)
    plot["probe"] = Markers(at, t.marker)
    move = partial(move_probe, plot)
    plot["probe"] = Handle(tr("Drag the probe to read the model there"), at, move, t.ink, "dot")


def move_probe(plot: Plot, to: Floats) -> None:
    plot.store.set(probe=edits.as_point(to[: plot.store.scene.dimensions]))


def draw_cut(plot: Plot, scene: Scene, where: Outline) -> None:
    t, ends = theme(), bayes.cut_ends(scene, where)
    ends = ends if scene.dimensions == 2 else np.vstack([ends, [0.8, 0.8]])
    middle = ends.mean(axis=1)

    def place(new: Floats) -> None:
        plot.store.set(cut=tuple(map(edits.as_point, new.T)))

    def move_end(end: int, to: Floats) -> None:
        place(np.where(np.arange(2) == end, to[:, None], ends))

    plot["cut_band"] = Line(ends, Pen(t.ink, 9, opacity=0.12))
    plot["cut"] = Line(ends, Pen(t.muted, 1.3))
    plot["cut_ends"] = Markers(ends, Symbol("circle", 6, t.ink))
    share = plot.store.along_slice
    plot["cut_marker"] = Markers(ends @ (1 - share, share), t.marker._replace(size=12))
    for end, letter in enumerate("AB"):
        plot[f"cut_{letter}"] = Label(
            letter, ends[:, end], (0, 1), gap=10, bold=True, backing=t.paper
        )
        tip = tr("Drag this end of the slice")
        plot[f"cut_{end}"] = Handle(tip, ends[:, end], partial(move_end, end), t.ink)
    plot["cut"] = Handle(
        tr("Drag to slide the slice"),
        middle,
        lambda to: place(ends + (to - middle)[:, None]),
        t.ink,
        line=ends,
    )


def add_line_handles(
    plot: Plot, scene: Scene, model: DisplayedModel, where: Outline, line: Floats
) -> None:
    """Taking hold of a straight boundary starts a fit by hand."""
    t, store = theme(), plot.store
    grip = by_hand.Grip.on(scene, by_hand.taken_over(scene, model, where), plot.frame)
    pivot, tip = (edits.as_point(place) for place in (grip.pivot, grip.tip))
    whole = line[:, [0, -2]] if len(scene.classes) == 2 and line.size else None
    plot["normal"] = Line(np.transpose([pivot, tip]), Pen(t.accent, 1.6))
    plot["normal_name"] = Label("w", tip, (1, 1), t.accent, gap=7, bold=True)
    plot["line"] = Handle(
        tr("Drag the line to fit it by hand"),
        pivot,
        partial(store.edit, grip.slide),
        t.accent,
        "dot",
        whole,
    )
    tip_text = tr("Drag w to turn the line and make it steeper")
    plot["normal"] = Handle(tip_text, tip, partial(store.edit, grip.turn), t.accent)
