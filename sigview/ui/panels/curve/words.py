"""The curve's heading and caption. They speak only of what is drawn, so they give nothing away."""

from collections.abc import Set

from sigview.core.functions import heaviside, odds, sigmoid, softplus
from sigview.core.links import LINKS
from sigview.model.analysis.link_scores import Marked
from sigview.model.state.scene import Scene
from sigview.ui.panel_parts import wording
from sigview.ui.style import numbers
from sigview.ui.style.language import tr

_MOST_COORDINATES = 4  # A longer list of bare numbers would say nothing.
_LINK_FORMULAS = {
    "logit": r"\sigma(z) = \dfrac{1}{1 + e^{-z}}",
    "probit": r"\Phi(z) = P(\varepsilon < z),\ \varepsilon \sim N(0, 1)",
    "cloglog": r"F(z) = 1 - \exp(-e^z)",
}
_OTHER_FORMULAS = {
    "step": r"H(z) = 1 \iff z > 0",
    "softplus": r"\operatorname{softplus}(z) = \log(1 + e^z)",
    "logit": r"\operatorname{logit} p = \log\dfrac{p}{1 - p}",
}


def heading(scene: Scene, shown: Set[str]) -> str:
    link = scene.model.link
    if "sigmoid" in shown and link != "logit":
        return tr("The {link} curve", link=link)
    if "sigmoid" in shown and shown & {"softplus", "logit"}:
        return tr("The sigmoid and its relatives")
    if "sigmoid" in shown:
        return tr("The sigmoid and the step") if "step" in shown else tr("The sigmoid")
    titles = {"step": tr("The step"), "softplus": tr("Softplus"), "logit": tr("The logit")}
    return next((title for name, title in titles.items() if name in shown), tr("The score"))


def upright_title(scene: Scene, shown: Set[str]) -> str:
    """It must be true of every curve that is drawn against it."""
    titles = {
        "slope": tr("value"),
        "mirror": tr("probability"),
        "sigmoid": wording.chance(scene),
        "step": tr("prediction"),
    }
    return next((title for name, title in titles.items() if name in shown), tr("label"))


def formula(scene: Scene, shown: Set[str]) -> str:
    if "sigmoid" in shown:
        return _LINK_FORMULAS[scene.model.link]
    return next((latex for name, latex in _OTHER_FORMULAS.items() if name in shown), "")


def readout(scene: Scene, shown: Set[str], marked: Marked) -> tuple[str, str]:
    z, link = marked.score, LINKS[scene.model.link]
    symbol, is_logit = wording.LINK_SYMBOLS[link.name], link.name == "logit"
    first, second = [f"z = {numbers.log_odds(z)}"], []
    if "sigmoid" in shown:
        if is_logit and "odds" in shown:
            first.append(tr("odds = {odds}", odds=numbers.number(float(odds(z)))))
        first.append(f"{wording.chance(scene)} = {numbers.probability(marked.probability)}")
    elif "step" in shown:
        first.append(f"H(z) = {heaviside(z):.0f}")
    if "mirror" in shown:
        rest = numbers.probability(float(sigmoid(-marked.log_odds)))
        second.append(f"σ(−z) = {rest}" if is_logit else f"1 − {symbol}(z) = {rest}")
    if "slope" in shown:
        second.append(f"{symbol}′(z) = {numbers.probability(float(link.density(z)))}")
    if "softplus" in shown:
        second.append(f"softplus(z) = {numbers.number(float(softplus(z)))}")
    if "marker" not in shown and scene.width <= _MOST_COORDINATES:
        second.append(
            tr("The probe is at {point}", point=wording.point(scene.display.probe, scene))
        )
    return "   ".join(first), "   ".join(second)
