"""Phrases that several panels use."""

from sigview.core.arrays import Floats
from sigview.core.functions import odds, sigmoid
from sigview.model.fitting.term_names import term_names
from sigview.model.scene import Generated, Scene
from sigview.ui.plot.legend import Entry
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme


def class_name(scene: Scene, k: int) -> str:
    name = scene.classes[k]
    return tr("Class {name}", name=name) if name.lstrip("-").isdecimal() else name


def other_name(scene: Scene) -> str:
    """Of whatever is not the positive class."""
    return class_name(scene, scene.rival) if len(scene.classes) == 2 else tr("the rest")


def chance(scene: Scene) -> str:
    name = scene.classes[scene.positive]
    return f"P(y = {name})" if name.lstrip("-").isdecimal() else f"P({name})"


def two_class_title(title: str, scene: Scene) -> str:
    if len(scene.classes) == 2:
        return title
    return tr(
        "{title}: {name} against the rest", title=title, name=class_name(scene, scene.positive)
    )


def model_name(model: str) -> str:
    return {"bayes": tr("Bayes"), "lda": "LDA", "qda": "QDA", "logistic": tr("Logistic")}[model]


def optimiser_name(optimiser: str) -> str:
    names = {"descent": tr("Gradient descent"), "sgd": tr("Mini-batch SGD"), "newton": tr("Newton")}
    return names[optimiser]


def digits(scene: Scene) -> int:
    """Coefficients of real data get more, since they are compared with homework."""
    if isinstance(scene.data, Generated):
        return 3
    return 5 if scene.data.source.dataset.name else 4


def equation(scene: Scene, coefficients: Floats, degree: int) -> str:
    """The log-odds of the positive class against its rival."""
    names = scene.classes[scene.positive], scene.classes[scene.rival]
    left = "z" if len(scene.classes) == 2 else "z({}) − z({})".format(*names)
    terms = term_names(scene.data.features, degree)
    return f"{left} = {numbers.polynomial(coefficients, terms, digits(scene))}"


def reading(scene: Scene, z: float) -> str:
    """One log-odds, said three ways."""
    return tr(
        "z = {z}   odds = {odds}   {chance} = {p}",
        z=numbers.log_odds(z),
        odds=numbers.number(float(odds(z))),
        chance=chance(scene),
        p=numbers.probability(float(sigmoid(z))),
    )


def point(values: tuple[float, ...], scene: Scene) -> str:
    shown = 3 if isinstance(scene.data, Generated) else 5
    if scene.dimensions == 1:
        return f"{scene.data.features[0]} = {numbers.short(values[0], shown)}"
    return "(" + ", ".join(numbers.short(v, shown) for v in values) + ")"


def class_entries(scene: Scene) -> list[Entry]:
    """For a legend."""
    return [
        (class_name(scene, k), theme().class_symbol(k, 8, 1.0)) for k in range(len(scene.classes))
    ]
