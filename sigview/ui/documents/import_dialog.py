"""The import dialog: how a table is read, which columns are used, and what comes of it."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QPlainTextEdit,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from sigview.files.opening import Opened, Request
from sigview.files.tables import Dialect, Selection, Table
from sigview.ui.controls.fields import combo
from sigview.ui.documents.import_preview import Attempt, attempt_reading, skipped_lines, verdict
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.points import draw_crowd
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.legend import Legend
from sigview.ui.plot.plot import Plot
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, holder, label, named, row

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 30, 200
_ENCODINGS = (
    "utf-8", "utf-16", "cp1252", "cp1258", "gb18030", "big5", "cp1250", "cp1251", "cp1253",
    "cp1254", "cp1255", "cp1256", "cp874", "shift_jis", "cp949", "mac_roman",
)  # fmt: skip


class ImportDialog(QDialog):
    chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        source: Path | str,
        request: Request,
        opened: Opened | None,
    ) -> None:
        super().__init__(parent)
        self.setObjectName("import_dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        name = source.name if isinstance(source, Path) else tr("pasted cells")
        self.setWindowTitle(tr("Import {name}", name=name))
        self._source = source
        self._request = request._replace(dialect=opened.dialect) if opened else request
        self._now = Attempt(opened.table, opened.selection) if opened else Attempt()
        self.tasks = Tasks(self)

        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._boxes: dict[str, QComboBox] = {}
        self._form.addRow(label(tr("Columns"), "heading"))
        self._add("label", tr("Label"), self._columns_changed)
        self._add("positive", tr("Positive"), self._positive_changed)
        self._add("feature_1", tr("Feature 1"), self._columns_changed)
        self._add("feature_2", tr("Feature 2"), self._columns_changed)
        self._form.addRow(label(tr("Reading"), "heading"))
        for option, title in (
            ("sheet", tr("Sheet")),
            ("separator", tr("Separator")),
            ("decimal", tr("Decimal mark")),
            ("header", tr("Header")),
            ("encoding", tr("Encoding")),
        ):
            self._add(option, title, self._dialect_changed)
        self._verdict = named(label(wrap=True), "import_verdict", tr("Result"))
        self._verdict.setProperty("role", "verdict")
        self._cells = named(QTableWidget(), "import_preview", tr("Preview of the table"))
        self._cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._cells.setTabKeyNavigation(False)
        self._cells.verticalHeader().hide()
        self._cells.verticalHeader().setDefaultSectionSize(theme().px(21))
        self._plot = named(Plot(store), "import_scatter", tr("Preview of the points"))
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._skipped = named(QPlainTextEdit(readOnly=True), "import_skipped", tr("Skipped rows"))
        self._skipped.setMaximumHeight(theme().px(64))
        form = holder(column(self._form, None))
        form.setFixedWidth(theme().px(300))
        previews = column(self._cells, self._plot, self._skipped, spacing=8)
        previews.setStretch(0, 4)
        previews.setStretch(1, 5)
        self.resize(theme().px(900), theme().px(590))
        dialogs.open_with(
            self, column(self._verdict, row(form, previews, spacing=14), spacing=8), tr("Open")
        )
        self.finished.connect(self._finish)
        self._show(self._now)
        self._try(self._now.table, self._now.selection)

    def _add(self, name: str, title: str, changed: Any) -> None:
        self._boxes[name] = combo(f"import_{name}", title)
        self._boxes[name].currentIndexChanged.connect(lambda _: changed())
        self._form.addRow(title, self._boxes[name])

    def _value(self, name: str) -> Any:
        return self._boxes[name].currentData()

    def _dialect_changed(self) -> None:
        dialect = Dialect(**{field.name: self._value(field.name) for field in fields(Dialect)})
        self._request = Request(dialect=dialect)
        self._try(None, None)

    def _columns_changed(self) -> None:
        table, target = self._now.table, self._value("label")
        features = [self._value("feature_1"), self._value("feature_2")]
        kept = tuple(dict.fromkeys(f for f in features if f not in (None, target)))
        if table and target is not None:
            self._request = self._request._replace(x=(), label=table.columns[target])
            self._try(table, Selection(kept, target) if kept else None)

    def _positive_changed(self) -> None:
        self._request = self._request._replace(positive=self._value("positive"))
        self._try(self._now.table, self._now.selection)

    def _try(self, table: Table | None, selection: Selection | None) -> None:
        self._accept_button().setEnabled(False)
        self._verdict.setText(tr("Reading…"))
        self.tasks.cancel()
        self.tasks.run(
            "", partial(attempt_reading, self._source, self._request, table, selection), self._show
        )

    def _accept_button(self) -> QPushButton:
        found = self.findChild(QPushButton, "accept")
        assert found is not None
        return found

    def _show(self, attempt: Attempt) -> None:
        self._now = attempt
        self._accept_button().setEnabled(attempt.scene is not None)
        self._verdict.setText(verdict(attempt))
        self._show_dialect(attempt.table)
        self._show_columns(attempt)
        self._show_cells(attempt)
        skipped = skipped_lines(attempt.opened.found) if attempt.opened else ""
        self._skipped.setPlainText(skipped)
        self._skipped.setVisible(bool(skipped))
        self._plot.clear()
        if (scene := attempt.scene) and attempt.picture:
            frame, crowd = attempt.picture
            across, up = (*scene.data.features, "")[:2]
            self._plot.set_axes(Axis(across, frame[:2]), Axis(up, frame[2:4]))
            draw_crowd(self._plot, "points", scene, crowd)
            self._plot.show_legend(Legend(wording.class_entries(scene)))

    def _fill(
        self, name: str, options: Sequence[tuple[Any, str]], chosen: Any, shown: bool = True
    ) -> None:
        box = self._boxes[name]
        with QSignalBlocker(box):
            box.clear()
            for value, text in options:
                box.addItem(text, value)
            box.setCurrentIndex(
                next((i for i, (value, _) in enumerate(options) if value == chosen), -1)
            )
        self._form.setRowVisible(box, shown)

    def _show_dialect(self, table: Table | None) -> None:
        sheets, found = (table.sheets, table.dialect) if table else ((), Dialect())
        names: dict[str, dict[Any, str]] = {
            "sheet": {sheet: sheet for sheet in sheets},
            "separator": {
                ",": tr("comma"),
                ";": tr("semicolon"),
                "\t": tr("tab"),
                " ": tr("spaces"),
                "|": "|",
            },
            "decimal": {".": tr("point (0.5)"), ",": tr("comma (0,5)")},
            "header": {True: tr("names the columns"), False: tr("none")},
            "encoding": {name: name for name in _ENCODINGS},
        }
        applies = {
            "sheet": bool(sheets),
            "separator": not sheets,
            "encoding": not sheets and isinstance(self._source, Path),
        }
        for name, options in names.items():
            given, used = getattr(self._request.dialect, name), getattr(found, name)
            automatic = tr("automatic")
            if given is None and used is not None:
                automatic = tr("automatic: {value}", value=options.get(used, used))
            listed = {None: automatic, **options}
            listed.setdefault(given, given)
            self._fill(name, list(listed.items()), given, applies.get(name, True))

    def _show_columns(self, attempt: Attempt) -> None:
        columns = list(enumerate(attempt.table.columns if attempt.table else ()))
        chosen, scene = attempt.selection, attempt.scene
        first, second = (*(chosen.features if chosen else ()), None, None)[:2]
        self._fill("label", columns, chosen and chosen.label)
        self._fill("feature_1", columns, first)
        self._fill("feature_2", [(None, tr("none")), *columns], second)
        classes = scene.classes if scene else ()
        self._fill(
            "positive", [(name, name) for name in classes], scene and classes[scene.positive]
        )

    def _show_cells(self, attempt: Attempt) -> None:
        t, table, chosen = theme(), attempt.table, attempt.selection
        rows = table.preview(_PREVIEW_ROWS) if table else []
        names = list(table.columns[:_PREVIEW_COLUMNS]) if table else []
        tints = {chosen.label: t.ochre} | dict.fromkeys(chosen.features, t.accent) if chosen else {}
        self._cells.setRowCount(len(rows))
        self._cells.setColumnCount(len(names))
        self._cells.setHorizontalHeaderLabels(names)
        for r, cells in enumerate(rows):
            for c, text in enumerate(cells[:_PREVIEW_COLUMNS]):
                item = QTableWidgetItem(text[:60])
                item.setBackground(QColor(t.tint(tints.get(c, t.paper), 0.14)))
                self._cells.setItem(r, c, item)
        self._cells.resizeColumnsToContents()

    def _finish(self, result: int) -> None:
        self.tasks.close()
        if result and self._now.scene:
            self.chosen.emit(self._now.scene)
