"""The import dialog's fields for how a table is written down."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QMenu, QWidget

from sigview.files.tables import Dialect, Table
from sigview.ui.columns.menu_box import MenuBox, add_entry
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import label

_ENCODINGS = (
    "utf-8", "utf-16", "cp1252", "cp1258", "gb18030", "big5", "cp1250", "cp1251", "cp1253",
    "cp1254", "cp1255", "cp1256", "cp874", "shift_jis", "cp949", "mac_roman",
)  # fmt: skip


class DialectFields(QWidget):
    chosen = Signal(object)

    def __init__(self, title_width: int, is_file: bool) -> None:
        super().__init__()
        self._is_file = is_file
        self._asked = Dialect()
        self._options: dict[str, dict[Any, str]] = {}
        self._boxes: dict[str, MenuBox] = {}
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setHorizontalSpacing(4)
        self._form.setVerticalSpacing(3)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, text in (
            ("sheet", tr("Sheet")),
            ("separator", tr("Separator")),
            ("decimal", tr("Decimal mark")),
            ("header", tr("Header")),
            ("encoding", tr("Encoding")),
        ):
            self._boxes[name] = MenuBox(f"import_{name}", text, partial(self._fill, name))
            title = label(text, wrap=True)
            title.setFixedWidth(theme().px(title_width))
            self._form.addRow(title, self._boxes[name])

    def show_dialect(self, asked: Dialect, table: Table | None) -> None:
        sheets, found = ((), Dialect()) if table is None else (table.sheets, table.dialect)
        self._asked = asked
        self._options = {
            "sheet": {sheet: sheet for sheet in sheets},
            "separator": {
                ",": tr("comma"),
                ";": tr("semicolon"),
                "\t": tr("tab"),
                " ": tr("spaces"),
                "|": "|",
            },
            "decimal": {".": tr("point (0.5)"), ",": tr("comma (0,5)")},
            "header": {True: tr("present"), False: tr("none")},
            "encoding": {name: name for name in _ENCODINGS},
        }
        applies = {
            "sheet": bool(sheets),
            "separator": not sheets,
            "encoding": not sheets and self._is_file,
        }
        for name, options in self._options.items():
            given, used = getattr(asked, name), getattr(found, name)
            if given is not None:
                text = options.get(given, given)
            elif used is not None:
                text = tr("automatic: {value}", value=options.get(used, used))
            else:
                text = tr("automatic")
            self._boxes[name].show_text(text)
            self._form.setRowVisible(self._boxes[name], applies.get(name, True))

    def _fill(self, name: str, menu: QMenu) -> None:
        for value, text in {None: tr("automatic"), **self._options[name]}.items():
            dialect = replace(self._asked, **{name: value})
            add_entry(menu, text, partial(self.chosen.emit, dialect), dialect == self._asked)
