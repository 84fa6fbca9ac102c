"""Controls for the classes and their Gaussians."""

from collections.abc import Callable
from functools import partial

from sigview.model import edits
from sigview.model.fitting.term_names import subscript, symbols
from sigview.model.scene import LIMITS, Generated, Scene, Snapshot
from sigview.model.table.dataset import MAX_CLASSES
from sigview.ui.controls.fields import Field, SliderRange, check, choice, number
from sigview.ui.controls.section import (
    Section,
    enabled_when,
    generated,
    generator,
    loaded,
    only_when,
    planar,
)  # fmt: skip
from sigview.ui.panel_parts import wording
from sigview.ui.state.store import Store
from sigview.ui.style.icons import class_icon
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def classes_section(store: Store) -> Section:
    section = Section(store, tr("Classes"))
    positive = _class_choice(
        "positive",
        tr("The class whose probability is shown"),
        lambda snapshot: snapshot.scene.positive,
        lambda k: store.set(positive=k),
    )
    section.add(tr("Positive"), positive)
    add = button("add_class", tr("Add class"), partial(_add_class, store))
    remove = button(
        "remove_class", tr("Remove"), lambda: store.edit(edits.remove_class, store.selected)
    )
    section.add(
        None,
        enabled_when(add, lambda snapshot: len(snapshot.scene.classes) < MAX_CLASSES),
        enabled_when(remove, lambda snapshot: len(snapshot.scene.classes) > 2),
    )
    shared = check(
        "shared_covariance",
        tr("Shared Σ"),
        lambda snapshot: snapshot.scene.data.shared,
        lambda on: store.edit(edits.change_data, shared=on),
    )
    section.add(None, shared, when=lambda snapshot: generated(snapshot) or snapshot.view == "bayes")
    for k in range(MAX_CLASSES):
        section.add_lazily(partial(_mean_line, store, k), partial(_has_blob, k), eager=k < 2)
    selected = selected_class(store, "selected", tr("The class to shape or remove"))
    section.add(tr("Selected"), selected, when=lambda m: generated(m) or len(m.scene.classes) > 2)
    _add_shape(section)
    return section


def selected_class(store: Store, name: str, title: str) -> Field:
    return _class_choice(name, title, lambda _: store.selected, lambda k: store.look(selected=k))


def _class_choice(
    name: str, title: str, get: Callable[[Snapshot], int], put: Callable[[int], object]
) -> Field:
    def options(snapshot: Snapshot) -> list[tuple[int, str]]:
        return [
            (k, wording.class_name(snapshot.scene, k)) for k in range(len(snapshot.scene.classes))
        ]

    return choice(name, title, options, get, put, class_icon)


def _has_blob(k: int, snapshot: Snapshot) -> bool:
    return generated(snapshot) and k < len(snapshot.scene.classes)


def _mean_line(store: Store, k: int) -> tuple[str, Field, Field]:
    def coordinate(axis: int) -> Field:
        return number(
            store,
            f"mean_{k}_{'xy'[axis]}",
            tr("Mean of class {k}, {letter}", k=k, letter=symbols(2)[axis]),
            lambda snapshot: generator(snapshot).blobs[k].mean[axis],
            lambda value: store.edit(edits.move_mean, k, **{"xy"[axis]: value}),
            LIMITS["mean"],
            step=0.1,
            digits=3,
        )

    return tr("Mean μ{k}", k=subscript(k)), coordinate(0), only_when(coordinate(1), planar)


def _add_shape(section: Section) -> None:
    """The selected class's prior, spreads and angle."""
    store = section.store

    def field(
        name: str,
        title: str,
        get: Callable[[Generated, int], float],
        edit: Callable[[Scene, int, float], Scene],
        travel: SliderRange,
    ) -> Field:
        return number(
            store,
            name,
            title,
            lambda snapshot: get(generator(snapshot), store.selected),
            lambda value: store.edit(edit, store.selected, value),
            LIMITS[name.partition("_")[0]],
            travel,
            digits=3,
        )

    def add_spread(axis: int) -> None:
        title = tr("Spread {symbol}", symbol="σ" + subscript(axis + 1))
        spread = field(
            f"spread_{axis + 1}",
            title,
            lambda data, k: data.shape_of(k).spread[axis],
            lambda scene, k, value: edits.set_spread(scene, k, axis, value),
            SliderRange(0.1, 4, log=True),
        )
        section.add(title, spread, when=lambda m: generated(m) and axis < m.scene.dimensions)

    prior = field(
        "prior", tr("Prior"), Generated.prior_of, edits.set_prior, SliderRange(0.01, 0.99)
    )
    section.add(tr("Prior"), prior, when=generated)
    add_spread(0)
    add_spread(1)
    angle = field(
        "angle",
        tr("Angle in degrees"),
        lambda data, k: data.shape_of(k).angle,
        edits.set_angle,
        SliderRange(-180, 180),
    )
    section.add(tr("Angle"), angle, when=lambda snapshot: generated(snapshot) and planar(snapshot))


def _add_class(store: Store) -> None:
    store.edit(edits.add_class)
    tool = "spray" if loaded(store.snapshot) else "point"  # a loaded class starts with no points
    store.look(selected=len(store.scene.classes) - 1, tool=tool)
