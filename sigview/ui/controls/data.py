"""Controls for the points: where they come from, their classes, and the drawing tools."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QToolButton

from sigview.files.opening import Opened, origin_of
from sigview.files.tables import Selection
from sigview.model import edits
from sigview.model.dataset import MAX_CLASSES
from sigview.model.drawing import Tool
from sigview.model.scene import LIMITS, Generated, Loaded, Moment
from sigview.model.terms import subscript
from sigview.ui.controls.fields import Field, Travel, check, choice, number
from sigview.ui.controls.section import (
    Section,
    enabled_when,
    generated,
    live_label,
    loaded,
    only_when,
    planar,
)
from sigview.ui.icons import class_icon
from sigview.ui.language import say, tr
from sigview.ui.opener import Opener
from sigview.ui.panels import wording
from sigview.ui.store import Store
from sigview.ui.widgets import button, icon_button


def _generator(moment: Moment) -> Generated:
    assert isinstance(moment.scene.data, Generated)
    return moment.scene.data


def _table(moment: Moment) -> Opened:
    origin = origin_of(moment.scene)
    assert origin is not None
    return origin


def data_section(store: Store, opener: Opener) -> Section:
    section = Section(store, tr("Data"))

    def setting(name: str, description: str, travel: Travel | None = None) -> Field:
        get = lambda moment: getattr(_generator(moment), name)  # noqa: E731
        put = lambda value: store.edit(edits.change_data, **{name: value})  # noqa: E731
        return number(store, name, description, get, put, LIMITS[name], travel, step=1, whole=True)

    samples = setting("samples", tr("Number of points"), Travel(10, 1e6, log=True))
    section.add(tr("Points"), samples, when=generated)
    resample = button("resample", tr("Resample"), lambda: store.edit(edits.resample))
    section.add(tr("Seed"), setting("seed", tr("Seed")), resample, when=generated)
    features = choice(
        "dimensions",
        tr("Number of features"),
        lambda moment: [(1, tr("one")), (2, tr("two"))],
        lambda moment: moment.scene.dimensions,
        lambda count: store.edit(edits.change_data, dimensions=count),
    )
    section.add(tr("Features"), features, when=generated)

    def has_table(moment: Moment) -> bool:
        return origin_of(moment.scene) is not None

    section.add(None, live_label(_describe_source, "muted"), when=loaded)
    for place, title in enumerate((tr("Feature 1"), tr("Feature 2"), tr("Label"))):
        section.add(title, _column_choice(store, opener, place, title), when=has_table)
    section.add(
        None, button("import_options", tr("Import options…"), opener.reconsider), when=has_table
    )
    skipped = button("skipped_rows", "", opener.list_skipped_rows)
    count = Field(skipped, _skipped_text, skipped.setText)
    skipped.setAccessibleName(tr("Skipped rows"))
    section.add(
        None, count, when=lambda moment: has_table(moment) and _table(moment).found.skipped_count
    )
    return section


def _describe_source(moment: Moment) -> str:
    data = moment.scene.data
    assert isinstance(data, Loaded)
    name = data.source.dataset.name or tr("Points without a file")
    lines = [tr("{name}, edited", name=name) if data.changes and data.source.dataset.name else name]
    if origin := origin_of(moment.scene):
        lines += map(say, origin.found.notes)
    return "\n".join(lines)


def _skipped_text(moment: Moment) -> str:
    return tr("Rows skipped: {count:,}…", count=_table(moment).found.skipped_count)


def _column_choice(store: Store, opener: Opener, place: int, title: str) -> Field:
    """Places 0 and 1 are the features, and 2 is the label."""

    def chosen(moment: Moment) -> list[int | None]:
        selection = _table(moment).selection
        return [*(*selection.features, None)[:2], selection.label]

    def options(moment: Moment) -> list[tuple[Any, str]]:
        table, own = _table(moment).table, chosen(moment)[place]
        usable = {*(table.label_candidates if place == 2 else table.feature_candidates), own}
        columns = [(i, name) for i, name in enumerate(table.columns) if i in usable]
        return [(None, tr("none")), *columns] if place == 1 else columns

    def put(column: int | None) -> None:
        columns = chosen(store.moment)
        if column is not None and column in columns:  # taking another's column swaps the two
            columns[columns.index(column)] = columns[place]
        columns[place] = column
        *features, label = columns
        features = [feature for feature in features if feature is not None]
        opener.switch_columns(Selection(tuple(features), column if label is None else label))  # type: ignore[arg-type]

    name = ("feature_1", "feature_2", "label_column")[place]
    return choice(name, title, options, lambda moment: chosen(moment)[place], put)


def class_choice(
    name: str, title: str, get: Callable[[Moment], int], put: Callable[[int], object]
) -> Field:
    def options(moment: Moment) -> list[tuple[int, str]]:
        return [(k, wording.class_name(moment.scene, k)) for k in range(len(moment.scene.classes))]

    return choice(name, title, options, get, put, class_icon)


def _selected_class(store: Store, name: str, title: str) -> Field:
    return class_choice(
        name, title, lambda moment: store.selected, lambda k: store.look(selected=k)
    )


def classes_section(store: Store) -> Section:
    section = Section(store, tr("Classes"))
    positive = class_choice(
        "positive",
        tr("The class whose probability is shown"),
        lambda moment: moment.scene.positive,
        lambda k: store.set(positive=k),
    )
    section.add(tr("Positive"), positive)
    shared = check(
        "shared_covariance",
        tr("Shared Σ"),
        lambda moment: moment.scene.data.shared,
        lambda on: store.edit(edits.change_data, shared=on),
    )
    section.add(None, shared, when=lambda moment: generated(moment) or moment.view == "bayes")
    for k in range(MAX_CLASSES):
        section.add_lazily(partial(_add_mean, section, k), partial(_has_blob, k), eager=k < 2)

    selected = _selected_class(store, "selected", tr("The class to shape or remove"))
    section.add(tr("Selected"), selected, when=lambda m: generated(m) or len(m.scene.classes) > 2)

    def of_selected(
        name: str, limit: str, title: str, get: Any, edit: Any, travel: Travel
    ) -> Field:
        return number(
            store,
            name,
            title,
            lambda moment: get(_generator(moment), store.selected),
            lambda value: store.edit(edit, store.selected, value),
            LIMITS[limit],
            travel,
            digits=3,
        )

    prior = of_selected(
        "prior", "prior", tr("Prior"), Generated.prior_of, edits.set_prior, Travel(0.01, 0.99)
    )
    section.add(tr("Prior"), prior, when=generated)
    for axis, symbol in enumerate(("σ₁", "σ₂")):
        spread = of_selected(
            f"spread_{axis + 1}",
            "spread",
            tr("Spread {symbol}", symbol=symbol),
            lambda data, k, axis=axis: data.shape_of(k).spread[axis],
            lambda scene, k, value, axis=axis: edits.set_spread(scene, k, axis, value),
            Travel(0.1, 4, log=True),
        )
        section.add(
            tr("Spread {symbol}", symbol=symbol),
            spread,
            when=lambda moment, axis=axis: generated(moment) and axis < moment.scene.dimensions,  # type: ignore[misc]
        )
    angle = of_selected(
        "angle",
        "angle",
        tr("Angle in degrees"),
        lambda data, k: data.shape_of(k).angle,
        edits.set_angle,
        Travel(-180, 180),
    )
    section.add(tr("Angle"), angle, when=lambda moment: generated(moment) and planar(moment))

    add = button("add_class", tr("Add class"), partial(_add_class, store))
    remove = button(
        "remove_class", tr("Remove"), lambda: store.edit(edits.remove_class, store.selected)
    )
    section.add(
        None,
        enabled_when(add, lambda moment: len(moment.scene.classes) < MAX_CLASSES),
        enabled_when(remove, lambda moment: len(moment.scene.classes) > 2),
    )
    return section


def _has_blob(k: int, moment: Moment) -> bool:
    return generated(moment) and k < len(moment.scene.classes)


def _add_mean(section: Section, k: int) -> tuple[str, Field, Field]:
    store = section.store
    x, y = (
        number(
            store,
            f"mean_{k}_{letter}",
            tr("Mean of class {k}, {letter}", k=k, letter=("x₁", "x₂")[axis]),
            lambda moment, axis=axis: _generator(moment).blobs[k].mean[axis],  # type: ignore[misc]
            lambda value, letter=letter: store.edit(edits.move_mean, k, **{letter: value}),  # type: ignore[misc]
            LIMITS["mean"],
            step=0.1,
            digits=3,
        )
        for axis, letter in enumerate("xy")
    )
    return tr("Mean μ{k}", k=subscript(k)), x, only_when(y, planar)


def _add_class(store: Store) -> None:
    store.edit(edits.add_class)
    store.look(
        selected=len(store.scene.classes) - 1, tool="spray" if loaded(store.moment) else "point"
    )


def drawing_section(store: Store) -> Section:
    section = Section(store, tr("Draw"))
    tips: dict[Tool, str] = {
        "point": tr("Drag handles and pan"),
        "add": tr("Add a point"),
        "spray": tr("Spray points"),
        "move": tr("Move a point"),
        "relabel": tr("Relabel points"),
        "erase": tr("Erase points"),
    }

    def tool_field(tool: Tool) -> Field:
        def choose() -> None:
            field.edited(lambda tool: store.look(tool=tool), tool)

        widget: QToolButton = icon_button(f"tool_{tool}", tool, tips[tool], choose)
        widget.setCheckable(True)
        field = Field(widget, lambda moment: store.tool == tool, widget.setChecked)
        return field

    section.add(None, *map(tool_field, tips))
    brush = _selected_class(store, "brush", tr("The class to draw with"))
    section.add(tr("Class"), brush, when=lambda moment: store.tool in ("add", "spray", "relabel"))
    return section
