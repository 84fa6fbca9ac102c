"""Controls for the classes and their Gaussians."""

from collections.abc import Callable
from functools import partial

from sigview.model import edits
from sigview.model.dataset import MAX_CLASSES
from sigview.model.scene import LIMITS, Generated, Moment, Scene
from sigview.model.terms import subscript, symbols
from sigview.ui.controls.fields import Field, Travel, check, choice, number
from sigview.ui.controls.section import (
    Section,
    enabled_when,
    generated,
    generator,
    loaded,
    only_when,
    planar,
)  # fmt: skip
from sigview.ui.icons import class_icon
from sigview.ui.language import tr
from sigview.ui.panels import wording
from sigview.ui.store import Store
from sigview.ui.widgets import button


def classes_section(store: Store) -> Section:
    section = Section(store, tr("Classes"))
    positive = _class_choice(
        "positive",
        tr("The class whose probability is shown"),
        lambda moment: moment.scene.positive,
        lambda k: store.set(positive=k),
    )
    section.add(tr("Positive"), positive)
    add = button("add_class", tr("Add class"), partial(_add_class, store))
    remove = button(
        "remove_class", tr("Remove"), lambda: store.edit(edits.remove_class, store.selected)
    )
    section.add(
        None,
        enabled_when(add, lambda moment: len(moment.scene.classes) < MAX_CLASSES),
        enabled_when(remove, lambda moment: len(moment.scene.classes) > 2),
    )
    shared = check(
        "shared_covariance",
        tr("Shared Σ"),
        lambda moment: moment.scene.data.shared,
        lambda on: store.edit(edits.change_data, shared=on),
    )
    section.add(None, shared, when=lambda moment: generated(moment) or moment.view == "bayes")
    for k in range(MAX_CLASSES):
        section.add_lazily(partial(_mean_line, store, k), partial(_has_blob, k), eager=k < 2)
    selected = selected_class(store, "selected", tr("The class to shape or remove"))
    section.add(tr("Selected"), selected, when=lambda m: generated(m) or len(m.scene.classes) > 2)
    _add_shape(section)
    return section


def selected_class(store: Store, name: str, title: str) -> Field:
    return _class_choice(name, title, lambda _: store.selected, lambda k: store.look(selected=k))


def _class_choice(
    name: str, title: str, get: Callable[[Moment], int], put: Callable[[int], object]
) -> Field:
    def options(moment: Moment) -> list[tuple[int, str]]:
        return [(k, wording.class_name(moment.scene, k)) for k in range(len(moment.scene.classes))]

    return choice(name, title, options, get, put, class_icon)


def _has_blob(k: int, moment: Moment) -> bool:
    return generated(moment) and k < len(moment.scene.classes)


def _mean_line(store: Store, k: int) -> tuple[str, Field, Field]:
    def coordinate(axis: int) -> Field:
        return number(
            store,
            f"mean_{k}_{'xy'[axis]}",
            tr("Mean of class {k}, {letter}", k=k, letter=symbols(2)[axis]),
            lambda moment: generator(moment).blobs[k].mean[axis],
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
        travel: Travel,
    ) -> Field:
        return number(
            store,
            name,
            title,
            lambda moment: get(generator(moment), store.selected),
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
            Travel(0.1, 4, log=True),
        )
        section.add(title, spread, when=lambda m: generated(m) and axis < m.scene.dimensions)

    prior = field("prior", tr("Prior"), Generated.prior_of, edits.set_prior, Travel(0.01, 0.99))
    section.add(tr("Prior"), prior, when=generated)
    add_spread(0)
    add_spread(1)
    angle = field(
        "angle",
        tr("Angle in degrees"),
        lambda data, k: data.shape_of(k).angle,
        edits.set_angle,
        Travel(-180, 180),
    )
    section.add(tr("Angle"), angle, when=lambda moment: generated(moment) and planar(moment))


def _add_class(store: Store) -> None:
    store.edit(edits.add_class)
    tool = "spray" if loaded(store.moment) else "point"  # a loaded class starts with no points
    store.look(selected=len(store.scene.classes) - 1, tool=tool)
