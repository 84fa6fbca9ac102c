"""The sigmoid's relatives: its mirror image, its slope, its integral and its inverse."""

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.functions import sigmoid, softplus
from sigview.core.links import LOGIT, Link
from sigview.ui.panel_parts.wording import LINK_SYMBOLS
from sigview.ui.panels.curve.scores import EDGE
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Line, Markers, under
from sigview.ui.plot.plot import Plot
from sigview.ui.style.language import tr
from sigview.ui.style.theme import DASHED, Pen, Symbol, theme

Z = np.linspace(-EDGE, EDGE, 141)

# In each function, z is the marker's score, or None if no marker is in view.


def draw_mirror(plot: Plot, link: Link, z: float | None, colour: str) -> Entry:
    """It is the probability of the other class, and so has that class's colour."""
    pen = Pen(colour, 2.0, DASHED)
    plot["mirror"] = Line((Z, 1 - link.probability(Z)), pen)
    if z is not None:
        plot["mirror/marker"] = Markers((z, 1 - link.probability(z)), _dot(pen))
    text = "σ(−z) = 1 − σ(z)" if link is LOGIT else f"1 − {LINK_SYMBOLS[link.name]}(z)"
    return Entry(text, pen, "mirror")


def draw_slope(plot: Plot, link: Link, z: float | None) -> Entry:
    t, slopes = theme(), link.density(Z)
    pen = Pen(t.ochre if t.model_pen(link.name).colour == t.teal else t.teal, 1.8)
    plot["slope/area"] = Area(under(Z, slopes), pen.colour, 0.1)
    plot["slope"] = Line((Z, slopes), pen)
    if z is not None:
        plot["slope/marker"] = Markers((z, link.density(z)), _dot(pen))
        if plot.shows("sigmoid"):
            plot["slope/tangent"] = _tangent(z, link.probability(z), link.density(z), pen.colour)
    return Entry(tr("slope {name}", name=f"{LINK_SYMBOLS[link.name]}′(z)"), pen, "slope")


def draw_softplus(plot: Plot, z: float | None) -> None:
    t = theme()
    pen = Pen(t.ochre, 2.4)
    plot.set_axes(Axis("z", (-EDGE, EDGE)), Axis("softplus(z)", (-0.8, 8.5)))
    plot["softplus/ramp"] = Line(([-9, 0, 9], [0, 0, 9]), t.guide_pen)
    plot["softplus"] = Line((Z, softplus(Z)), pen)
    entries = [Entry("log(1 + eᶻ)", pen, "softplus")]
    if z is not None:
        plot["softplus/tangent"] = _tangent(z, softplus(z), sigmoid(z), t.accent)
        plot["softplus/marker"] = Markers((z, softplus(z)), t.marker)
        entries.append(Entry(tr("slope {name}", name="σ(z)"), Pen(t.accent, 1.5), "sigmoid"))
    plot["legend"] = Legend(entries, share=0)


def draw_logit(plot: Plot, z: float | None) -> None:
    t = theme()
    pen, curve = Pen(t.ochre, 2.4), np.array([Z, sigmoid(Z)])
    reach = max(2.2, abs((z or 0) - 0.5) + 0.6)  # The marker's reflection must stay in view.
    span = (0.5 - reach, 0.5 + reach)
    plot.set_axes(Axis(tr("input"), span), Axis(tr("output"), span), equal=True)
    plot["sigmoid/diagonal"] = Line(([-20, 20], [-20, 20]), t.guide_pen)
    plot["sigmoid"] = Line(curve, t.curve_pen)
    plot["logit"] = Line(curve[::-1], pen)
    if z is not None:
        p, marker = float(sigmoid(z)), t.marker._replace(size=10)
        plot["sigmoid/reflection"] = Line(([z, p], [p, z]), Pen(t.muted, 1.0))
        plot["sigmoid/marker"] = Markers((z, p), marker)
        plot["logit/marker"] = Markers((p, z), marker)
    name = "logit = σ⁻¹" if plot.shows("sigmoid") else "logit"
    plot["legend"] = Legend(
        [Entry("σ", t.curve_pen, "sigmoid"), Entry(name, pen, "logit")], share=0
    )


def _dot(pen: Pen) -> Symbol:
    return Symbol("circle", 8, pen.colour)


def _tangent(z: float, value: ArrayLike, slope: ArrayLike, colour: str) -> Line:
    run = np.array([-1.8, 1.8])
    return Line((z + run, value + np.multiply(slope, run)), Pen(colour, 1.5))
