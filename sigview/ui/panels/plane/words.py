"""What the plane says: the boundary's name, its equation, the legend and a point's row."""

import numpy as np

from sigview.core.gaussians import BayesRule
from sigview.core.terms import polynomial_terms
from sigview.files.opening import table_of
from sigview.geometry.frame import Frame
from sigview.messages import Message
from sigview.model.analysis import bayes
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.analysis.results import DisplayedModel
from sigview.model.fitting.prediction import estimate
from sigview.model.state.data import Generated, Loaded
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.table.dataset import Dataset, Feature
from sigview.ui.panel_parts import wording
from sigview.ui.panels.plane.findings import Findings
from sigview.ui.panels.plane.models import level_colour, pen_of
from sigview.ui.panels.plane.traces import Trace, Traces, is_in_view
from sigview.ui.plot.legend import Entry
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Symbol, theme

_MOST_CELLS = 14
_LONGEST_HELD = 64  # A list of more letters than this would be cut off.
_SHAPES = {  # Each conic has a name in the plane, and one along a single feature.
    "line": (Message("line"), Message("one point")),
    "two lines": (Message("two lines"), Message("two points")),
    "ellipse": (Message("ellipse"),) * 2,
    "hyperbola": (Message("hyperbola"),) * 2,
    "parabola": (Message("parabola"),) * 2,
}
_FORMULAS = {"logit": r"P = \sigma(z)", "probit": r"P = \Phi(z)", "cloglog": r"P = 1 - e^{-e^z}"}


def tells_of_model(plot: Plot, layout: PlaneLayout) -> bool:
    """The probe reads the fitted model out only while the picture shows that model."""
    return plot.shows("logistic") or (plot.shows("shading") and not layout.has_curves)


def heading(scene: Scene, found: Findings, traces: Traces, boundaries: bool) -> str:
    """Name the Bayes boundary if it is on show, and otherwise the first that is."""
    layout, label = found.layout, found.points.label
    names = [scene.data.names[j] for j in layout.section.axes]
    if layout.held:
        return tr("A section")
    if len(traces.models) > 1 and traces.models[-1].contender.layer == "rival":
        one, other = (wording.model_name(model.contender.kind) for model in traces.models[-2:])
        return tr("{one} beside {other}", one=one, other=other)
    if layout.by is not None:
        by = scene.data.names[layout.by]
        return tr(
            "{label} by {feature}, for each {factor}", label=label, feature=names[0], factor=by
        )
    if layout.has_curves and label != "y":
        return tr("{label} by {feature}", label=label, feature=names[0])
    factors = any(layout.section.levels)
    if not traces.models or factors or (layout.has_curves and not boundaries):
        return tr("Along {feature}", feature=names[0]) if layout.has_curves else tr("The plane")
    model = min(traces.models, key=lambda model: model.contender.layer != "bayes")
    shape, layer = _shape(model, scene, traces.frame), model.contender.layer
    if len(scene.classes) > 2 and layer != "rival":
        if model.contender.classifier.degree == 1 and not layout.has_curves:
            return tr("Straight boundaries")
        one, other = scene.classes[scene.positive], scene.classes[scene.negative]
        return tr("Boundary of {one} and {other}: {shape}", one=one, other=other, shape=shape)
    if layer == "logistic":
        return tr("Boundary: {shape}", shape=shape)
    if layer == "bayes":
        return tr("Bayes boundary: {shape}", shape=shape)
    name = wording.model_name(model.contender.kind)
    return tr("Boundary of {model}: {shape}", model=name, shape=shape)


def _shape(model: Trace, scene: Scene, frame: Frame) -> str:
    classifier, flat = model.contender.classifier, model.regions.features == 1
    if isinstance(classifier, BayesRule) and not classifier.is_polynomial:
        shape = tr("heavy-tailed classes")
    elif classifier.degree > 2:
        shape = tr("degree {degree}", degree=classifier.degree)
    else:
        pair = (1, 0) if model.contender.layer == "rival" else (scene.positive, scene.negative)
        if (conic := model.regions.conic(*pair, frame)) == "absent":
            return tr("none")
        shape = say(_SHAPES[conic][flat])
    return shape if is_in_view(model, frame) else tr("{shape}, out of view", shape=shape)


