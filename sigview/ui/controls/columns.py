"""Controls for the columns and rows of a table."""

from functools import partial

from sigview.model.analysis.calibration import has_test_rows
from sigview.model.analysis.points import selected
from sigview.model.state.data import Loaded
from sigview.model.state.snapshot import Snapshot
from sigview.ui.columns.choices import Shown
from sigview.ui.columns.editor import ColumnEditor
from sigview.ui.columns.renaming import ask_for_names
from sigview.ui.controls.fields import Field
from sigview.ui.controls.section import TITLE_WIDTH, Section, Services, loaded, slow
from sigview.ui.documents.opener import Opener
from sigview.ui.state.store import Store
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import button, column, holder, icon_button, label, plain_tip, row

_NAME_WIDTH = 172


def columns_section(services: Services) -> Section:
    section = Section(services.store, "columns", tr("Columns"), needs=loaded)
    section.add_lazily("", lambda: (None, _source_line(services)), loaded)
    section.add_lazily("", partial(_way_on, services.store), _is_table)
    section.add_lazily("", lambda: (None, _SceneColumns(services).field), _is_table)
    section.add_lazily("", partial(_remarks, services.opener), _is_table)
    return section


def _data(snapshot: Snapshot) -> Loaded:
    assert isinstance(snapshot.scene.data, Loaded)
    return snapshot.scene.data


def _is_table(snapshot: Snapshot) -> bool:
    """Points that were generated, and then cut loose, have no columns to choose from."""
    if not isinstance(data := snapshot.scene.data, Loaded):
        return False
    source = data.source
    is_read = bool(source.name) or source.origin is not None
    return is_read or not source.column(data.selection.label).declared


def _source_line(services: Services) -> Field:
    name = label(role="muted")
    rename = icon_button(
        "rename",
        "edit",
        tr("Rename axes and classes…"),
        lambda: ask_for_names(name, services.store),
    )
    options = icon_button(
        "import_options", "open", tr("Import options…"), services.opener.reconsider
    )

    def get(snapshot: Snapshot) -> tuple[str, bool]:
        data = _data(snapshot)
        text = data.source.name or tr("Points without a file")
        edited = data.changes and data.source.name
        return tr("{name}, edited", name=text) if edited else text, data.source.origin is not None

    def show(state: tuple[str, bool]) -> None:
        name.setText(theme().elided(state[0], theme().px(_NAME_WIDTH)))
        name.setToolTip(plain_tip(state[0]))
        options.setVisible(state[1])

    return Field(holder(row(name, None, rename, options)), get, show)


def _way_on(store: Store) -> tuple[None, Field]:
    """Lead from a table to its coefficients, and from those to how well the model predicts."""

    def has_coefficients(snapshot: Snapshot) -> bool:
        return "coefficients" in snapshot.view.on_show

    def show_confusion() -> None:
        """This is the matrix that a textbook asks for, and not the cross-validated one."""
        store.set(scored_rows="test" if has_test_rows(store.scene) else "fitted")
        store.show_view("calibration")

    to_model = button(
        "see_coefficients", tr("See the coefficients"), lambda: store.show_view("model")
    )
    to_model.setProperty("role", "primary")
    to_errors = button("see_confusion", tr("See the confusion matrix"), show_confusion)

    def show(has_them: bool) -> None:
        to_model.setVisible(not has_them)
        to_errors.setVisible(has_them)

    return None, Field(holder(column(to_model, to_errors)), has_coefficients, show)


class _SceneColumns(ColumnEditor):
    def __init__(self, services: Services) -> None:
        super().__init__(TITLE_WIDTH)
        self._store, self._switcher = services.store, services.opener.columns
        self.field = Field(self, self._get, self.show_selection)
        self.chosen.connect(self._switch)
        self._store.changed.connect(self._release_if_unused)

    def _get(self, snapshot: Snapshot) -> Shown:
        data = _data(snapshot)
        features = dict(zip(data.selection.features, data.features, strict=True))
        return Shown(data.source, self._switcher.selection, features)

    def _switch(self, selection: object) -> None:
        self.field.edited(self._switcher.switch, selection)

    def _release_if_unused(self) -> None:
        if not _is_table(self._store.snapshot):
            self.field.edited(lambda _: self.release(), None)


def _remarks(opener: Opener) -> tuple[None, Field]:
    """Say how many rows were skipped, and what is in doubt in the columns now in use."""
    skipped = button("skipped_rows", tr("Skipped rows"), opener.list_skipped_rows)
    doubts = label(role="muted", wrap=True)

    def get(snapshot: Snapshot) -> tuple[int, str]:
        found = selected(_data(snapshot).source, _data(snapshot).selection)
        notes = (say(note.message) for note in found.notes if note.in_doubt)
        return len(found.skipped), "\n".join(notes)

    def show(state: tuple[int, str]) -> None:
        skipped.setText(tr("Rows skipped: {count:,}…", count=state[0]))
        skipped.setVisible(state[0] > 0)
        doubts.setText(state[1])
        doubts.setVisible(bool(state[1]))

    field = slow(Field(holder(column(skipped, doubts)), get, show))
    show((0, ""))
    return None, field
