"""Controls for the threshold, the temperature, and the rows that are judged."""

from functools import partial
from typing import get_args

from sigview.core.metrics import BINS
from sigview.model.analysis import calibration
from sigview.model.state.scene import ScoredModel, ScoredRows
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import Layers
from sigview.model.values import limited
from sigview.ui.controls.fields import Field, SliderRange, choice
from sigview.ui.controls.section import Section, Services, showing
from sigview.ui.panel_parts import wording
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button, holder, named, row


def calibration_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "calibration", tr("Prediction"))

    def fit_temperature() -> None:
        snapshot, ticket = store.snapshot, store.ticket

        def apply(temperature: float) -> None:
            if (ticket, snapshot.scene) == (store.ticket, store.scene):
                store.set(temperature=limited("temperature", temperature))

        services.tasks.run(tr("Fitting…"), lambda _: calibration.best_temperature(snapshot), apply)

    rows = choice(
        "scored_rows",
        tr("The rows that the model is judged on"),
        _kinds_of_rows,
        lambda snapshot: calibration.scored_rows(snapshot.scene),
        lambda kind: store.set(scored_rows=kind),
    )
    section.add(None, _model_buttons(store), when=showing("reliability", "roc"))
    section.add(tr("Judge on"), rows, when=showing("reliability", "roc"))
    threshold = section.setting(
        "threshold", tr("Threshold"), SliderRange(0.005, 0.995), step=0.01, digits=3
    )
    section.add(tr("Threshold"), threshold)
    temperature = section.setting(
        "temperature", tr("Temperature"), SliderRange(0.1, 10, log=True), step=0.1, digits=3
    )
    judged = showing("reliability")
    section.add(tr("Temperature"), temperature)
    fit = button("fit_temperature", tr("Fit the temperature"), fit_temperature)
    section.add(None, fit, when=judged)
    bins = [(None, tr("none")), *((b, f"{b / BINS:g} – {(b + 1) / BINS:g}") for b in range(BINS))]
    lit = choice(
        "lit_bin",
        tr("The bin whose points light up"),
        lambda snapshot: bins,
        lambda snapshot: snapshot.view.lit_bin,
        lambda number: store.look(lit_bin=number),
    )
    section.add(tr("Light up bin"), lit, when=judged)
    return section


def _model_buttons(store: Store) -> Field:
    def judge(method: str) -> None:
        store.set(scored_model=method)
        store.edit_layers(Layers.hiding, "plane.lda", "plane.qda")
        if method != "logistic":
            store.edit_layers(Layers.showing, f"plane.{method}")

    buttons = {
        method: button(f"judge_{method}", wording.model_name(method), partial(judge, method))
        for method in get_args(ScoredModel)
    }
    group = named(
        holder(row(*buttons.values(), spacing=2)), "scored_model", tr("The model to judge")
    )
    for each in buttons.values():
        each.setCheckable(True)
        each.setAutoExclusive(True)
    return Field(
        group, lambda s: s.scene.display.scored_model, lambda m: buttons[m].setChecked(True)
    )


def _kinds_of_rows(snapshot: Snapshot) -> list[tuple[ScoredRows, str]]:
    kinds: list[tuple[ScoredRows, str]] = [
        ("fitted", tr("the fitted rows")),
        ("unseen", tr("unseen rows")),
        ("test", tr("the test rows")),
    ]
    return kinds if calibration.has_test_rows(snapshot.scene) else kinds[:2]
