"""Controls for the model and its training."""

from functools import partial
from typing import get_args

from sigview.model import by_hand, landscape, results, training
from sigview.model.scene import LIMITS, Moment, Optimiser
from sigview.ui.controls.fields import Field, Travel, check, choice, number
from sigview.ui.controls.section import Section, only_when, planar, slow
from sigview.ui.language import tr
from sigview.ui.panels import wording
from sigview.ui.playback import Playback
from sigview.ui.store import Store
from sigview.ui.tasks import Tasks
from sigview.ui.widgets import button


def model_section(store: Store) -> Section:
    section = Section(store, tr("Model"))
    degree = section.setting(
        "degree", tr("Degree of the polynomial"), Travel(*LIMITS["degree"]), step=1, whole=True
    )
    section.add(tr("Degree"), degree)
    section.add(
        tr("Penalty λ"), section.setting("l2", tr("L2 penalty"), Travel(1e-3, 1e3, True, True))
    )
    return section


def hand_section(store: Store, playback: Playback, tasks: Tasks) -> Section:
    section = Section(store, tr("By hand"))

    def by_hand_now(moment: Moment) -> bool:
        return moment.scene.hand is not None

    def weight(index: int, name: str, symbol: str) -> Field:
        def get(moment: Moment) -> float:
            assert moment.scene.hand is not None
            return float(by_hand.line_of(moment.scene, moment.scene.hand)[index])

        put = partial(store.edit, by_hand.set_weight, index)
        return number(store, name, symbol, get, put, LIMITS["weight"], digits=5)

    def pick_worst() -> None:
        moment = store.moment
        tasks.run(
            tr("Searching…"),
            lambda _: int(results.point_losses(moment).argmax()),
            partial(pick, moment),
        )

    def pick(moment: Moment, row: int) -> None:
        if moment.scene.data == store.scene.data:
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

    def in_full(moment: Moment) -> bool:
        return moment.view == "likelihood"

    optimiser = choice(
        "optimiser",
        tr("The optimiser to follow"),
        lambda moment: [(name, wording.optimiser_name(name)) for name in get_args(Optimiser)],
        lambda moment: moment.scene.optimiser,
        lambda name: store.set(optimiser=name),
    )
    section.add(
        tr("Follow"),
        optimiser,
        when=lambda moment: in_full(moment) or moment.scene.optimiser != "descent",
    )
    rate = section.setting("rate", tr("Learning rate"), Travel(1e-3, 1e3, log=True), digits=3)
    rate.get = lambda moment: moment.scene.rate or training.problem(moment.scene).safe_rate
    section.add(tr("Rate η"), slow(rate))
    safe = button("safe_rate", tr("Use a safe rate"), lambda: store.set(rate=None))
    section.add(None, safe, when=lambda moment: moment.scene.rate)
    step = number(
        store,
        "step",
        tr("The training step to show"),
        lambda moment: moment.scene.steps if moment.step is None else moment.step,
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
        "batch", tr("Points in a mini-batch"), Travel(1, 256, log=True), step=1, whole=True
    )
    section.add(
        tr("Batch"), batch, when=lambda moment: in_full(moment) and moment.scene.optimiser == "sgd"
    )
    scaled = check(
        "scaled",
        tr("Scale the features"),
        lambda moment: moment.scene.scaled,
        lambda on: store.set(scaled=on),
    )
    section.add(None, scaled, when=lambda moment: in_full(moment) or not moment.scene.scaled)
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
            lambda moment: list(enumerate(landscape.weight_names(moment.scene))),
            lambda moment: landscape.chosen_axes(moment.scene)[place],
            put,
        )

    def start_field(place: int) -> Field:
        return slow(
            number(
                store,
                f"start_{'xy'[place]}",
                tr("Where training starts"),
                lambda moment: landscape.start_point(moment.scene)[place],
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
    section.add(None, from_zero, when=lambda moment: moment.scene.start)
    return section
