"""Controls for where the points come from: the generator, or a table's columns."""

from typing import Any

from sigview.files.opening import Opened, origin_of
from sigview.files.tables import Selection
from sigview.model import edits
from sigview.model.scene import LIMITS, Loaded, Moment
from sigview.ui.controls.fields import Field, Travel, choice, number
from sigview.ui.controls.section import (
    Section,
    generated,
    live_label,
    loaded,
)
from sigview.ui.language import say, tr
from sigview.ui.opener import Opener
from sigview.ui.store import Store
from sigview.ui.widgets import button


def _table(moment: Moment) -> Opened:
    origin = origin_of(moment.scene)
    assert origin is not None
    return origin


def data_section(store: Store, opener: Opener) -> Section:
    section = Section(store, tr("Data"))

    def setting(name: str, description: str, travel: Travel | None = None) -> Field:
        return number(
            store,
            name,
            description,
            lambda moment: getattr(moment.scene.data, name),
            lambda value: store.edit(edits.change_data, **{name: value}),
            LIMITS[name],
            travel,
            step=1,
            whole=True,
        )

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
        if own is None:  # it has no column to give in exchange for another's
            columns = [(i, name) for i, name in columns if i not in chosen(moment)]
        return [(None, tr("none")), *columns] if place == 1 else columns

    def put(column: int | None) -> None:
        columns = chosen(store.moment)
        if column is not None and column in columns:  # taking another's column swaps the two
            columns[columns.index(column)] = columns[place]
        columns[place] = column
        *features, label = (column for column in columns if column is not None)
        opener.switch_columns(Selection(tuple(features), label))

    name = ("feature_1", "feature_2", "label_column")[place]
    return choice(name, title, options, lambda moment: chosen(moment)[place], put)