def fitted_name(snapshot: Snapshot, model: DisplayedModel) -> str:
    spec = snapshot.scene.model
    name = wording.model_name(spec.link)
    return {
        "exact": f"{name}, λ = {numbers.short(spec.l2)}" if spec.l2 else name,
        "limit": tr("{model} (limit)", model=name),
        "step": tr("Step {step}", step=snapshot.view.training_step),
        "hand": tr("By hand"),
    }[model.kind]


def class_entries(scene: Scene, dataset: Dataset) -> list[Entry]:
    """A table's classes go by their own values, after the name of the label."""
    entries = wording.class_entries(scene, "points")
    if dataset.label == "y":
        return entries
    own = (entry._replace(text=name) for entry, name in zip(entries, scene.classes, strict=True))
    return [Entry(f"{dataset.label}:", None, "points"), *own]


def model_entries(snapshot: Snapshot, found: Findings, traces: Traces, subject: str) -> list[Entry]:
    t, scene, layout, entries = theme(), snapshot.scene, found.layout, []
    for model in traces.models:
        layer, pen = model.contender.layer, pen_of(model, subject)
        name = wording.model_name(model.contender.kind)
        if layer == "logistic" and found.model:
            name = fitted_name(snapshot, found.model)
        elif layer == "rival":
            name = wording.two_class_title(name, scene)
        if layout.by is not None:  # The levels have the colours, so a lone model needs no sample.
            sample = pen._replace(colour=t.ink) if len(traces.models) > 1 else None
            entries.append(Entry(name, sample, layer))
        else:
            entries.append(Entry(name, pen, layer))
    if traces.zero.size:
        entries.append(Entry("z = 0", t.model_pen("logistic", strongest=True), "zero"))
    if layout.by is not None and (traces.models or found.shares or found.points.grouped):
        factor = scene.data.features[layout.by]
        entries.append(Entry(tr("for {factor}:", factor=factor.name), None))
        for k, level in enumerate(factor.levels):
            entries.append(Entry(level, t.curve_pen._replace(colour=level_colour(layout, k, ""))))
    if any(curve.interval is not None for model in traces.models for curve in model.curves):
        colour = t.model_pen(scene.model.link).colour if layout.by is None else t.ink
        entries.append(Entry(tr("95% band"), Symbol("square", 12, colour, None, 0.2), "band"))
    return entries


def section_entries(scene: Scene, layout: PlaneLayout) -> list[Entry]:
    if not layout.held:
        return []
    features, probe = scene.data.features, layout.section.through
    held = [f"{features[j].name} = {_value(features[j], probe[j], 4)}" for j in layout.held]
    text = tr("held at {values}", values=", ".join(held))
    if len(held) > 1 and len(text) > _LONGEST_HELD:
        text = tr("{count} other features held at the probe", count=len(held))
    return [Entry(text, None), Entry(tr("Far points fade."), None, "points")]


def _value(feature: Feature, value: float, digits: int) -> str:
    return feature.levels[round(value)] if feature.levels else numbers.short(value, digits)


def remedy(snapshot: Snapshot, model: DisplayedModel | None) -> str:
    """Name the way back to an exact fit, if something stands in for it."""
    if model is None or model.kind == "exact":
        return ""
    if model.kind == "step":
        return tr("Step {step}: back to the exact fit", step=snapshot.view.training_step)
    if model.kind == "hand":
        return tr("By hand: back to the exact fit")
    if model.separation == "quasi":
        return tr("Partly separable: add a penalty")
    return tr("Separable: add a penalty")


