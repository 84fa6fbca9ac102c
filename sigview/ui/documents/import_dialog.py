"""The import dialog: how a table is read, which columns are used, and what comes of it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from sigview.files.opening import Opened, Request, table_of
from sigview.files.tables import Dialect, Table
from sigview.model.analysis.points import selected
from sigview.model.state.data import Loaded
from sigview.model.table.selection import Selection
from sigview.ui.columns.choices import Shown
from sigview.ui.columns.editor import ColumnEditor
from sigview.ui.columns.menu_box import MenuBox, add_entry
from sigview.ui.documents.import_dialect import DialectFields
from sigview.ui.documents.import_preview import Attempt, attempt_reading, skipped_lines, verdict
from sigview.ui.panel_parts.points import draw_crowd
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.plot import Plot
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, holder, label, named, row

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 30, 200
_TITLE_WIDTH = 96
# These are the names of the controls that have a say in each option.
_CONTROLS = {
    "label": "label_column",
    "x": "columns",
    "missing": "missing",
    **dict.fromkeys(("count", "no-count", "trials", "failures"), "counts"),
    **{name: f"import_{name}" for name in ("separator", "decimal", "header", "encoding")},
}


class ImportDialog(QDialog):
    chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        place: Path | str,
        request: Request,
        opened: Opened | None,
        start: Attempt | None = None,
    ) -> None:
        super().__init__(parent)
        self.setObjectName("import_dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        name = place.name if isinstance(place, Path) else tr("pasted cells")
        self.setWindowTitle(tr("Import {name}", name=name))
        self._place, self._request = place, request
        self._now = start or Attempt()
        self._own_selection = None if opened else self._now.selection
        if opened:
            self._now = Attempt(opened.source, opened.selection, opened.guesses, opened)
        self.tasks = Tasks(store, self)

        self._editor = ColumnEditor(_TITLE_WIDTH)
        self._editor.chosen.connect(self._try_selection)
        self._positive = MenuBox("import_positive", tr("Positive"), self._fill_positive)
        self._editor.form.insertRow(1, self._editor.title(tr("Positive")), self._positive)
        self._dialect = DialectFields(_TITLE_WIDTH, is_file=isinstance(place, Path))
        self._dialect.chosen.connect(self._try_dialect)
        self._verdict = named(label(role="verdict", wrap=True), "import_verdict", tr("Result"))
        self._cells = named(QTableWidget(), "import_preview", tr("Preview of the table"))
        self._cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._cells.setTabKeyNavigation(False)
        self._cells.verticalHeader().hide()
        self._cells.verticalHeader().setDefaultSectionSize(theme().px(21))
        self._plot = named(Plot(store), "import_scatter", tr("Preview of the points"))
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._skipped = named(QPlainTextEdit(readOnly=True), "import_skipped", tr("Skipped rows"))
        self._skipped.setMaximumHeight(theme().px(64))
        self._lay_out()
        self.finished.connect(self._finish)
        self._show(self._now)
        self._try(self._now)

    @classmethod
    def for_scene(
        cls, parent: QWidget, store: Store, opened: Opened | None = None
    ) -> "ImportDialog | None":
        """Open the dialog on the scene's own table and columns, if that table is at hand."""
        data = store.scene.data
        if not isinstance(data, Loaded) or (table := table_of(data.source)) is None:
            return None
        written = selected(data.source, data.selection).dataset.classes
        classes = data.classes if data.changes else written
        request = Request(positive=classes[store.scene.positive], dialect=table.asked)
        return cls(
            parent, store, table.place, request, opened, Attempt(data.source, data.selection)
        )

    def _lay_out(self) -> None:
        reading = label(tr("Reading"), "heading")
        fields = column(self._editor, reading, self._dialect, None, spacing=8)
        fields.setContentsMargins(0, 0, theme().px(4), 0)
        form = QScrollArea(widgetResizable=True)
        form.setWidget(holder(fields))
        form.setFrameShape(QFrame.Shape.NoFrame)
        form.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        form.setFixedWidth(theme().px(310))
        previews = column(self._cells, self._plot, self._skipped, spacing=8)
        previews.setStretch(0, 4)
        previews.setStretch(1, 5)
        self.resize(theme().px(920), theme().px(630))
        body = column(self._verdict, row(form, previews, spacing=12), spacing=8)
        dialogs.open_with(self, body, tr("Open"))

    def _try_dialect(self, dialect: Dialect) -> None:
        """Columns that the user has chosen stay, if they are still there. Guesses do not."""
        self._request = replace(self._request, dialect=dialect)
        self._try(Attempt(selection=self._own_selection))

    def _try_selection(self, selection: Selection) -> None:
        self._own_selection = selection
        self._try(Attempt(self._now.source, selection))

    def _fill_positive(self, menu: QMenu) -> None:
        def choose(name: str) -> None:
            self._request = replace(self._request, positive=name)
            self._try(Attempt(*self._now[:3]))

        if opened := self._now.opened:
            for k, name in enumerate(opened.selected.dataset.classes):
                add_entry(menu, name, partial(choose, name), k == opened.positive)

    def _try(self, start: Attempt) -> None:
        self._accept_button().setEnabled(False)
        self._verdict.setText(tr("Reading…"))
        self.tasks.cancel()
        job = partial(attempt_reading, self._place, self._request, start)
        self.tasks.run("", job, self._show, scope="window")

    def _accept_button(self) -> QPushButton:
        found = self.findChild(QPushButton, "accept")
        assert found is not None
        return found

    def _show(self, attempt: Attempt) -> None:
        self._now = attempt
        source, selection, opened = attempt.source, attempt.selection, attempt.opened
        table = None if source is None else table_of(source)
        self._accept_button().setEnabled(opened is not None)
        self._verdict.setText(verdict(attempt))
        self._dialect.show_dialect(self._request.dialect, table)
        self._editor.setVisible(selection is not None)
        if source is not None and selection is not None:
            features = opened.selected.dataset.features if opened else ()
            by_column = dict(zip(selection.features, features, strict=False))
            self._editor.show_selection(Shown(source, selection, by_column))
        self._positive.setEnabled(opened is not None)
        self._positive.show_text(opened.selected.dataset.classes[opened.positive] if opened else "")
        self._mark_doubts(attempt)
        self._show_cells(table, selection)
        skipped = skipped_lines(opened.selected) if opened else ""
        self._skipped.setPlainText(skipped)
        self._skipped.setVisible(bool(skipped))
        self._show_points(attempt)

    def _mark_doubts(self, attempt: Attempt) -> None:
        """Outline the controls that answer what the verdict asks."""
        in_doubt = {_CONTROLS.get(option or "") for option in attempt.options_in_doubt}
        for name in set(_CONTROLS.values()):
            control = self.findChild(QWidget, name)
            assert control is not None
            outline = f"#{name} {{ border: 2px solid {theme().ochre}; }}"
            control.setStyleSheet(outline if name in in_doubt else "")

    def _show_points(self, attempt: Attempt) -> None:
        self._plot.clear()
        if not (attempt.opened and attempt.picture):
            return
        dataset, (frame, crowd) = attempt.opened.selected.dataset, attempt.picture
        axes = [(feature.name, feature.levels) for feature in dataset.features[:2]]
        axes.append((dataset.label, dataset.classes))
        across, up = (
            Axis(name, span, tuple(enumerate(levels)) or None)
            for (name, levels), span in zip(axes, (frame[:2], frame[2:4]), strict=False)
        )
        self._plot.set_axes(across, up)
        heights = np.arange(len(dataset.classes), dtype=float) if len(axes) == 2 else None
        draw_crowd(self._plot, "points", crowd, heights)
        symbols = (theme().class_symbol(k, 8, 1.0) for k in range(len(dataset.classes)))
        self._plot.show_legend(Legend(list(map(Entry, dataset.classes, symbols))))

    def _show_cells(self, table: Table | None, selection: Selection | None) -> None:
        t, tints = theme(), {}
        rows = [] if table is None else table.preview(_PREVIEW_ROWS)
        names = [] if table is None else list(table.columns[:_PREVIEW_COLUMNS])
        if selection:
            tints = dict.fromkeys((selection.label, *selection.sizes), t.ochre)
            tints |= dict.fromkeys(selection.features, t.accent)
        self._cells.setRowCount(len(rows))
        self._cells.setColumnCount(len(names))
        self._cells.setHorizontalHeaderLabels(names)
        for r, cells in enumerate(rows):
            for c, (name, text) in enumerate(zip(names, cells, strict=False)):
                item = QTableWidgetItem(text[:60])
                item.setBackground(QColor(t.tint(tints.get(name, t.paper), 0.14)))
                self._cells.setItem(r, c, item)
        self._cells.resizeColumnsToContents()

    def _finish(self, result: int) -> None:
        self.tasks.close()
        if result and self._now.opened:
            self.chosen.emit(self._now.opened)
