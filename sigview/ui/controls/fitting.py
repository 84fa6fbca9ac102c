"""Controls for the model and its training."""

from functools import partial
from typing import get_args

from sigview.model import by_hand, landscape, results, training
from sigview.model.scene import LIMITS, Optimiser, Snapshot
from sigview.ui.controls.fields import Field, SliderRange, check, choice, number
from sigview.ui.controls.section import Section, only_when, planar, slow
from sigview.ui.panel_parts import wording
from sigview.ui.state.playback import Playback
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def model_section(store: Store) -> Section:
    section = Section(store, tr("Model"))
    degree = section.setting(
        "degree", tr("Degree of the polynomial"), SliderRange(*LIMITS["degree"]), step=1, whole=True
    )
    section.add(tr("Degree"), degree)
    section.add(
        tr("Penalty λ"), section.setting("l2", tr("L2 penalty"), SliderRange(1e-3, 1e3, True, True))
    )
    return section


def hand_section(store: Store, playback: Playback, tasks: Tasks) -> Section:
    section = Section(store, tr("By hand"))

    def by_hand_now(snapshot: Snapshot) -> bool:
        return snapshot.scene.hand is not None

    def weight(index: int, name: str, symbol: str) -> Field:
        def get(snapshot: Snapshot) -> float:
            assert snapshot.scene.hand is not None
            return float(by_hand.line_of(snapshot.scene, snapshot.scene.hand)[index])

        put = partial(store.edit, by_hand.set_weight, index)
        return number(store, name, symbol, get, put, LIMITS["weight"], digits=5)

    def pick_worst() -> None:
        snapshot = store.snapshot
        tasks.run(
            tr("Searching…"),
            lambda _: int(results.point_losses(snapshot).argmax()),
            partial(pick, snapshot),
        )

    def pick(snapshot: Snapshot, row: int) -> None:
        if snapshot.scene.data == store.scene.data:
            store.look(picked=row)

    switch = check(
        "by_hand",
        tr("Fit by hand"),
        by_hand_now,
        lambda on: store.set(hand=by_hand.rough_guess(store.scene) if on else None),
    )
    section.add(None, switch)
    section.add(
        "w",
        weight(1, "hand_w1", "w₁"),
        only_when(weight(2, "hand_w2", "w₂"), planar),
        when=by_hand_now,
    )
    section.add("b", weight(0, "hand_b", "b"), when=by_hand_now)
    carry_on = button("optimise", tr("Optimise from here"), playback.restart)
    section.add(None, carry_on, when=by_hand_now)
    section.add(None, button("pick_worst", tr("Pick the worst-fitted point"), pick_worst))
    return section


def training_section(store: Store, playback: Playback) -> Section:
    section = Section(store, tr("Training"))

    def in_full(snapshot: Snapshot) -> bool:
        return snapshot.view == "likelihood"

    optimiser = choice(
        "optimiser",
        tr("The optimiser to follow"),
        lambda snapshot: [(name, wording.optimiser_name(name)) for name in get_args(Optimiser)],
        lambda snapshot: snapshot.scene.optimiser,
        lambda name: store.set(optimiser=name),
    )
    section.add(
        tr("Follow"),
        optimiser,
        when=lambda snapshot: in_full(snapshot) or snapshot.scene.optimiser != "descent",
    )
    rate = section.setting("rate", tr("Learning rate"), SliderRange(1e-3, 1e3, log=True), digits=3)
    rate.get = lambda snapshot: snapshot.scene.rate or training.problem(snapshot.scene).safe_rate
    section.add(tr("Rate η"), slow(rate))
    safe = button("safe_rate", tr("Use a safe rate"), lambda: store.set(rate=None))
    section.add(None, safe, when=lambda snapshot: snapshot.scene.rate)
    step = number(
        store,
        "step",
        tr("The training step to show"),
        lambda snapshot: snapshot.scene.steps if snapshot.step is None else snapshot.step,
        playback.go_to,
        (0, LIMITS["steps"][1]),
        step=1,
        whole=True,
    )
    section.add(
        tr("Step / steps"),
        step,
        section.setting("steps", tr("Number of steps"), step=10, whole=True),
    )
    batch = section.setting(
        "batch", tr("Points in a mini-batch"), SliderRange(1, 256, log=True), step=1, whole=True
    )
    section.add(
        tr("Batch"),
        batch,
        when=lambda snapshot: in_full(snapshot) and snapshot.scene.optimiser == "sgd",
    )
    scaled = check(
        "scaled",
        tr("Scale the features"),
        lambda snapshot: snapshot.scene.scaled,
        lambda on: store.set(scaled=on),
    )
    section.add(None, scaled, when=lambda snapshot: in_full(snapshot) or not snapshot.scene.scaled)
    section.add(None, section.overlay("optimisers", tr("All three optimisers")), when=in_full)
    section.add(None, section.overlay("unseen", tr("Loss on unseen points")), when=in_full)
    section.add(None, section.overlay("log_scale", tr("Log scale")), when=in_full)
    return section


def surface_section(store: Store) -> Section:
    section = Section(store, tr("Loss surface"))

    def axis_field(place: int, title: str) -> Field:
        def put(index: int) -> None:
            old = landscape.chosen_axes(store.scene)
            other = old[place] if index == old[1 - place] else old[1 - place]
            store.set(axes=(other, index) if place else (index, other))

        return choice(
            f"surface_{'xy'[place]}",
            title,
            lambda snapshot: list(enumerate(landscape.weight_names(snapshot.scene))),
            lambda snapshot: landscape.chosen_axes(snapshot.scene)[place],
            put,
        )

    def start_field(place: int) -> Field:
        return slow(
            number(
                store,
                f"start_{'xy'[place]}",
                tr("Where training starts"),
                lambda snapshot: landscape.start_point(snapshot.scene)[place],
                lambda value: store.edit(landscape.set_start, place, value),
                LIMITS["weight"],
                digits=3,
            )
        )

    section.add(
        tr("Axes"), axis_field(0, tr("The weight across")), axis_field(1, tr("The weight upwards"))
    )
    section.add(tr("Start"), start_field(0), start_field(1))
    from_zero = button("start_at_zero", tr("Start from zero"), lambda: store.set(start=None))
    section.add(None, from_zero, when=lambda snapshot: snapshot.scene.start)
    return section
