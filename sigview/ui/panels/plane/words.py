"""What the plane says: the boundary's name, its equation, and a point's row."""

from sigview.core.gaussians import BayesRule
from sigview.files.opening import origin_of
from sigview.geometry.frame import Frame
from sigview.geometry.regions import Regions
from sigview.model import bayes
from sigview.model.results import DisplayedModel
from sigview.model.scene import Generated, Scene, Snapshot
from sigview.model.table.dataset import Dataset
from sigview.ui.panel_parts import wording
from sigview.ui.style import numbers
from sigview.ui.style.language import tr

VIEWS_WITH_PROBE = ("overview", "softmax")
_MOST_CELLS = 14


def title(scene: Scene, rule: BayesRule | None, model: DisplayedModel | None, frame: Frame) -> str:
    """Names the Bayes boundary where there is one, and otherwise the fitted one."""
    classifier = rule or (model and model.classifier)
    if classifier is None:
        return tr("The plane")
    if classifier.degree > 2:
        shape = tr("degree {degree}", degree=classifier.degree)
    else:
        regions = Regions(classifier, scene.decision, scene.dimensions)
        shape = _shape(regions.conic(scene.positive, scene.rival, frame), scene.dimensions)
    if len(scene.classes) > 2:
        one, other = scene.classes[scene.positive], scene.classes[scene.rival]
        return tr("Boundary of {one} and {other}: {shape}", one=one, other=other, shape=shape)
    return (
        tr("Bayes boundary: {shape}", shape=shape) if rule else tr("Boundary: {shape}", shape=shape)
    )


def _shape(conic: str, dimensions: int) -> str:
    return {
        "line": tr("line") if dimensions == 2 else tr("one point"),
        "two lines": tr("two lines") if dimensions == 2 else tr("two points"),
        "ellipse": tr("ellipse"),
        "hyperbola": tr("hyperbola"),
        "parabola": tr("parabola"),
        "absent": tr("none"),
    }[conic]


def logistic_name(snapshot: Snapshot, model: DisplayedModel) -> str:
    return {
        "exact": tr("Logistic"),
        "limit": tr("Logistic (limit)"),
        "step": tr("Step {step}", step=snapshot.step),
        "hand": tr("By hand"),
    }[model.kind]


def remedy(snapshot: Snapshot, model: DisplayedModel | None) -> str:
    """The way back to an exact fit, if something stands in for it."""
    if model is None or model.kind == "exact":
        return ""
    if model.kind == "step":
        return tr("Step {step}: back to the exact fit", step=snapshot.step)
    if model.kind == "hand":
        return tr("By hand: back to the exact fit")
    if model.separation == "quasi":
        return tr("Partly separable: add a penalty")
    return tr("Separable: add a penalty")


def equations(
    snapshot: Snapshot, rule: BayesRule | None, model: DisplayedModel | None
) -> list[str]:
    scene, lines = snapshot.scene, []
    if model:
        fitted = tr("no finite coefficients exist")
        if model.kind != "limit":
            fitted = wording.equation(scene, model.pair(scene), model.classifier.degree)
        plain = model.kind == "exact" and not rule
        lines.append(fitted if plain else f"{logistic_name(snapshot, model)}:  {fitted}")
    if rule:
        coefficients = bayes.pair(rule, scene)
        lines.append(
            f"{gaussians_name(scene)}:  {wording.equation(scene, coefficients, rule.degree)}"
        )
    elif model and snapshot.view in VIEWS_WITH_PROBE:
        z = model.log_odds_at(scene.probe, scene.positive)
        lines.append(f"{wording.point(scene.probe, scene)}:  {wording.reading(scene, z)}")
    return lines


def gaussians_name(scene: Scene) -> str:
    return wording.model_name(gaussians_model(scene))


def gaussians_model(scene: Scene) -> str:
    if isinstance(scene.data, Generated):
        return "bayes"
    return "lda" if scene.data.shared else "qda"


def point_tip(scene: Scene, data: Dataset, row: int) -> str:
    """The point's values and, while its table is at hand, the rest of its row."""
    line = 0 if data.lines is None else int(data.lines[row])
    cells = {
        name: numbers.short(v, 10) for name, v in zip(data.features, data.x[:, row], strict=True)
    }
    cells[data.label] = data.classes[data.y[row]]
    if line and (origin := origin_of(scene)):
        for name, text in zip(origin.table.columns, origin.table.row(line), strict=False):
            cells.setdefault(name, text)
    head = tr("Line {line}", line=line) if line else tr("Point {number}", number=row + 1)
    return "\n".join(
        [head, *(f"{name}: {text}" for name, text in cells.items())][: _MOST_CELLS + 1]
    )
