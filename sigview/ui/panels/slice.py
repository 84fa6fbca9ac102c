"""`slice`: from two bell curves to the sigmoid, along a line across the plane."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import LinearClassifier
from sigview.core.functions import logit, sigmoid
from sigview.core.gaussians import BayesRule
from sigview.messages import InputError, Message
from sigview.model import bayes, results
from sigview.model.bayes import Profile
from sigview.model.points import Outline, outline, truth
from sigview.model.scene import Generated, Scene, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panels.plane.words import gaussians_model, gaussians_name
from sigview.ui.plot.axes import Axis, round_up, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Legend
from sigview.ui.plot.marks import Area, Line, Markers, Rule, heading, under
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, theme

_ALONG = np.linspace(0, 1, 201)


class PanelData(NamedTuple):
    outline: Outline
    rule: BayesRule
    logistic: LinearClassifier | None


class SlicePanel(Panel[PanelData]):
    name = "slice"
    title = Message("Along the slice: from Gaussians to the sigmoid")
    follows_drags = True

    def build(self) -> None:
        self.densities, self.log_odds, self.posterior = (self.new_plot() for _ in range(3))
        for plot, share in zip(self.plots, (10, 10, 12), strict=True):
            self.body.addWidget(plot, share)
            plot.least_margin = 36

    def compute(self, snapshot: Snapshot) -> PanelData:
        data, logistic = snapshot.scene.data, None
        with suppress(InputError):
            logistic = results.shown(snapshot).classifier
        return PanelData(outline(data), bayes.gaussians(data), logistic)

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, t, place = snapshot.scene, theme(), self.store.along_slice
        rule = truth(scene.data) if isinstance(scene.data, Generated) else facts.rule
        ends = bayes.cut_ends(scene, facts.outline)
        profile = bayes.profile(rule, ends, scene.positive, _ALONG)
        here = bayes.profile(rule, ends, scene.positive, np.array([place]))
        self._set_axes(scene, ends, profile)
        level = logit(scene.threshold) if len(scene.classes) == 2 else 0.0
        for plot in self.plots:
            plot["boundary"] = Rule(
                Pen(t.muted, 1.0, (3.0, 3.0)), bayes.crossings(profile, float(level))
            )
        self._draw_densities(scene, profile, here)
        fitted = None
        if facts.logistic:
            fitted = bayes.profile(facts.logistic, ends, scene.positive, _ALONG)
        self._draw_log_odds(scene, rule, profile, fitted)
        self._draw_posterior(scene, profile, fitted)

        z = float(here.log_odds[0])
        at = (place, float(sigmoid(z)))
        for plot in self.plots:
            plot["cursor"] = Rule(Pen(t.ink, 1.0, opacity=0.35), place)
            plot.on_press = lambda at: self._move_marker
        self.log_odds["marker"] = Markers((place, z), t.marker._replace(size=9))
        self.posterior["marker"] = Markers(at, t.marker._replace(size=9))
        self.posterior["marker"] = Handle(
            tr("Drag along the slice"), at, self._move_marker, t.ink, "dot"
        )
        self.heading.set(wording.two_class_title(tr("From Gaussians to the sigmoid"), scene))
        self._write(scene, here)

    def _set_axes(self, scene: Scene, ends: Floats, profile: Profile) -> None:
        assert profile.joint is not None
        span, bare = (0.0, 1.0), ((0.0, ""), (1.0, ""))
        marks = np.linspace(0, 1, 5)
        places = ends[:, :1] + np.diff(ends) * marks
        if scene.dimensions == 1:
            title = scene.data.features[0]
            ticks = tuple(
                (m, numbers.short(x, 3 if abs(x) < 1e3 else 6))
                for m, x in zip(marks, places[0], strict=True)
            )
        else:
            title, ticks = "", ((0.0, "A"), (1.0, "B"))
        peak = round_up(1.08 * max(profile.joint.max(), 1e-300))
        reach = round_up(float(np.clip(np.abs(profile.log_odds).max(), 2, 40)))
        self.densities.show_axes(
            Axis("", span, bare), Axis(tr("prior × density"), (0, peak), ticks_at(0, peak / 2))
        )
        self.log_odds.show_axes(
            Axis("", span, bare),
            Axis(tr("log-odds z"), (-1.1 * reach, 1.1 * reach), ticks_at(-reach, 0, reach)),
        )
        self.posterior.set_axes(
            Axis(title, span, ticks),
            Axis(wording.chance(scene), (-0.06, 1.06), ticks_at(0, 0.5, 1)),
        )

    def _draw_densities(self, scene: Scene, profile: Profile, here: Profile) -> None:
        assert profile.joint is not None and here.joint is not None
        plot, t = self.densities, theme()
        entries = (
            wording.class_entries(scene) if len(scene.classes) <= 3 else []
        )  # else the plane's
        plot.set_strip(heading(tr("Bell curves")), Legend(entries, right=True, share=9))
        for k, joint in enumerate(profile.joint):
            plot[f"area_{k}"] = Area(under(_ALONG, joint), t.classes[k], 0.22)
        for k, joint in enumerate(profile.joint):
            plot[f"density_{k}"] = Line((_ALONG, joint), Pen(t.classes[k], 2.2))
            plot[f"marker_{k}"] = Markers(
                (self.store.along_slice, here.joint[k, 0]), t.class_symbol(k, 8, 1.0)
            )

    def _draw_log_odds(
        self, scene: Scene, rule: BayesRule, profile: Profile, fitted: Profile | None
    ) -> None:
        plot, t = self.log_odds, theme()
        z = profile.log_odds.clip(2 * plot.frame.bottom, 2 * plot.frame.top)
        for side, (part, colour) in enumerate(
            zip((z.clip(min=0), z.clip(max=0)), _sides(scene), strict=True)
        ):
            plot[f"side_{side}"] = Area(under(_ALONG, part), colour, 0.16)
        plot["log_odds"] = Line(
            (_ALONG, z), t.model_pen(gaussians_model(scene))._replace(width=2.4)
        )
        if fitted:
            plot["logistic"] = Line(
                (_ALONG, fitted.log_odds.clip(2 * plot.frame.bottom, 2 * plot.frame.top)),
                _thin_logistic(),
            )
        shape = (
            tr("Log of their ratio: straight")
            if rule.degree == 1
            else tr("Log of their ratio: a parabola")
        )
        if len(scene.classes) > 2:
            shape = tr("Log of the ratio to the rest")
        plot.set_strip(heading(shape))

    def _draw_posterior(self, scene: Scene, profile: Profile, fitted: Profile | None) -> None:
        plot, t, p = self.posterior, theme(), sigmoid(profile.log_odds)
        pen = t.model_pen(gaussians_model(scene))._replace(width=2.8)
        for base, colour in enumerate(_sides(scene)):
            plot[f"side_{base}"] = Area(under(_ALONG, p, base), colour, 0.16)
        plot["posterior"] = Line((_ALONG, p), pen)
        entries = [(gaussians_name(scene), pen)]
        if fitted:
            plot["logistic"] = Line((_ALONG, sigmoid(fitted.log_odds)), _thin_logistic())
            entries.append((wording.model_name("logistic"), _thin_logistic()))
        plot.set_strip(heading(tr("Its sigmoid")), Legend(entries, right=True, share=9))

    def _write(self, scene: Scene, here: Profile) -> None:
        assert here.joint is not None
        own, rest = here.joint[scene.positive, 0], np.delete(here.joint, scene.positive).sum()
        ratio = tr(
            "At the marker: {own} against {rest}",
            own=numbers.number(own),
            rest=numbers.number(rest),
        )
        k, j = (scene.positive, scene.rival) if len(scene.classes) == 2 else ("k", "j")
        others = "" if len(scene.classes) == 2 else r"\sum_{j \neq k}"
        latex = rf"P = \sigma(\log \pi_{k} p(x | C_{k}) - \log {others} \pi_{j} p(x | C_{j}))"
        self.caption.set(latex, ratio, wording.reading(scene, float(here.log_odds[0])))

    def _move_marker(self, to: Floats) -> None:
        self.store.look(along_slice=float(np.clip(to[0], 0, 1)))


def _sides(scene: Scene) -> tuple[str, str]:
    t = theme()
    return t.classes[scene.positive], t.classes[scene.rival] if len(scene.classes) == 2 else t.muted


def _thin_logistic() -> Pen:
    return theme().model_pen("logistic")._replace(width=1.8)
