"""Controls for the training run and the loss surface."""

from functools import partial
from typing import get_args

from sigview.model.analysis import landscape, training
from sigview.model.analysis.likelihood import point_losses
from sigview.model.state.scene import Optimiser
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS
from sigview.ui.controls.fields import Field, SliderRange, check, choice, number
from sigview.ui.controls.section import Section, Services, showing, slow
from sigview.ui.panel_parts import wording
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def training_section(services: Services) -> Section:
    store = services.store
    section = Section(
        store, "training", tr("Training"), showing("loss", "surface", "likelihood", "reliability")
    )
    names = {name: wording.optimiser_name(name) for name in get_args(Optimiser)}
    section.add(tr("Follow"), section.option("optimiser", tr("The optimiser to follow"), names))
    rate = section.setting("rate", tr("Learning rate"), SliderRange(1e-3, 1e3, log=True), digits=3)
    rate.get = lambda s: s.scene.training.rate or training.problem(s.scene).safe_rate
    section.add(tr("Rate η"), slow(rate))
    safe = button("safe_rate", tr("Use a safe rate"), lambda: store.set(rate=None))
    section.add(None, safe, when=lambda snapshot: snapshot.scene.training.rate)
    step = number(
        store,
        "step",
        tr("The training step to show"),
        _step_on_show,
        services.playback.go_to,
        (0, LIMITS["steps"][1]),
        step=1,
        whole=True,
    )
    steps = section.setting("steps", tr("Number of steps"), step=10, whole=True)
    section.add(tr("Step / steps"), step, steps)
    batch = section.setting(
        "batch", tr("Points in a mini-batch"), SliderRange(1, 256, log=True), step=1, whole=True
    )
    section.add(tr("Batch"), batch, when=lambda s: s.scene.training.optimiser == "sgd")
    scaled = check(
        "scaled",
        tr("Scale the features"),
        lambda snapshot: snapshot.scene.training.scaled,
        lambda on: store.set(scaled=on),
    )
    section.add(None, scaled)
    worst = button("pick_worst", tr("Pick the worst-fitted point"), partial(_pick_worst, services))
    section.add(None, worst, when=showing("likelihood"))
    return section


def _pick_worst(services: Services) -> None:
    store, predictor = services.store, services.store.snapshot.predictor

    def pick(row: int) -> None:
        if predictor.data == store.scene.data:
            store.look(picked=row)

    services.tasks.run(tr("Searching…"), lambda _: int(point_losses(predictor).argmax()), pick)


def _step_on_show(snapshot: Snapshot) -> int:
    step = snapshot.view.training_step
    return snapshot.scene.training.steps if step is None else step


def surface_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "surface", tr("Loss surface"), showing("surface"))

    def axis_field(place: int, title: str) -> Field:
        def put(index: int) -> None:
            old = landscape.chosen_axes(store.scene)
            other = old[place] if index == old[1 - place] else old[1 - place]
            store.set(surface_axes=(other, index) if place else (index, other))

        return choice(
            f"surface_{'xy'[place]}",
            title,
            lambda snapshot: list(enumerate(landscape.weight_names(snapshot.scene))),
            lambda snapshot: landscape.chosen_axes(snapshot.scene)[place],
            put,
        )

    def start_field(place: int) -> Field:
        field = number(
            store,
            f"start_{'xy'[place]}",
            tr("Where training starts"),
            lambda snapshot: landscape.start_point(snapshot.scene)[place],
            lambda value: store.set(
                start=landscape.moved_start(store.scene, place, value), hand=None
            ),
            LIMITS["weight"],
            digits=3,
        )
        return slow(field)

    across, up = axis_field(0, tr("The weight across")), axis_field(1, tr("The weight upwards"))
    section.add(tr("Axes"), across, up)
    section.add(tr("Start"), start_field(0), start_field(1))
    from_zero = button("start_at_zero", tr("Start from zero"), lambda: store.set(start=None))
    section.add(None, from_zero, when=lambda snapshot: snapshot.scene.training.start)
    return section
