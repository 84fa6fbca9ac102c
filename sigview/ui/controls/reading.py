"""Controls for reading the model: the probe, the marker, the slice, and calibration."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from sigview.core.functions import logit, odds, sigmoid
from sigview.core.metrics import BINS
from sigview.model import bayes, calibration, edits, results
from sigview.model.points import outline
from sigview.model.scene import LIMITS, Snapshot
from sigview.ui.controls.fields import Field, SliderRange, choice, number
from sigview.ui.controls.section import Section, generated, live_label, only_when, planar, slow
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def probe_section(store: Store) -> Section:
    section = Section(store, tr("Probe"))

    def add(axis: int) -> None:
        def put(value: float) -> None:
            x, y = store.scene.probe
            store.set(probe=(x, value) if axis else (value, y))

        field = number(
            store,
            f"probe_{'xy'[axis]}",
            tr("The probe’s feature {number}", number=axis + 1),
            lambda snapshot: snapshot.scene.probe[axis],
            put,
            LIMITS["coordinate"],
            digits=6,
        )
        name = live_label(lambda snapshot: snapshot.scene.data.features[axis], wrap=False)
        section.add(None, name, field, when=lambda snapshot: axis < snapshot.scene.dimensions)

    add(0)
    add(1)
    shift = section.setting(
        "shift", tr("Shift every score"), SliderRange(*LIMITS["shift"]), step=0.5
    )
    section.add(tr("Shift scores"), shift, when=lambda snapshot: snapshot.view == "softmax")
    return section


def marker_section(store: Store) -> Section:
    section = Section(store, tr("Marker"))

    def add(
        name: str, title: str, of_z: Callable[..., Any], to_z: Callable[..., Any], step: float
    ) -> None:
        def get(snapshot: Snapshot) -> float:
            return float(of_z(edits.limited("marker", results.marker(snapshot))))

        def put(value: float) -> None:
            store.set(marker=edits.limited("marker", float(to_z(value))))

        low, high = (float(of_z(z)) for z in LIMITS["marker"])
        section.add(title, slow(number(store, name, title, get, put, (low, high), step=step)))

    add("marker_probability", tr("Probability"), sigmoid, logit, 0.05)
    add("marker_odds", tr("Odds"), odds, np.log, 0.5)
    add("marker_z", tr("Log-odds z"), float, float, 0.25)
    follow = button("follow_probe", tr("Follow the probe"), lambda: store.set(marker=None))
    section.add(None, follow, when=lambda snapshot: snapshot.scene.marker is not None)
    return section


def curve_section(store: Store) -> Section:
    section = Section(store, tr("Curve"))
    steepness = section.setting(
        "steepness", tr("Steepness k, for display only"), SliderRange(0.1, 100, log=True)
    )
    section.add(tr("Steepness k"), steepness)
    for field in (
        section.overlay("step", tr("Step H(z)")),
        section.overlay("mirror", tr("Mirror σ(−z)")),
        section.overlay("slope", tr("Slope σ′ and tangent")),
        section.overlay("softplus", "Softplus"),
        section.overlay("logit", "Logit"),
    ):
        section.add(None, field, when=lambda snapshot: snapshot.view == "functions")
    return section


def slice_section(store: Store) -> Section:
    section = Section(store, tr("Slice and boundaries"))

    def coordinate(end: int, axis: int) -> Field:
        def ends(snapshot: Snapshot) -> Any:
            return bayes.cut_ends(snapshot.scene, outline(snapshot.scene.data))

        def put(value: float) -> None:
            moved = ends(store.snapshot)
            moved[axis, end] = value
            store.set(cut=tuple(map(edits.as_point, moved.T)))

        name, title = (
            f"cut_{'ab'[end]}_{'xy'[axis]}",
            tr("End {letter} of the slice", letter="AB"[end]),
        )
        return slow(
            number(
                store, name, title, lambda m: float(ends(m)[axis, end]), put, LIMITS["coordinate"]
            )
        )

    for end, letter in enumerate("AB"):
        section.add(
            tr("End {letter}", letter=letter),
            coordinate(end, 0),
            only_when(coordinate(end, 1), planar),
        )
    through = button("through_means", tr("Slice through the means"), lambda: store.set(cut=None))
    section.add(None, through, when=lambda snapshot: snapshot.scene.cut)
    section.add(tr("Draw also"), section.overlay("lda", "LDA"), section.overlay("qda", "QDA"))
    note = live_label(lambda snapshot: tr("The Gaussians are fitted to the points."), "muted")
    section.add(None, note, when=lambda snapshot: not generated(snapshot))
    return section


def calibration_section(store: Store, tasks: Tasks) -> Section:
    section = Section(store, tr("Calibration"))

    def fit_temperature() -> None:
        snapshot = store.snapshot
        tasks.run(
            tr("Fitting…"),
            lambda _: calibration.best_temperature(snapshot),
            partial(apply, snapshot),
        )

    def apply(snapshot: Snapshot, temperature: float) -> None:
        if snapshot.scene.data == store.scene.data:
            store.set(temperature=edits.limited("temperature", temperature))

    threshold = section.setting(
        "threshold", tr("Threshold"), SliderRange(0.005, 0.995), step=0.01, digits=3
    )
    section.add(tr("Threshold"), threshold)
    temperature = section.setting(
        "temperature", tr("Temperature"), SliderRange(0.1, 10, log=True), step=0.1, digits=3
    )
    section.add(tr("Temperature"), temperature)
    section.add(None, button("fit_temperature", tr("Fit the temperature"), fit_temperature))
    bins = [(None, tr("none")), *((b, f"{b / BINS:g} – {(b + 1) / BINS:g}") for b in range(BINS))]
    lit = choice(
        "lit_bin",
        tr("The bin whose points light up"),
        lambda snapshot: bins,
        lambda snapshot: snapshot.lit_bin,
        lambda number: store.look(lit_bin=number),
    )
    section.add(tr("Light up bin"), lit)
    return section
