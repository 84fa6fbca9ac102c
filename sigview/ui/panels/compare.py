"""`compare`: four ways to the same log-odds, side by side."""

from typing import NamedTuple

from sigview.core.arrays import Floats
from sigview.core.functions import odds
from sigview.messages import Message
from sigview.model import bayes, edits
from sigview.model.bayes import Entry
from sigview.model.fitting.term_names import symbols, term_names
from sigview.model.scene import Generated, Scene, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.sheet import Row, Sheet
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import button


class PanelData(NamedTuple):
    entries: dict[str, Entry | Message]
    bayes_error: float | None


class ComparePanel(Panel[PanelData]):
    name = "compare"
    title = Message("Four models compared")

    def build(self) -> None:
        self.sheet = Sheet(name_width=104, cell_width=62)
        self.body.addWidget(self.sheet)
        self.resample = button("resamples", tr("Resample 20 times"), self._toggle_resamples)
        self.resample.setCheckable(True)
        self.tools.addWidget(self.resample)

    def effort(self, snapshot: Snapshot) -> int:
        return 3 * len(snapshot.scene.classes)

    def compute(self, snapshot: Snapshot) -> PanelData:
        data = snapshot.scene.data
        least = bayes.bayes_error(data) if isinstance(data, Generated) else None
        return PanelData(bayes.comparison(snapshot), least)

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, known = snapshot.scene, facts.bayes_error is not None
        terms = ["b", *term_names(symbols(scene.dimensions), 2)]
        rows = [Row("", [*terms, tr("loss"), tr("error"), *[tr("true err.")] * known])]
        for name, entry in facts.entries.items():
            title, pen = wording.model_name(name), theme().model_pen(name)
            if isinstance(entry, Message):
                rows.append(Row(title, [], pen, remark=say(entry)))
                continue
            measures = [
                numbers.score(entry.performance.mean_loss),
                numbers.percent(1 - entry.performance.accuracy),
                *([numbers.percent(entry.true_error)] if entry.true_error is not None else []),
            ]
            rows.append(Row(title, _cells(entry.coefficients, len(terms)) + measures, pen))
            if name == "logistic":
                rows += _details(entry, scene, len(terms))
        self.sheet.set(rows, fold=len(terms))
        self.resample.setChecked("resamples" in scene.overlays)
        if len(scene.classes) > 2:
            one, other = scene.classes[scene.positive], scene.classes[scene.rival]
            self.heading.set(tr("Coefficients of {one} against {other}", one=one, other=other))
        else:
            self.heading.set(say(self.title))
        self.caption.set(r"z = x^T\!A\,x + w^T x + b", *_remarks(scene, facts))

    def _toggle_resamples(self) -> None:
        self.store.edit(edits.toggle, "resamples", self.resample.isChecked())


def _cells(values: Floats | None, count: int) -> list[str]:
    if values is None:
        return ["–"] * count
    return [numbers.number(value) for value in values[:count]] + [""] * (count - len(values))


def _details(entry: Entry, scene: Scene, count: int) -> list[Row]:
    """Both rows are always there, so that the table holds still."""
    errors = Row(tr("std. error"), _cells(entry.errors, count), minor=True)
    ratios = Row(tr("odds ratio"), [], minor=True, remark=tr("only for a linear model"))
    if entry.coefficients is None:
        errors = errors._replace(
            cells=[], remark=tr("separable classes have no finite coefficients")
        )
        ratios = ratios._replace(remark="")
    elif entry.errors is None:
        errors = errors._replace(cells=[], remark=tr("only for the exact fit, without a penalty"))
    if entry.coefficients is not None and entry.classifier.degree == 1:
        ratios = Row(
            ratios.name, ["", *_cells(odds(entry.coefficients[1:]), count - 1)], minor=True
        )
    return [errors, ratios]


def _remarks(scene: Scene, facts: PanelData) -> list[str]:
    if facts.bayes_error is None:
        pairs = zip(symbols(scene.dimensions), scene.data.features, strict=True)
        first = ",  ".join(f"{symbol} = {name}" for symbol, name in pairs if symbol != name)
    else:
        first = tr(
            "Bayes error {error}: no classifier’s true error is lower.",
            error=numbers.percent(facts.bayes_error),
        )
    second = tr("Mean loss and error are on the sample.")
    if scene.degree > 2:
        second = tr("Terms above degree 2 are in File ▸ Fit summary.")
    return [line for line in (first, second) if line]
