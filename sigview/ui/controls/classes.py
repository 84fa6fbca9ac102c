"""Controls for the classes: where they are, their shapes, and the sample drawn from them."""

from collections.abc import Callable
from functools import partial

from sigview.model.editing import class_edits, edits
from sigview.model.editing.class_edits import generator_of
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.table.dataset import MAX_CLASSES
from sigview.model.table.symbols import subscript, symbols
from sigview.model.values import LIMITS
from sigview.ui.controls.fields import Field, SliderRange, check, choice, number, radio_buttons
from sigview.ui.controls.section import (
    Section,
    Services,
    enabled_when,
    generated,
    loaded,
    only_when,
    planar,
    showing,
)
from sigview.ui.panel_parts import wording
from sigview.ui.state.store import Store
from sigview.ui.style.icons import class_icon
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import button, without_mnemonic

_fits_gaussians = showing("slice", "compare")


def classes_section(services: Services) -> Section:
    store, has_classes = services.store, showing("slice", "compare", "softmax")
    section = Section(store, "classes", tr("Classes"), lambda s: generated(s) or has_classes(s))
    for k in range(MAX_CLASSES):
        line = section.add_lazily(f"mean_{k}_x", partial(_mean_line, store, k), partial(_exists, k))
        if k < 2:
            line.fill()
    shared = check(
        "shared_covariance",
        tr("Shared Σ"),
        lambda snapshot: snapshot.scene.data.shared,
        lambda on: store.edit(edits.change_data, shared=on),
    )
    section.add(None, shared, when=lambda s: _has_shape(s) or (loaded(s) and _fits_gaussians(s)))
    add = button("add_class", tr("Add class"), partial(_add_class, store))
    remove = button(
        "remove_class",
        tr("Remove"),
        lambda: store.edit(class_edits.remove_class, store.view.selected),
    )
    section.add(
        None,
        enabled_when(add, lambda snapshot: len(snapshot.scene.classes) < MAX_CLASSES),
        only_when(Field(remove, _removal_text, remove.setText), lambda s: len(s.scene.classes) > 2),
    )
    return section


def shape_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "shape", tr("Shape and prior"), needs=generated)

    def field(
        name: str,
        title: str,
        get: Callable[[Generated, int], float],
        edit: Callable[[Scene, int, float], Scene],
        slider: SliderRange,
    ) -> Field:
        return number(
            store,
            name,
            title,
            lambda snapshot: get(generator_of(snapshot.scene), snapshot.view.selected),
            lambda value: store.edit(edit, store.view.selected, value),
            LIMITS[name.partition("_")[0]],
            slider,
            digits=3,
        )

    def add_spread(axis: int) -> None:
        title = tr("Spread {symbol}", symbol="s" + subscript(axis + 1))
        spread = field(
            f"spread_{axis + 1}",
            title,
            lambda data, k: data.shape_of(k).spread[axis],
            lambda scene, k, value: class_edits.set_spread(scene, k, axis, value),
            SliderRange(0.1, 4, log=True),
        )
        section.add(title, spread, when=lambda s: _has_shape(s) and axis < s.scene.width)

    section.add(tr("Selected"), selected_class(store, "selected", tr("The class to shape")))
    prior = field(
        "prior", tr("Prior"), Generated.prior_of, class_edits.set_prior, SliderRange(0.01, 0.99)
    )
    section.add(tr("Prior"), prior, when=generated)
    add_spread(0)
    add_spread(1)
    angle = field(
        "angle",
        tr("Angle in degrees"),
        lambda data, k: data.shape_of(k).angle,
        class_edits.set_angle,
        SliderRange(-180, 180),
    )
    section.add(tr("Angle"), angle, when=lambda snapshot: generated(snapshot) and planar(snapshot))
    families = {
        "gaussian": tr("Gaussian"),
        "heavy": tr("Heavy-tailed"),
        "exponential": tr("Exponential"),
    }
    family = radio_buttons(
        "family",
        tr("The distribution of each class"),
        families,
        lambda snapshot: generator_of(snapshot.scene).family,
        partial(store.edit, class_edits.set_family),
    )
    section.add(tr("Family"), family, when=generated)
    return section


def sample_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "sample", tr("Sample"), needs=generated)

    def setting(name: str, description: str, slider: SliderRange | None = None) -> Field:
        return number(
            store,
            name,
            description,
            lambda snapshot: getattr(snapshot.scene.data, name),
            lambda value: store.edit(edits.change_data, **{name: value}),
            LIMITS[name],
            slider,
            step=1,
            whole=True,
        )

    samples = setting("samples", tr("Number of points"), SliderRange(10, 1e6, log=True))
    section.add(tr("Points"), samples, when=generated)
    width = choice(
        "dimensions",
        tr("Number of features"),
        lambda snapshot: [(1, tr("one")), (2, tr("two"))],
        lambda snapshot: snapshot.scene.width,
        partial(store.edit, class_edits.set_width),
    )
    section.add(tr("Features"), width, when=generated)
    section.add(tr("Seed"), setting("seed", tr("Seed")), when=generated)
    resample = button("resample", tr("Resample"), lambda: store.edit(class_edits.resample))
    section.add(None, resample, when=generated)
    return section


def selected_class(store: Store, name: str, title: str) -> Field:
    return class_choice(name, title, lambda s: s.view.selected, lambda k: store.look(selected=k))


def class_choice(
    name: str, title: str, get: Callable[[Snapshot], int], put: Callable[[int], object]
) -> Field:
    def options(snapshot: Snapshot) -> list[tuple[int, str]]:
        scene = snapshot.scene
        return [(k, wording.class_name(scene, k)) for k in range(len(scene.classes))]

    return choice(name, title, options, get, put, class_icon)


def _exists(k: int, snapshot: Snapshot) -> bool:
    return generated(snapshot) and k < len(snapshot.scene.classes)


def _has_shape(snapshot: Snapshot) -> bool:
    return generated(snapshot) and generator_of(snapshot.scene).family != "exponential"


def _removal_text(snapshot: Snapshot) -> str:
    name = theme().elided(snapshot.scene.classes[snapshot.view.selected], theme().px(44))
    return without_mnemonic(tr("Remove {name}", name=name))


def _mean_line(store: Store, k: int) -> tuple[str, Field, Field]:
    def coordinate(axis: int) -> Field:
        return number(
            store,
            f"mean_{k}_{'xy'[axis]}",
            tr("Mean of class {k}, {letter}", k=k, letter=symbols(2)[axis]),
            lambda snapshot: generator_of(snapshot.scene).gaussians[k].mean[axis],
            lambda value: store.edit(class_edits.move_mean, k, **{"xy"[axis]: value}),
            LIMITS["mean"],
            step=0.1,
            digits=3,
        )

    return tr("Mean μ{k}", k=subscript(k)), coordinate(0), only_when(coordinate(1), planar)


def _add_class(store: Store) -> None:
    store.edit(class_edits.add_class)
    tool = "spray" if loaded(store.snapshot) else "point"  # A loaded class starts with no points.
    store.look(selected=len(store.scene.classes) - 1, tool=tool)
