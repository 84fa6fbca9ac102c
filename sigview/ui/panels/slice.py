"""`slice`: from the classes' densities to the sigmoid, along a line across the plane."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier
from sigview.core.functions import against_rest, logit, sigmoid
from sigview.core.gaussians import BayesRule
from sigview.messages import InputError, Message
from sigview.model.analysis import bayes, results
from sigview.model.analysis.bayes import Profile
from sigview.model.analysis.outline import Outline, outline
from sigview.model.analysis.points import truth
from sigview.model.editing import edits
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis, round_up, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Label, Line, Markers, Rule, heading, under
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, theme

_ALONG = np.linspace(0, 1, 241)
_STAGES = ("densities", "log_densities", "log_odds", "posterior")
_DEEPEST = 40.0  # No axis of logarithms reaches further than this.


class PanelData(NamedTuple):
    outline: Outline
    rule: BayesRule
    regression: Classifier | None


class Curves(NamedTuple):
    """These are the values along the slice, and those at its marker."""

    places: Floats  # on the horizontal axis
    profile: Profile
    fitted: Floats | None  # the regression's log-odds
    marker: float
    here: Profile


class SlicePanel(Panel[PanelData]):
    name = "slice"
    title = Message("Bayes’ theorem")
    layers: ClassVar = {
        "densities": Layer(Message("Densities")),
        "log_densities": Layer(Message("Their logarithms")),
        "log_odds": Layer(Message("Log-odds")),
        "posterior": Layer(Message("Posterior")),
        "logistic": Layer(Message("Regression")),
        "boundary": Layer(Message("Boundary")),
        "marker": Layer(Message("Marker")),
    }
    follows_drags = True

    def build(self) -> None:
        self.plot_of = {stage: self.new_plot() for stage in _STAGES}
        for plot, share in zip(self.plots, (9, 11, 10, 12), strict=True):
            self.body.addWidget(plot, share)
            plot.least_margin = 36

    def layers_of(self, snapshot: Snapshot) -> Mapping[str, Layer]:
        """With one feature, the densities already stand on the points' own axis."""
        densities = self.layers["densities"]._replace(usual=snapshot.scene.width > 1)
        return {**super().layers_of(snapshot), "densities": densities}

    def compute(self, snapshot: Snapshot) -> PanelData:
        data, regression = snapshot.scene.data, None
        with suppress(InputError):
            regression = results.displayed(snapshot.predictor).classifier
        return PanelData(outline(data), bayes.gaussians(data), regression)

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, view, t = snapshot.scene, snapshot.view, theme()
        rule = truth(scene.data) if isinstance(scene.data, Generated) else data.rule
        ends, share = bayes.slice_ends(scene, data.outline, view.zoom), view.along_slice
        across, on_axis = _across(scene, ends), len(scene.plane_axes) == 1
        if on_axis:  # There the probe is the marker.
            share = float(np.interp(scene.display.probe[scene.plane_axes[0]], across.span, (0, 1)))
        x, at = (bayes.places_on(ends, along) for along in (_ALONG, np.array([share])))
        curves = Curves(
            np.interp(_ALONG, (0, 1), across.span),
            bayes.profile(rule, x, scene.positive),
            _without_risers(data.regression, x, scene.positive) if data.regression else None,
            float(np.interp(share, (0, 1), across.span)),
            bayes.profile(rule, at, scene.positive),
        )
        shown = [stage for stage, plot in self.plot_of.items() if plot.shows(stage)]
        level = float(logit(scene.prediction.threshold)) if len(scene.classes) == 2 else 0.0
        boundary = bayes.crossings(curves.places, curves.profile.log_odds, level)

        def move(to: Floats) -> None:
            if on_axis:
                self.store.edit(edits.move_probe, {scene.plane_axes[0]: float(to[0])})
            else:
                self.store.look(along_slice=float(np.clip(to[0], 0, 1)))

        for (stage, plot), axis in zip(self.plot_of.items(), _upright(scene, curves), strict=True):
            plot.setVisible(stage in shown)
            lowest = [stage] == shown[-1:]  # Only the lowest plot has numbers along the slice.
            plot.show_axes(across if lowest else Axis("", across.span, ()), axis)
            plot["boundary"] = Rule(Pen(t.muted, 1.0, (3.0, 3.0)), boundary)
            plot["marker/rule"] = Rule(Pen(t.ink, 1.0, opacity=0.35), curves.marker)
            plot.on_press = lambda at: move
        self._draw_densities(scene, curves)
        self._draw_log_densities(scene, curves, rule)
        self._draw_log_odds(scene, curves, rule)
        self._draw_posterior(scene, curves)
        if shown:
            plot, z = self.plot_of[shown[-1]], float(curves.here.log_odds[0])
            height = float(sigmoid(z)) if shown[-1] == "posterior" else np.mean(plot.frame[2:4])
            tip = tr("Drag along the slice")
            plot["marker"] = Handle(tip, (curves.marker, height), move, t.ink, "dot")
        self.heading.set(wording.two_class_title(say(self.title), scene))
        self._write(scene, curves.here, shown)

    def _draw_densities(self, scene: Scene, curves: Curves) -> None:
        plot, t = self.plot_of["densities"], theme()
        entries = wording.class_entries(scene) if len(scene.classes) <= 3 else []
        plot.set_strip(heading(tr("Prior × density")), Legend(entries, right=True, share=9))
        top = curves.profile.log_joint.max()  # Many features make the densities themselves tiny.
        for k, joint in enumerate(np.exp(curves.profile.log_joint - top)):
            plot[f"densities/area_{k}"] = Area(under(curves.places, joint), t.classes[k], 0.2)
            plot[f"densities/{k}"] = Line((curves.places, joint), Pen(t.classes[k], 2.2))
            here = curves.marker, np.exp(curves.here.log_joint[k, 0] - top)
            plot[f"marker/{k}"] = Markers(here, t.class_symbol(k, 8, 1.0))

    def _draw_log_densities(self, scene: Scene, curves: Curves, rule: BayesRule) -> None:
        plot, t, here = self.plot_of["log_densities"], theme(), curves.here.log_joint[:, 0]
        shapes = {
            "gaussian": tr("Their logarithms: unequal parabolas"),
            "heavy": tr("Their logarithms: not parabolas"),
            "exponential": tr("Their logarithms: straight lines"),
        }
        if rule.degree == 1:
            shapes["gaussian"] = tr("Their logarithms: equal parabolas")
        plot.set_strip(heading(shapes[rule.family]))
        for k, values in enumerate(curves.profile.log_joint):
            plot[f"log_densities/{k}"] = Line((curves.places, values), Pen(t.classes[k], 2.2))
        if len(here) == 2 and self.plot_of["log_odds"].shows("log_odds"):
            plot["marker/gap"] = Line(([curves.marker] * 2, here), Pen(t.ink, 2.6))
            plot["marker/name"] = Label("z", (curves.marker, here.mean()), (1, 0), bold=True)
        for k, value in enumerate(here):
            plot[f"marker/{k}"] = Markers((curves.marker, value), t.class_symbol(k, 8, 1.0))

    def _draw_log_odds(self, scene: Scene, curves: Curves, rule: BayesRule) -> None:
        plot, t = self.plot_of["log_odds"], theme()
        z, limits = curves.profile.log_odds, (2 * plot.frame.bottom, 2 * plot.frame.top)
        parts = z.clip(0, limits[1]), z.clip(limits[0], 0)
        for side, (part, colour) in enumerate(zip(parts, wording.side_colours(scene), strict=True)):
            plot[f"log_odds/side_{side}"] = Area(under(curves.places, part), colour, 0.16)
        if curves.fitted is not None:
            fitted = curves.places, curves.fitted.clip(*limits)
            plot["logistic"] = Line(fitted, t.model_pen(scene.model.link))
        plot["log_odds"] = Line((curves.places, z.clip(*limits)), _rule_pen(scene))
        here = curves.marker, float(curves.here.log_odds[0])
        plot["marker/gap"] = Line(([here[0]] * 2, [0, here[1]]), Pen(t.ink, 2.6))
        shapes = {1: tr("Their difference: straight"), 2: tr("Their difference: a parabola")}
        title = shapes.get(rule.degree, tr("Their difference: it bends back"))
        if len(scene.classes) > 2:
            title = tr("The log of its ratio to the rest")
        elif not plot.shows("log_densities"):
            title = tr("The log of their ratio")
        plot.set_strip(heading(title))

    def _draw_posterior(self, scene: Scene, curves: Curves) -> None:
        plot, p = self.plot_of["posterior"], sigmoid(curves.profile.log_odds)
        for base, colour in enumerate(wording.side_colours(scene)):
            plot[f"posterior/side_{base}"] = Area(under(curves.places, p, base), colour, 0.16)
        name = wording.model_name(bayes.kind_of_rule(scene.data))
        entries = [Entry(name, _rule_pen(scene), "posterior")]
        if curves.fitted is not None:
            pen = theme().model_pen(scene.model.link)
            plot["logistic"] = Line((curves.places, sigmoid(curves.fitted)), pen)
            entries.append(Entry(wording.model_name(scene.model.link), pen, "logistic"))
        plot["posterior"] = Line((curves.places, p), _rule_pen(scene))
        title = tr("Its sigmoid") if plot.shows("log_odds") else tr("Posterior")
        plot.set_strip(heading(title), Legend(entries, right=True, share=9))

    def _write(self, scene: Scene, here: Profile, shown: list[str]) -> None:
        z, own = float(here.log_odds[0]), float(here.log_joint[scene.positive, 0])
        rest = float(np.logaddexp.reduce(np.delete(here.log_joint, scene.positive)))
        first = tr(
            "At the marker: {own} against {rest}",
            own=numbers.from_logarithm(own),
            rest=numbers.from_logarithm(rest),
        )
        if scene.width > len(scene.plane_axes):
            first = tr("The other features are held at the probe.")
        k, j = (scene.positive, scene.negative) if len(scene.classes) == 2 else ("k", "j")
        others = "" if len(scene.classes) == 2 else r"\sum_{j \neq k}"
        gap = rf"\log \pi_{k} p(x | C_{k}) - \log {others} \pi_{j} p(x | C_{j})"
        if "log_odds" not in shown:
            self.caption.set(r"\pi_k \, p(x | C_k)", first)
        elif "posterior" not in shown:
            self.caption.set(f"z = {gap}", first, f"z = {numbers.log_odds(z)}")
        else:
            self.caption.set(rf"P = \sigma({gap})", first, wording.reading(scene, z))


