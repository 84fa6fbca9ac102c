"""The numbers of a scene that a lesson's texts can quote, as `{{w}}` or `{{odds_ratio[age]}}`."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from sigview.core import metrics
from sigview.core.arrays import Ints
from sigview.core.functions import sigmoid, softmax
from sigview.core.links import LINKS
from sigview.messages import InputError, Message
from sigview.model.analysis import bayes, calibration, link_scores, results
from sigview.model.analysis.points import points
from sigview.model.fitting.term_names import term_names
from sigview.model.lessons import quantities
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot

Style = Literal["number", "setting", "score", "probability", "percent", "count", "logarithm"]
Index = Literal["term", "class", "feature"]

INTERCEPT = "intercept"


class LiveNumber(NamedTuple):
    """With `per`, `find` gives one entry for each term, class or feature."""

    description: Message
    find: Callable[[Snapshot], Any]
    style: Style = "number"
    per: Index | None = None
    effort: int = 1  # One fit costs 1.


class Reading(NamedTuple):
    values: tuple[float, ...]  # A vector has several, and a number that the scene lacks has none.
    style: Style = "number"


def _loss(snapshot: Snapshot) -> float:
    return results.scorecard(snapshot).loss


# fmt: off
_AT_THE_MARKER = {
    "z": LiveNumber(Message("Score"), lambda s: link_scores.marker(s).score, "score"),
    "p": LiveNumber(
        Message("Probability"), lambda s: link_scores.marker(s).probability, "probability"),
    "q": LiveNumber(
        Message("1 minus the probability"), lambda s: sigmoid(-results.marker(s)), "probability"),
    "odds": LiveNumber(Message("Odds"), lambda s: quantities.as_odds(s, results.marker(s))),
    "slope": LiveNumber(
        Message("Slope of the curve"),
        lambda s: LINKS[s.scene.model.link].density(link_scores.marker(s).score), "probability"),
}
_AT_THE_PROBE = {
    "x": LiveNumber(
        Message("Value of a feature"), lambda s: s.scene.display.probe[: s.scene.width],
        per="feature", effort=0),
    "probe_z": LiveNumber(Message("Score"), lambda s: link_scores.probe(s).score, "score"),
    "probe_p": LiveNumber(
        Message("Probability"), lambda s: link_scores.probe(s).probability, "probability"),
    "probe_odds": LiveNumber(
        Message("Odds"), lambda s: quantities.as_odds(s, results.probe_log_odds(s))),
    "score": LiveNumber(Message("Score of a class"), quantities.probe_scores, "score", "class"),
    "softmax": LiveNumber(
        Message("Probability of a class"), lambda s: softmax(quantities.probe_scores(s)),
        "probability", "class"),
}
_COEFFICIENTS = {
    "w": LiveNumber(Message("Weights"), quantities.coefficients, per="term"),
    "b": LiveNumber(Message("Intercept"), lambda s: _entry(quantities.coefficients(s), 0)),
    "norm": LiveNumber(Message("Length of the weights, ‖w‖"), quantities.weight_norm),
    "halfway": LiveNumber(Message("Where the probability is ½"), quantities.halfway),
    "standard_error": LiveNumber(
        Message("Standard error"), quantities.standard_errors, per="term"),
    "p_value": LiveNumber(Message("p-value"), quantities.p_values, "probability", "term"),
    "w_low": LiveNumber(
        Message("Weight, low end of the 95% interval"),
        lambda s: quantities.interval_end(s, 0), per="term"),
    "w_high": LiveNumber(
        Message("Weight, high end of the 95% interval"),
        lambda s: quantities.interval_end(s, 1), per="term"),
    "odds_ratio": LiveNumber(
        Message("Odds ratio"),
        lambda s: quantities.as_odds(s, quantities.coefficients(s)), per="term"),
    "odds_ratio_low": LiveNumber(
        Message("Odds ratio, low end of the 95% interval"),
        lambda s: quantities.as_odds(s, quantities.interval_end(s, 0)), per="term"),
    "odds_ratio_high": LiveNumber(
        Message("Odds ratio, high end of the 95% interval"),
        lambda s: quantities.as_odds(s, quantities.interval_end(s, 1)), per="term"),
}
_FIT = {
    "cases": LiveNumber(
        Message("Number of cases"), lambda s: points(s.scene.data).sample.cases, "count"),
    "likelihood": LiveNumber(Message("Likelihood"), lambda s: -_loss(s), "logarithm"),
    "log_likelihood": LiveNumber(Message("Log-likelihood"), lambda s: -_loss(s)),
    "loss": LiveNumber(Message("Summed cross-entropy"), _loss),
    "mean_loss": LiveNumber(
        Message("Mean cross-entropy"), lambda s: results.scorecard(s).mean_loss),
    "best_likelihood": LiveNumber(
        Message("Likelihood of the exact fit"), lambda s: -results.exact(s.scene).loss,
        "logarithm"),
    "best_loss": LiveNumber(
        Message("Summed cross-entropy of the exact fit"), lambda s: results.exact(s.scene).loss),
    "penalty": LiveNumber(
        Message("Penalty of the exact fit"), lambda s: results.exact(s.scene).penalty),
    "accuracy": LiveNumber(
        Message("Accuracy on the fitted points"), lambda s: results.scorecard(s).accuracy,
        "percent"),
    "true_error": LiveNumber(
        Message("Error on all possible points"), quantities.true_error, "percent"),
    "gradient": LiveNumber(Message("Gradient, Σ (p − y) x"), quantities.gradient, per="term"),
}
_PICKED = {
    "picked_y": LiveNumber(Message("Label, 0 or 1"), lambda s: quantities.picked(s).y, "count"),
    "picked_p": LiveNumber(Message("Probability"), lambda s: quantities.picked(s).p, "probability"),
    "picked_error": LiveNumber(
        Message("Error, p − y"), lambda s: (point := quantities.picked(s)).p - point.y, "score"),
    "picked_likelihood": LiveNumber(
        Message("Probability of its own label"),
        lambda s: math.exp(-quantities.picked(s).loss), "probability"),
    "picked_loss": LiveNumber(Message("Loss"), lambda s: quantities.picked(s).loss),
    "picked_share": LiveNumber(
        Message("Share of the summed loss"), lambda s: quantities.picked(s).share, "percent"),
}
_BAYES = {
    "bayes_w": LiveNumber(Message("Weights"), lambda s: quantities.bayes_form(s).w),
    "bayes_b": LiveNumber(Message("Intercept"), lambda s: quantities.bayes_form(s).b),
    "bayes_a": LiveNumber(Message("Quadratic part, A"), lambda s: quantities.bayes_form(s).a),
    "bayes_z": LiveNumber(Message("Log-odds at the probe"), quantities.bayes_log_odds, "score"),
    "bayes_p": LiveNumber(
        Message("Posterior at the probe"), lambda s: sigmoid(quantities.bayes_log_odds(s)),
        "probability"),
    "bayes_error": LiveNumber(Message("Bayes error"), quantities.bayes_error, "percent"),
    "prior": LiveNumber(
        Message("Prior of a class"), lambda s: bayes.gaussians(s.scene.data).priors,
        "probability", "class"),
    "mean": LiveNumber(
        Message("Mean of a class"),
        lambda s: [each.mean for each in bayes.gaussians(s.scene.data).distributions],
        per="class"),
}
# fmt: on


def _setting(description: Message, find: Callable[[Snapshot], Any]) -> LiveNumber:
    return LiveNumber(description, find, "setting", effort=0)


def _scored(description: Message, find: Callable[[Snapshot], Any], style: Style) -> LiveNumber:
    return LiveNumber(description, find, style, effort=8)  # Each fold needs a fit.


def _rate(description: Message, find: Callable[[Ints, int], Any]) -> LiveNumber:
    """It is found from the confusion matrix and the positive class."""
    return _scored(
        description, lambda s: find(calibration.confusion(s), s.scene.positive), "percent"
    )


def _reliability(description: Message, name: str) -> LiveNumber:
    return _scored(
        description, lambda s: getattr(calibration.scored(s).reliability, name), "probability"
    )


_SCORED = {
    "scored_accuracy": _rate(Message("Accuracy"), lambda matrix, k: metrics.accuracy(matrix)),
    "precision": _rate(Message("Precision"), metrics.precision),
    "recall": _rate(Message("Recall"), metrics.recall),
    "false_positive_rate": _rate(Message("False positive rate"), quantities.false_positive_rate),
    "base_rate": _rate(
        Message("Share of positives"), lambda matrix, k: matrix[k].sum() / matrix.sum()
    ),
    "auc": _scored(
        Message("Area under the ROC curve"),
        lambda s: (roc := calibration.roc(s)) and roc.area,
        "probability",
    ),
    "calibration_error": _reliability(Message("Calibration error"), "calibration_error"),
    "scored_loss": _reliability(Message("Mean cross-entropy"), "log_loss"),
    "brier": _reliability(Message("Brier score"), "brier"),
}
_SETTINGS = {
    "threshold": _setting(Message("Threshold"), lambda s: s.scene.prediction.threshold),
    "temperature": _setting(Message("Temperature"), lambda s: s.scene.prediction.temperature),
    "l2": _setting(Message("Penalty λ"), lambda s: s.scene.model.l2),
    "degree": _setting(Message("Degree"), lambda s: s.scene.model.degree),
    "steepness": _setting(Message("Steepness k"), lambda s: s.scene.display.steepness),
    "shift": _setting(Message("Shift of the scores"), lambda s: s.scene.display.shift),
    "noise_scale": _setting(Message("Size of the noise"), lambda s: s.scene.display.noise_scale),
    "training_step": _setting(Message("Training step"), lambda s: s.view.training_step),
}

GROUPS: tuple[tuple[Message, dict[str, LiveNumber]], ...] = (
    (Message("At the marker"), _AT_THE_MARKER),
    (Message("At the probe"), _AT_THE_PROBE),
    (Message("Coefficients"), _COEFFICIENTS),
    (Message("The fit"), _FIT),
    (Message("The rows that Calibration scores"), _SCORED),
    (Message("The picked point"), _PICKED),
    (Message("Bayes"), _BAYES),
    (Message("Settings"), _SETTINGS),
)
LIVE_NUMBERS = {name: number for _, group in GROUPS for name, number in group.items()}


def read(snapshot: Snapshot, names: Iterable[str]) -> dict[str, Reading]:
    """Names that mean nothing are left out. It may fit the model, so it belongs on the worker."""
    return {name: _reading(snapshot, name) for name in names if _split(name)[0] in LIVE_NUMBERS}


def effort(names: Iterable[str]) -> int:
    """Return the cost of reading these numbers, where one fit costs 1."""
    numbers = (LIVE_NUMBERS.get(_split(name)[0]) for name in names)
    return max((number.effort for number in numbers if number), default=0)


def variants(name: str, scene: Scene) -> Iterator[str]:
    """Yield the ways to quote a number in this scene: whole, and then entry by entry."""
    yield name
    if (index := LIVE_NUMBERS[name].per) and len(keys := _keys(index, scene)) > 1:
        yield from (f"{name}[{key}]" for key in keys)


def _split(name: str) -> tuple[str, str]:
    base, _, key = name.partition("[")
    return base, key[:-1]


def _keys(index: Index, scene: Scene) -> Sequence[str]:
    if index == "term":
        return INTERCEPT, *term_names(scene.terms, scene.data.features)
    return scene.classes if index == "class" else scene.data.names


def _place(key: str, index: Index, scene: Scene) -> int | slice | None:
    """An entry goes by its name, or by its number. Terms and features are numbered from 1."""
    keys = _keys(index, scene)
    if not key:
        return slice(index == "term", None)
    if key in keys:
        return keys.index(key)
    if index == "class" and key in ("positive", "negative"):
        return scene.positive if key == "positive" else scene.negative
    place = int(key) - (index == "feature") if key.isdecimal() else -1
    return place if 0 <= place < len(keys) else None


def _entry(values: Any, place: int | slice | None) -> Any:
    """A fit by hand is straight, so it may have fewer terms than the scene."""
    if values is None or place is None or (isinstance(place, int) and place >= len(values)):
        return None
    return values[place]


def _reading(snapshot: Snapshot, name: str) -> Reading:
    base, key = _split(name)
    number = LIVE_NUMBERS[base]
    try:
        found = number.find(snapshot)
        if number.per:
            found = _entry(found, _place(key, number.per, snapshot.scene))
    except InputError:  # A panel says why there is no model.
        found = None
    values = np.array(found, float).ravel()  # None becomes NaN.
    unknown = np.isnan(values).any() or (key and not number.per)
    return Reading(() if unknown else tuple(values.tolist()), number.style)
