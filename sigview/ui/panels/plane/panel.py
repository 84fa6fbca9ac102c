"""Puts the plane's layers together, and gives presses and clicks their meaning."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Qt

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier
from sigview.core.functions import softmax
from sigview.core.gaussians import BayesRule
from sigview.geometry import point_density
from sigview.geometry.frame import polyline
from sigview.geometry.regions import Regions
from sigview.messages import Message
from sigview.model.points import has_equal_scales, outline, positions, truth
from sigview.model.scene import Generated, Scene, Snapshot
from sigview.model.table.dataset import Dataset
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.notice import Notice
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.points import draw_crowd, preview
from sigview.ui.panel_parts.shading import field_picture
from sigview.ui.panels.plane import gaussians, overlays, words
from sigview.ui.panels.plane.facts import PanelData, find_facts
from sigview.ui.panels.plane.pointer import Pointer
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Label, Line, Markers
from sigview.ui.state.store import Framing
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import chip, icon_button

_VIEWS_WITH_SHAPES = ("overview", "bayes", "softmax")
_traced = lru_cache(maxsize=32)(Regions.boundary)


class PlanePanel(Panel[PanelData]):
    name = "plane"
    title = Message("The plane")
    follows_drags = True

    def build(self) -> None:
        self.plot = self.new_plot(movable=True)
        self.notice = Notice(self.store, self.name)
        self.body.addWidget(self.notice)
        self.body.addWidget(self.plot, 1)
        self.remedy = chip("plane_chip", tr("Back to the exact fit"), self._apply_remedy)
        self.tools.addWidget(self.remedy)
        self.tools.addWidget(
            icon_button("fit_to_data", "frame", tr("Fit to data"), self.store.reframe)
        )
        self._pointer = Pointer(self.plot, self._points_on_show)
        self._probe = self.store.scene.probe
        self._framing: Framing | None = None  # the one that the plot has
        self.store.framed.connect(self._start_afresh)
        self.plot.steered.connect(self._keep_zoom)

    def effort(self, snapshot: Snapshot) -> int:
        resampling = snapshot.view == "bayes" and "resamples" in snapshot.scene.overlays
        return 20 if resampling else 1 if snapshot.lit_bin is None else 6

    def _start_afresh(self) -> None:
        self.facts = None
        self.outdated.emit()

    def _keep_zoom(self) -> None:
        """In the store, since presenting or another theme makes this panel afresh."""
        if self._framing and self._framing is self.store.framing:
            self._framing = self.store.framing = self._framing._replace(seen=self.plot.frame)

    def job(self, snapshot: Snapshot) -> Callable[[], PanelData]:
        return partial(find_facts, snapshot, self.plot.frame)

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, plot, model = snapshot.scene, self.plot, facts.model
        self._set_axes(scene, facts)
        rule = truth(scene.data) if isinstance(scene.data, Generated) else facts.gaussians
        if model:
            regions = Regions(model.classifier, scene.decision, scene.dimensions)
            plot.backdrop = [field_picture(regions, plot.frame, theme(), self.store.in_motion)]
        self._draw_points(snapshot, facts)
        if rule and (snapshot.view in _VIEWS_WITH_SHAPES or scene.dimensions == 1):
            gaussians.draw_gaussians(plot, rule)
        if snapshot.view == "likelihood":
            rule = None
        lines = self._draw_models(snapshot, facts, rule)
        self._add_handles(snapshot, facts)
        classes = wording.class_entries(scene)
        plot.show_legend(Legend([*classes, *lines]))
        self.heading.set(words.title(scene, rule, model, facts.outline.frame))
        latex = r"P = \sigma(z)" if len(classes) == 2 else r"P_k = e^{z_k} / \sum_j e^{z_j}"
        self.caption.set(latex, *words.equations(snapshot, rule, model))
        self._tell(snapshot, facts)

    def _framing_for(self, scene: Scene, facts: PanelData) -> Framing:
        """It changes only on request, for other features, or to show a typed probe."""
        store, framing = self.store, self.store.framing
        moved, self._probe = scene.probe != self._probe, scene.probe
        if framing is None or framing.features != scene.data.features:
            # In a glide, the frame is for where the glide ends.
            home = (outline(store.scene.data) if store.gliding else facts.outline).frame
            return Framing(scene.data.features, has_equal_scales(scene.data, home), home, home)
        if moved and not store.in_motion and not self.plot.frame.holds(scene.probe):
            home = framing.home.grown_to(scene.probe)
            return framing._replace(home=home, seen=home)
        return framing

    def _set_axes(self, scene: Scene, facts: PanelData) -> None:
        framing = self._framing_for(scene, facts)
        fresh, self._framing = framing is not self._framing, framing
        if scene.subject == self.store.scene.subject:  # results may come after their scene has gone
            self.store.framing = framing
        features, (left, right, bottom, top, *_) = framing.features, framing.home
        if scene.dimensions == 2:
            upright = Axis(features[1], (bottom, top))
        else:
            name = wording.chance(scene) if len(scene.classes) == 2 else tr("probability")
            upright = Axis(name, (bottom, top), ticks_at(0, 0.5, 1))
        before = self.plot.frame
        self.plot.set_axes(Axis(features[0], (left, right)), upright, framing.equal_scales, fresh)
        if fresh and framing.seen != framing.home:
            self.plot.look_at(framing.seen)
        self.plot.allow_moving(True, scene.dimensions == 2)
        if self.plot.frame != before and len(facts.points) > point_density.FEW:
            self.outdated.emit()  # the crowd was counted in other cells

    def _draw_points(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, plot, crowd = snapshot.scene, self.plot, facts.crowd
        behind = scene.data != self.known.scene.data
        if behind and isinstance(scene.data, Generated):
            crowd = preview(scene.data, plot.frame, theme())
        draw_crowd(plot, "points", scene, crowd, faded=facts.lit is not None)
        if facts.lit:
            draw_crowd(plot, "lit", scene, facts.lit)
        if snapshot.picked is not None and snapshot.picked < len(facts.points) and not behind:
            picked = facts.points.rows(np.array([snapshot.picked]))
            plot["picked"] = Markers(positions(scene, picked), theme().highlight)

    def _draw_models(
        self, snapshot: Snapshot, facts: PanelData, rule: BayesRule | None
    ) -> list[Entry]:
        scene, plot, t = snapshot.scene, self.plot, theme()
        if facts.resamples:
            spread = polyline([self._boundary(scene, fit) for fit in facts.resamples])
            faint = t.model_pen("logistic")._replace(width=1.0, dashes=(), opacity=0.35)
            plot["resamples"] = Line(spread, faint)
        models = dict(facts.estimates)
        if rule:
            models = {words.gaussians_model(scene): rule} | models
        names = {name: wording.model_name(name) for name in models}
        if facts.model:
            models["logistic"] = facts.model.classifier
            names["logistic"] = words.logistic_name(snapshot, facts.model)
        for name, classifier in models.items():
            pen = t.model_pen(name)
            if scene.dimensions == 1:
                self._draw_probabilities(scene, name, classifier)
                pen = pen._replace(width=1.1)
            plot[name] = Line(self._boundary(scene, classifier), pen)
        return [(names[name], t.model_pen(name)) for name in models]

    def _boundary(self, scene: Scene, classifier: Classifier) -> Floats:
        return _traced(Regions(classifier, scene.decision, scene.dimensions), self.plot.frame)

    def _draw_probabilities(self, scene: Scene, name: str, classifier: Classifier) -> None:
        frame, pen = self.plot.frame, theme().model_pen(name)
        edges = self._boundary(scene, classifier)[0]
        edges = np.unique(edges[np.isfinite(edges)].round(14))[:40]  # where it may be steep
        x = np.linspace(frame.left, frame.right, 240)
        x = np.sort(np.r_[x, np.add.outer(edges, np.linspace(-3, 3, 12) * frame.pixel[0]).ravel()])
        p = softmax(classifier.scores(x[None]))
        p[:, 1:][np.abs(np.diff(p)) > 0.99] = np.nan  # a step has no riser
        if len(p) == 2:
            self.plot[f"{name}_curve"] = Line((x, p[scene.positive]), pen)
        elif name == "logistic":  # more than one set of curves is a tangle
            for k, own in enumerate(p):
                coloured = pen._replace(colour=theme().classes[k], width=pen.width * 0.8)
                self.plot[f"{name}_curve_{k}"] = Line((x, own), coloured)

    def _add_handles(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, plot, model = snapshot.scene, self.plot, facts.model
        drawing_points = self.store.tool != "point"
        plot.cursor_shape = (
            Qt.CursorShape.CrossCursor if drawing_points else Qt.CursorShape.ArrowCursor
        )
        if not drawing_points:
            if snapshot.view == "likelihood" and model and model.classifier.degree == 1:
                line = self._boundary(scene, model.classifier)
                overlays.add_line_handles(plot, scene, model, facts.outline, line)
            if isinstance(scene.data, Generated):
                gaussians.add_handles(
                    plot, scene, truth(scene.data), snapshot.view in _VIEWS_WITH_SHAPES
                )
            if "slice" in self.store.on_show:
                overlays.draw_cut(plot, scene, facts.outline)
        if drawing_points or snapshot.view in words.VIEWS_WITH_PROBE:
            overlays.draw_probe(plot, scene, model)
        new_here = not (self.store.touched or self.store.work.document.is_lesson)
        if new_here and snapshot.view == "overview" and (mean := plot.handles.get("mean_0")):
            plot.hint = Label(tr("Drag me"), mean.at, (-1, 0), theme().paper, 18, True, theme().ink)

    def _tell(self, snapshot: Snapshot, facts: PanelData) -> None:
        """Say what stands in for the exact fit, if anything does."""
        self.notice.tell(say(facts.trouble) if facts.trouble else "")
        text = words.remedy(snapshot, facts.model)
        if text != self.remedy.text():
            self.remedy.setText(text)
            self.remedy.setAccessibleName(text or tr("Back to the exact fit"))
            self.remedy.setVisible(bool(text))

    def _apply_remedy(self) -> None:
        if self.store.step is None and self.store.scene.hand is None:
            self.store.set(l2=1.0)
        else:
            self.playback.back_to_exact()

    def _points_on_show(self) -> Dataset | None:
        current = self.facts and self.known.scene.data == self.store.scene.data
        return self.facts.points if self.facts and current else None
