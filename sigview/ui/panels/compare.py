"""`compare`: four ways to the same log-odds, side by side."""

from itertools import accumulate
from typing import ClassVar, NamedTuple

from sigview.core.functions import odds
from sigview.core.terms import Term, Terms, degree_of, polynomial_terms
from sigview.messages import Message
from sigview.model.analysis import bayes
from sigview.model.analysis.comparison import ByTerm, Contender, comparison
from sigview.model.fitting.term_names import term_names
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.table.dataset import Feature
from sigview.model.table.symbols import symbols
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer, switch_layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.sheet import Row, Sheet
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import button

_MOST_COLUMNS = 6
_MOST_LETTERS, _LETTERS_IN_NUMBER = 40, 6  # Long names leave room for fewer columns.
_RESAMPLES = "plane.resamples"


class PanelData(NamedTuple):
    contenders: dict[str, Contender | Message]
    bayes_error: float | None


class ComparePanel(Panel[PanelData]):
    name = "compare"
    title = Message("The models compared")
    layers: ClassVar = {
        "bayes": Layer(Message("Bayes")),
        "lda": Layer(Message("LDA")),
        "qda": Layer(Message("QDA")),
        "logistic": Layer(Message("Regression")),
        "coefficients": Layer(Message("Coefficients")),
        "details": Layer(Message("Standard errors and odds ratios")),
        "measures": Layer(Message("Loss and error")),
    }

    def build(self) -> None:
        self.sheet = Sheet()
        self.body.addWidget(self.sheet)
        self.resample = button("resamples", tr("Resample 20 times"), self._toggle_resamples)
        self.resample.setCheckable(True)
        self.tools.addWidget(self.resample)

    def effort(self, snapshot: Snapshot) -> int:
        return 3 * len(snapshot.scene.classes)

    def compute(self, snapshot: Snapshot) -> PanelData:
        data = snapshot.scene.data
        least = bayes.bayes_error(data) if isinstance(data, Generated) else None
        return PanelData(comparison(snapshot.predictor, snapshot.scene.decision), least)

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, measured = snapshot.scene, self.shows(snapshot, "measures")
        shown = {name: one for name, one in data.contenders.items() if self.shows(snapshot, name)}
        terms = _columns(scene) if self.shows(snapshot, "coefficients") else ()
        measures = [tr("loss"), tr("error"), *[tr("true err.")] * (data.bayes_error is not None)]
        rows = [Row("", _names(terms, scene) + measures * measured or [""])]
        for name, contender in shown.items():
            style = scene.model.link if name == "logistic" else name
            row = Row(wording.model_name(style), [], theme().model_pen(style))
            if isinstance(contender, Message):
                rows.append(row._replace(remark=say(contender)))
                continue
            cells = _cells(contender.coefficients, terms) + _measures(contender) * measured
            rows.append(row._replace(cells=cells))
            if name == "logistic" and terms and self.shows(snapshot, "details"):
                rows += _details(contender, scene, terms)
        self.sheet.set(rows, fold=len(terms) * measured)
        self.resample.setChecked(snapshot.view.layers.shows(_RESAMPLES, usual=False))
        if len(scene.classes) > 2:
            one, other = scene.classes[scene.positive], scene.classes[scene.negative]
            self.heading.set(tr("Coefficients of {one} against {other}", one=one, other=other))
        else:
            self.heading.set(say(self.title))
        has_qda = isinstance(shown.get("qda"), Contender)
        self._write(scene, data.bayes_error if measured else None, terms, measured, has_qda)

    def _write(
        self, scene: Scene, least: float | None, terms: Terms, measured: bool, has_qda: bool
    ) -> None:
        first = second = ""
        if least is not None:
            error = numbers.percent(least)
            first = tr("Bayes error {error}: no classifier’s true error is lower.", error=error)
        elif terms and _has_symbols(scene):
            pairs = zip(symbols(scene.width), scene.data.names, strict=True)
            first = ",  ".join(f"{symbol} = {name}" for symbol, name in pairs if symbol != name)
        if terms and scene.model.link != "logit":
            name = wording.model_name(scene.model.link)
            second = tr("{link}’s coefficients are not on the log-odds scale.", link=name)
        elif terms and isinstance(scene.data, Generated) and scene.data.family == "heavy":
            second = tr("With heavy tails no polynomial gives the true log-odds.")
        elif terms and not set(scene.terms) <= set(terms):
            second = tr("Only the first terms are listed. See File ▸ Fit summary.")
        elif terms and scene.width > 2 and has_qda:
            second = tr("QDA’s squares and products are not listed.")
        elif measured:
            second = tr("Mean loss and error are on the sample.")
        self.caption.set(r"z = x^T\!A\,x + w^T x + b" if terms else "", first, second)

    def _toggle_resamples(self) -> None:
        switch_layer(self.store, _RESAMPLES, self.resample.isChecked())


def _has_symbols(scene: Scene) -> bool:
    """With one or two numeric features, the table has room for every term of QDA."""
    return scene.width <= 2 and not any(feature.levels for feature in scene.data.features)


def _columns(scene: Scene) -> Terms:
    if _has_symbols(scene):
        return polynomial_terms(scene.width, 2)
    first = scene.terms[:_MOST_COLUMNS]
    letters = accumulate(max(len(name), _LETTERS_IN_NUMBER) for name in _names(first, scene))
    return first[: max(2, sum(total <= _MOST_LETTERS for total in letters))]


def _names(terms: Terms, scene: Scene) -> list[str]:
    brief = tuple(map(Feature, symbols(scene.width)))
    features = brief if _has_symbols(scene) else scene.data.features
    return ["b", *term_names(terms, features)] if terms else []


def _cells(values: ByTerm | None, terms: Terms) -> list[str]:
    if values is None:
        return ["–"] * len(terms)
    return [_cell(values, term) for term in terms]


def _cell(values: ByTerm, term: Term) -> str:
    """A blank means zero. A Gaussian model has no term for a level, so it gets a dash there."""
    if term in values:
        return numbers.number(values[term])
    return "–" if any(part.level is not None for part in term) else ""


def _measures(contender: Contender) -> list[str]:
    errors = [1 - contender.performance.accuracy, contender.true_error]
    percents = [numbers.percent(error) for error in errors if error is not None]
    return [numbers.number(contender.performance.mean_loss), *percents]


def _details(contender: Contender, scene: Scene, terms: Terms) -> list[Row]:
    """A row that has no numbers says why, so that the table holds still."""
    errors, ratios = Row(tr("std. error"), [], minor=True), Row(tr("odds ratio"), [], minor=True)
    if (coefficients := contender.coefficients) is None:
        errors = errors._replace(remark=tr("separable classes have no finite coefficients"))
    elif contender.errors is None:
        errors = errors._replace(remark=tr("only for the exact fit, without a penalty"))
    else:
        errors = errors._replace(cells=_cells(contender.errors, terms))
    if coefficients is not None and degree_of(tuple(coefficients)) == 1:
        by_term = {term: float(odds(value)) for term, value in coefficients.items() if term}
        ratios = ratios._replace(cells=_cells(by_term, terms))
    elif coefficients is not None:
        ratios = ratios._replace(remark=tr("only for a linear model"))
    return [errors, ratios] if scene.model.link == "logit" else [errors]
