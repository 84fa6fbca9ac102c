"""Controls for the form of the model, and for fitting it by hand."""

from functools import partial

from sigview.model.editing import by_hand
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS
from sigview.ui.controls.classes import class_choice
from sigview.ui.controls.fields import Field, SliderRange, check, number
from sigview.ui.controls.section import Section, Services, only_when, planar
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def model_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "model", tr("Model"))
    positive = class_choice(
        "positive",
        tr("The class whose probability is shown"),
        lambda snapshot: snapshot.scene.positive,
        lambda k: store.set(positive=k),
    )
    section.add(tr("Positive"), positive)
    links = {"logit": "logit (σ)", "probit": "probit (Φ)", "cloglog": "cloglog"}
    link = section.option("link", tr("The curve that turns a score into a probability"), links)
    section.add(tr("Link"), link, when=lambda snapshot: len(snapshot.scene.classes) == 2)
    degree = section.setting(
        "degree", tr("Degree of the polynomial"), SliderRange(*LIMITS["degree"]), step=1, whole=True
    )
    section.add(tr("Degree"), degree)
    penalty = section.setting("l2", tr("L2 penalty"), SliderRange(1e-3, 1e3, log=True, zero=True))
    section.add(tr("Penalty λ"), penalty)
    return section


def hand_section(services: Services) -> Section:
    store = services.store

    def possible(snapshot: Snapshot) -> bool:
        features = snapshot.scene.data.features
        plain = len(features) <= 2 and not any(feature.levels for feature in features)
        return plain and "plane" in snapshot.view.on_show

    def by_hand_now(snapshot: Snapshot) -> bool:
        return snapshot.scene.training.hand is not None

    def weight(index: int, name: str, symbol: str) -> Field:
        def get(snapshot: Snapshot) -> float:
            hand = snapshot.scene.training.hand
            assert hand is not None
            return float(by_hand.line_of(snapshot.scene, hand)[index])

        put = partial(store.edit, by_hand.set_weight, index)
        return number(store, name, symbol, get, put, LIMITS["weight"], digits=5)

    section = Section(store, "hand", tr("By hand"), needs=possible)
    switch = check(
        "by_hand",
        tr("Fit by hand"),
        by_hand_now,
        lambda on: store.set(hand=by_hand.rough_guess(store.scene) if on else None),
    )
    section.add(None, switch)
    second = only_when(weight(2, "hand_w2", "w₂"), planar)
    section.add("w", weight(1, "hand_w1", "w₁"), second, when=by_hand_now)
    section.add("b", weight(0, "hand_b", "b"), when=by_hand_now)
    carry_on = button("optimise", tr("Optimise from here"), services.playback.restart)
    section.add(None, carry_on, when=by_hand_now)
    return section
