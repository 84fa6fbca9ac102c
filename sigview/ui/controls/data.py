"""Controls for where the points come from: the generator, or a table's columns."""

from typing import Any

from sigview.files.opening import Opened, origin_of
from sigview.files.tables import Selection
from sigview.model import edits
from sigview.model.scene import LIMITS, Loaded, Snapshot
from sigview.ui.controls.fields import Field, SliderRange, choice, number
from sigview.ui.controls.section import (
    Section,
    generated,
    live_label,
    loaded,
)
from sigview.ui.documents.opener import Opener
from sigview.ui.state.store import Store
from sigview.ui.style.language import say, tr
from sigview.ui.widgets.basic import button


def _table(snapshot: Snapshot) -> Opened:
    origin = origin_of(snapshot.scene)
    assert origin is not None
    return origin


def data_section(store: Store, opener: Opener) -> Section:
    section = Section(store, tr("Data"))

    def setting(name: str, description: str, travel: SliderRange | None = None) -> Field:
        return number(
            store,
            name,
            description,
            lambda snapshot: getattr(snapshot.scene.data, name),
            lambda value: store.edit(edits.change_data, **{name: value}),
            LIMITS[name],
            travel,
            step=1,
            whole=True,
        )

    samples = setting("samples", tr("Number of points"), SliderRange(10, 1e6, log=True))
    section.add(tr("Points"), samples, when=generated)
    resample = button("resample", tr("Resample"), lambda: store.edit(edits.resample))
    section.add(tr("Seed"), setting("seed", tr("Seed")), resample, when=generated)
    features = choice(
        "dimensions",
        tr("Number of features"),
        lambda snapshot: [(1, tr("one")), (2, tr("two"))],
        lambda snapshot: snapshot.scene.dimensions,
        lambda count: store.edit(edits.change_data, dimensions=count),
    )
    section.add(tr("Features"), features, when=generated)

    def has_table(snapshot: Snapshot) -> bool:
        return origin_of(snapshot.scene) is not None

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
        None,
        count,
        when=lambda snapshot: has_table(snapshot) and _table(snapshot).found.skipped_count,
    )
    return section


def _describe_source(snapshot: Snapshot) -> str:
    data = snapshot.scene.data
    assert isinstance(data, Loaded)
    name = data.source.dataset.name or tr("Points without a file")
    lines = [tr("{name}, edited", name=name) if data.changes and data.source.dataset.name else name]
    if origin := origin_of(snapshot.scene):
        lines += map(say, origin.found.notes)
    return "\n".join(lines)


def _skipped_text(snapshot: Snapshot) -> str:
    return tr("Rows skipped: {count:,}…", count=_table(snapshot).found.skipped_count)


def _column_choice(store: Store, opener: Opener, place: int, title: str) -> Field:
    """Places 0 and 1 are the features, and 2 is the label."""

    def chosen(snapshot: Snapshot) -> list[int | None]:
        selection = _table(snapshot).selection
        return [*(*selection.features, None)[:2], selection.label]

    def options(snapshot: Snapshot) -> list[tuple[Any, str]]:
        table, own = _table(snapshot).table, chosen(snapshot)[place]
        usable = {*(table.label_candidates if place == 2 else table.feature_candidates), own}
        columns = [(i, name) for i, name in enumerate(table.columns) if i in usable]
        if own is None:  # it has no column to give in exchange for another's
            columns = [(i, name) for i, name in columns if i not in chosen(snapshot)]
        return [(None, tr("none")), *columns] if place == 1 else columns

    def put(column: int | None) -> None:
        columns = chosen(store.snapshot)
        if column is not None and column in columns:  # taking another's column swaps the two
            columns[columns.index(column)] = columns[place]
        columns[place] = column
        *features, label = (column for column in columns if column is not None)
        opener.switch_columns(Selection(tuple(features), label))

    name = ("feature_1", "feature_2", "label_column")[place]
    return choice(name, title, options, lambda snapshot: chosen(snapshot)[place], put)