def caption(plot: Plot, snapshot: Snapshot, found: Findings) -> list[str]:
    """Give the formula and then up to two lines, all about models that are on show."""
    scene, model, lines = snapshot.scene, found.model, []
    rule = found.densities if plot.shows("bayes") and isinstance(scene.data, Generated) else None
    other = f"{tr('Bayes')}:  {_bayes_equation(scene, rule)}" if rule else ""
    if found.line and found.line.line and len(scene.classes) == 2:
        line = found.line.line
        written = wording.equation(scene, line.coefficients, line.basis.terms).removeprefix("z")
        other = f"{wording.model_name('line')}:  P{written}"
    if model and (plot.shows("logistic") or plot.shows("zero")):
        fitted = tr("no finite coefficients exist")
        if model.kind != "limit":
            fitted = wording.equation(scene, model.pair(scene.model), model.linear.basis.terms)
        plain = model.kind == "exact" and not other
        lines.append(fitted if plain else f"{fitted_name(snapshot, model)}:  {fitted}")
    if other:
        lines.append(other)
    elif model and plot.shows("probe") and tells_of_model(plot, found.layout):
        lines.append(_probe_line(scene, found, model))
    formula = _FORMULAS[scene.model.link]
    if len(scene.classes) > 2:
        formula = r"P_k = e^{z_k} / \sum_j e^{z_j}"
    return [formula if plot.shows("logistic") else "", *lines]


def _bayes_equation(scene: Scene, rule: BayesRule) -> str:
    if (coefficients := bayes.pair(rule, scene.data, scene.model)) is None:
        return tr("the log-odds is not a polynomial")
    return wording.equation(scene, coefficients, polynomial_terms(scene.width, rule.degree))


def _probe_line(scene: Scene, found: Findings, model: DisplayedModel) -> str:
    probe = scene.display.probe
    text = wording.reading(scene, model.log_odds_at(probe, scene.positive))
    if scene.width <= 2:
        text = f"{wording.point(probe, scene)}:  {text}"
    else:
        text = tr("At the probe:  {reading}", reading=text)
    x = np.array(probe[: scene.width], float)[:, None]
    ends = estimate(model.classifier, x, scene.positive, found.fit).interval
    if ends is not None:
        low, high = map(numbers.probability, ends[:, 0].tolist())
        text += " " + tr("(95%: {low} to {high})", low=low, high=high)
    return text


def row_name(dataset: Dataset, row: int) -> str:
    line = 0 if dataset.lines is None else int(dataset.lines[row])
    return tr("Line {line}", line=line) if line else tr("Point {number}", number=row + 1)


def point_tip(scene: Scene, dataset: Dataset, row: int) -> str:
    """Give the point's values, the others at its place, and the rest of its row in the table."""
    values = zip(dataset.features, dataset.x[:, row].tolist(), strict=True)
    cells = {feature.name: _value(feature, value, 10) for feature, value in values}
    if not dataset.grouped:
        cells[dataset.label] = dataset.classes[dataset.y[row]]
    line = 0 if dataset.lines is None else int(dataset.lines[row])
    if line and isinstance(scene.data, Loaded) and (table := table_of(scene.data.source)):
        for name, text in zip(table.columns, table.row(line), strict=False):
            cells.setdefault(name, text)
    lines = [row_name(dataset, row), *(f"{name}: {text}" for name, text in cells.items())]
    return "\n".join([*lines[: _MOST_CELLS + 1], *_company(dataset, row)])


def _company(dataset: Dataset, row: int) -> list[str]:
    same = np.flatnonzero(dataset.x[0] == dataset.x[0, row])
    stack = dataset.sample.rows(same[(dataset.x[:, same] == dataset.x[:, [row]]).all(axis=0)])
    if stack.cases < 2:
        return []
    counts = zip(dataset.classes, stack.class_counts.tolist(), strict=True)
    listed = (tr("{count:,} of {name}", count=round(n), name=name) for name, n in counts if n)
    return [tr("With these values: {counts}", counts=", ".join(listed))]
