"""Phrases that several panels use."""

from collections.abc import Sequence

from sigview.core.arrays import Floats
from sigview.core.functions import odds, sigmoid
from sigview.core.terms import Term
from sigview.model.fitting.term_names import term_names
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.ui.plot.legend import Entry
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme

LINK_SYMBOLS = {"logit": "σ", "probit": "Φ", "cloglog": "F"}


def class_name(scene: Scene, k: int) -> str:
    name = scene.classes[k]
    return tr("Class {name}", name=name) if name.lstrip("-").isdecimal() else name


def other_name(scene: Scene) -> str:
    """Name whatever is not the positive class."""
    return class_name(scene, scene.negative) if len(scene.classes) == 2 else tr("the rest")


def label_name(scene: Scene) -> str:
    return "y" if isinstance(scene.data, Generated) else scene.data.selection.label


def outcome(scene: Scene, k: int) -> str:
    """A class that is only a number means nothing without its label."""
    name = scene.classes[k]
    return f"{label_name(scene)} = {name}" if name.lstrip("-").isdecimal() else name


def chance(scene: Scene) -> str:
    return f"P({outcome(scene, scene.positive)})"


def two_class_title(title: str, scene: Scene) -> str:
    if len(scene.classes) == 2:
        return title
    return tr(
        "{title}: {name} against the rest", title=title, name=class_name(scene, scene.positive)
    )


def model_name(model: str) -> str:
    return {
        "bayes": tr("Bayes"),
        "lda": "LDA",
        "qda": "QDA",
        "logistic": tr("Logistic"),
        "logit": tr("Logistic"),
        "probit": tr("Probit"),
        "cloglog": tr("Cloglog"),
        "line": tr("Least squares"),
    }[model]


def noise_name(link: str) -> str:
    """Name the noise that blurs the step into this link's curve."""
    return {"logit": tr("Logistic"), "probit": tr("Gaussian"), "cloglog": tr("Gumbel")}[link]


def side_colours(scene: Scene) -> tuple[str, str]:
    """Return the colour of the positive class, and that of whatever is not it."""
    t = theme()
    other = t.classes[scene.negative] if len(scene.classes) == 2 else t.muted
    return t.classes[scene.positive], other


def optimiser_name(optimiser: str) -> str:
    names = {"descent": tr("Gradient descent"), "sgd": tr("Mini-batch SGD"), "newton": tr("Newton")}
    return names[optimiser]


def digits(scene: Scene) -> int:
    """Coefficients of real data get more, since they are compared with homework."""
    if isinstance(scene.data, Generated):
        return 3
    return 5 if scene.data.source.name else 4


def equation(scene: Scene, coefficients: Floats, terms: Sequence[Term]) -> str:
    """Write out the score of the positive class against the negative one."""
    names = scene.classes[scene.positive], scene.classes[scene.negative]
    left = "z" if len(scene.classes) == 2 else "z({}) − z({})".format(*names)
    written = term_names(terms, scene.data.features)
    return f"{left} = {numbers.polynomial(coefficients, written, digits(scene))}"


def reading(scene: Scene, z: float) -> str:
    """Say one log-odds in three ways. For another link the score is no log-odds, so say one."""
    if scene.model.link != "logit":
        return f"{chance(scene)} = {numbers.probability(float(sigmoid(z)))}"
    return tr(
        "z = {z}   odds = {odds}   {chance} = {p}",
        z=numbers.log_odds(z),
        odds=numbers.number(float(odds(z))),
        chance=chance(scene),
        p=numbers.probability(float(sigmoid(z))),
    )


def point(values: tuple[float, ...], scene: Scene) -> str:
    if scene.width == 1:
        return feature_value(scene, 0, values[0])
    return f"({', '.join(_value(scene, j, values[j]) for j in range(scene.width))})"


def feature_value(scene: Scene, feature: int, value: float) -> str:
    return f"{scene.data.names[feature]} = {_value(scene, feature, value)}"


def _value(scene: Scene, feature: int, value: float) -> str:
    if levels := scene.data.features[feature].levels:
        return levels[round(value)]
    return numbers.short(value, 3 if isinstance(scene.data, Generated) else 5)


def class_entries(scene: Scene, layer: str = "") -> list[Entry]:
    """Return a legend's entry for each class."""
    return [
        Entry(class_name(scene, k), theme().class_symbol(k, 8, 1.0), layer)
        for k in range(len(scene.classes))
    ]