def _without_risers(classifier: Classifier, x: Floats, positive: int) -> Floats:
    """Return the log-odds, with a gap wherever a limiting classifier jumps to or from infinity."""
    z = against_rest(classifier.scores(x), positive)
    side = np.sign(z) * np.isinf(z)
    return np.where(np.diff(side, prepend=side[0]), np.nan, z)


def _across(scene: Scene, ends: Floats) -> Axis:
    if len(scene.plane_axes) == 2:
        return Axis("", (0.0, 1.0), ((0.0, "A"), (1.0, "B")))
    (feature,) = scene.plane_axes
    return Axis(scene.data.names[feature], tuple(ends[feature].tolist()))


def _upright(scene: Scene, curves: Curves) -> tuple[Axis, ...]:
    """Return the vertical axis of each stage."""
    log_joint = curves.profile.log_joint
    top = float(np.ceil(log_joint.max() + 0.3))
    depth = round_up(float(np.clip(top - log_joint.min(), 2, _DEEPEST)))
    z = curves.profile.log_odds
    least = max(2.0, min(np.abs(z).max(), _DEEPEST) / 2.5)  # This leaves room for both ticks.
    low, high = (round_up(float(np.clip(end, least, _DEEPEST))) for end in (-z.min(), z.max()))
    return (
        Axis(tr("density"), (0, 1.12), ticks_at(0)),
        Axis(tr("logarithm"), (top - depth, top + depth / 20)),
        Axis(tr("log-odds z"), (-1.1 * low, 1.1 * high), ticks_at(-low, 0, high)),
        Axis(wording.chance(scene), (-0.06, 1.06), ticks_at(0, 0.5, 1)),
    )


def _rule_pen(scene: Scene) -> Pen:
    return theme().model_pen(bayes.kind_of_rule(scene.data), strongest=True)
