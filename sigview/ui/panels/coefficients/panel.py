"""The exact fit's coefficients and tests, and how they moved when the terms last changed."""

from typing import ClassVar, NamedTuple

from PySide6.QtGui import QResizeEvent, QWheelEvent

from sigview.messages import Message
from sigview.model.analysis import coefficient_rows, results
from sigview.model.analysis.coefficient_rows import Row
from sigview.model.fitting.description import title
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.term_names import Effect
from sigview.model.fitting.term_tests import TermTest
from sigview.model.state.data import Data, Loaded
from sigview.model.state.snapshot import Snapshot
from sigview.model.table.notes import listed
from sigview.ui.panel_parts.keyed_panel import KeyedPanel
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.pager import Pager, paged_title
from sigview.ui.panels.coefficients import cells
from sigview.ui.panels.coefficients.cells import Cells, Estimates
from sigview.ui.panels.coefficients.forest import Contents, Forest
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme

_AROUND = 70  # The heading and the caption take this much of the panel's height.
_FEW = 200_000  # Up to this many points × weights, the table does not appear before its tests.


class Wanted(NamedTuple):
    data: Data
    model: Model
    page: range
    with_tests: bool


class Found(NamedTuple):
    result: FitResult
    tests: dict[Effect, TermTest | None]


class Fit(NamedTuple):
    """This is what is remembered of a fit, in order to show how the next one differs."""

    data: Data
    model: Model
    estimates: Estimates


class CoefficientsPanel(KeyedPanel[Wanted, Found]):
    name = "coefficients"
    title = Message("Coefficients")
    layers: ClassVar = {
        "estimates": Layer(Message("Estimates")),
        "errors": Layer(Message("Standard errors")),
        "intervals": Layer(Message("Drawn intervals")),
        "ratios": Layer(Message("Odds ratios and intervals")),
        "p": Layer(Message("Wald’s p")),
        "tests": Layer(Message("Likelihood-ratio tests")),
        "before": Layer(Message("Before the last change of terms")),
    }

    def build(self) -> None:
        self.pager, self.forest = Pager(self.name), Forest()
        self.pager.turned.connect(self.outdated)
        self.tools.addWidget(self.pager)
        self.body.addWidget(self.forest)
        self._now: Fit | None = None
        self._before: Fit | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if abs(turn := event.angleDelta().y()) >= 120:
            self.pager.turn(-1 if turn > 0 else 1)

    def key(self, snapshot: Snapshot) -> Wanted:
        """Each test is another fit, so with much data they follow once the table is up."""
        scene, room = snapshot.scene, Forest.rows_in(self.height() - theme().px(_AROUND))
        page = self.pager.page(len(_rows(scene.data, scene.model)), room)
        is_up = self.data is not None and self.data[0][:3] == (scene.data, scene.model, page)
        soon = is_up or scene.data.samples * scene.parameters <= _FEW
        return Wanted(scene.data, scene.model, page, soon and self._has_tests(snapshot))

    def effort_for(self, key: Wanted) -> int:
        return 1 + len(_tested_effects(key))

    def find_results(self, key: Wanted) -> Found:
        result = results.result_for(key.data, key.model)
        tests = {e: coefficient_rows.tested(key.data, key.model, e) for e in _tested_effects(key)}
        return Found(result, tests)

    def draw(self, snapshot: Snapshot, data: tuple[Wanted, Found]) -> None:
        (wanted, (result, tests)), state = data, snapshot.view.layers
        self._remember(Fit(wanted.data, wanted.model, cells.estimates_of(result)))
        every, has_tests = _rows(wanted.data, wanted.model), self._has_tests(snapshot)
        rows = [every[place] for place in wanted.page]
        before = self._before if self.shows(snapshot, "before") else None
        table = Cells(result, rows, before.estimates if before and result.table is not None else {})
        entries, prefix, lit = table.entries(), f"{self.name}.", state.highlighted or ""
        contents = Contents(
            entries,
            table.columns(tests if has_tests else None),
            cells.axis_for(entries, result.link),
            frozenset(layer for layer in self.layers if not self.shows(snapshot, layer)),
            lit.removeprefix(prefix) if lit.startswith(prefix) else None,
        )
        self.forest.show_contents(contents)
        self.heading.set(paged_title(_title(result), wanted.page, len(every)))
        self.caption.set("", *_caption(snapshot, result, before))
        if has_tests and not wanted.with_tests:
            self.outdated.emit()

    def _has_tests(self, snapshot: Snapshot) -> bool:
        return self.shows(snapshot, "tests") and not snapshot.scene.model.l2

    def _remember(self, fit: Fit) -> None:
        if (last := self._now) is None or last[:2] != fit[:2]:
            self._before, self._now = last if last and any(_changed_terms(last, fit)) else None, fit


def _rows(data: Data, model: Model) -> tuple[Row, ...]:
    return coefficient_rows.rows_of(data, model.degree)


def _tested_effects(key: Wanted) -> list[Effect]:
    rows = _rows(key.data, key.model)[key.page.start : key.page.stop]
    return [row.effect for row in rows if row.effect is not None and key.with_tests]


def _changed_terms(old: Fit, new: Fit) -> tuple[list[str], list[str]]:
    """Return the effects that were added and removed, if the fits are otherwise about the same."""
    one, other = old.data, new.data
    if not (isinstance(one, Loaded) and isinstance(other, Loaded)):
        return [], []
    if (one.source, one.selection.label, one.classes, old.model) != (
        (other.source, other.selection.label, other.classes, new.model)
    ):
        return [], []
    then, now = ([":".join(e) for e in data.selection.effects] for data in (one, other))
    return [e for e in now if e not in then], [e for e in then if e not in now]


def _title(result: FitResult) -> str:
    if result.positive is None:
        return tr("Coefficients, against {outcome}", outcome=result.outcome(result.classes[0]))
    return tr("Coefficients for {outcome}", outcome=result.outcome(result.positive))


def _caption(snapshot: Snapshot, result: FitResult, before: Fit | None) -> tuple[str, str]:
    scene = snapshot.scene
    if result.why_no_fit:
        kind, *causes, _ = map(say, result.why_no_fit)
        return kind, " ".join([*causes[:1], tr("A penalty gives finite coefficients.")])
    facts = [say(title(result)), tr("{rows:,} rows", rows=result.rows_used)]
    if result.cases != result.rows_used:
        facts.append(tr("{cases:,} cases", cases=result.cases))
    facts += [] if result.l2 else [tr("no penalty")]
    facts.append(tr("deviance {value}", value=numbers.number(result.deviance, 5)))
    if result.aic is not None:
        facts.append(f"AIC {numbers.number(result.aic, 5)}")
    remark = tr("Intervals and p are Wald’s. LR is the likelihood-ratio test of dropping a term.")
    if result.l2:
        remark = tr("A penalised fit has no errors, intervals or tests.")
    if before is not None:
        added, removed = _changed_terms(before, Fit(scene.data, scene.model, {}))
        changes = [tr("without {terms}", terms=listed(added))] * bool(added)
        changes += [tr("with {terms}", terms=listed(removed))] * bool(removed)
        remark = tr("The hollow dots show the fit before, {changes}.", changes="; ".join(changes))
    if snapshot.predictor.stand_in is not None or scene.prediction.temperature != 1:
        remark = tr("These are the exact fit’s, which is not the model that the plots now show.")
    return ", ".join(facts), remark
