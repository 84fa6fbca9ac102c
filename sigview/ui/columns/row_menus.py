"""The menus that choose which rows are used, and which are kept for a test."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from sigview.model.table import offers, reselecting
from sigview.model.table.selection import OPERATORS, Condition, Operator, Selection
from sigview.ui.columns.choices import Choices
from sigview.ui.columns.menu_box import add_entry, add_submenu
from sigview.ui.columns.outcome_menus import toggled
from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, label, named, row

Purpose = Literal["where", "test"]

_SIGNS = {"!=": "≠", "<=": "≤", ">=": "≥"}
_VALUES_LISTED, _COLUMNS_LISTED = 12, 20


def conditions_text(conditions: Sequence[Condition]) -> str:
    return ", ".join(f"{c.column} {_SIGNS.get(c.op, c.op)} {c.value}" for c in conditions)


def fill_rows(parent: QWidget, purpose: Purpose, choices: Choices, menu: QMenu) -> None:
    source, selection = choices.source, choices.selection
    present: tuple[Condition, ...] = getattr(selection, purpose)

    def using(conditions: tuple[Condition, ...]) -> Selection:
        if purpose == "test":
            return replace(selection, test=conditions)
        return reselecting.with_where(source, selection, conditions)

    def offer(menu: QMenu, condition: Condition) -> None:
        make = partial(using, toggled(present, condition))
        choices.offer(menu, conditions_text([condition]), make, condition in present)

    def offer_values(name: str, submenu: QMenu) -> None:
        operators: tuple[Operator, ...] = ("=", "!=")
        for op in operators:
            for value in offers.levels_of(source, selection, name):
                offer(submenu, Condition(name, op, value))
            submenu.addSeparator()

    nothing = tr("All rows") if purpose == "where" else tr("No test rows")
    choices.offer(menu, nothing, partial(using, ()), not present)
    for condition in present:
        offer(menu, condition)
    menu.addSeparator()
    few = [n for n in source.names if 2 <= (source.profile(n).categories or 0) <= _VALUES_LISTED]
    for name in few[:_COLUMNS_LISTED]:
        add_submenu(menu, name, partial(offer_values, name))
    menu.addSeparator()

    def add(condition: Condition) -> None:
        choices.choose(using((*present, condition)))

    add_entry(menu, tr("Another condition…"), lambda: _ask(parent, purpose, source.names, add))


def _ask(
    parent: QWidget, purpose: Purpose, names: Sequence[str], add: Callable[[Condition], None]
) -> None:
    prompt = (
        tr("Use only the rows in which")
        if purpose == "where"
        else tr("Keep out of the fit, and score, the rows in which")
    )
    dialog = dialogs.dialog(parent, "condition", tr("Rows") if purpose == "where" else tr("Test"))
    name = named(QComboBox(), "condition_column", tr("Column"))
    name.addItems(names)
    op = named(QComboBox(), "condition_op", tr("Comparison"))
    op.addItems([_SIGNS.get(each, each) for each in OPERATORS])
    value = named(QLineEdit(), "condition_value", tr("Value"))

    def accept() -> None:
        if text := value.text().strip():
            add(Condition(names[name.currentIndex()], OPERATORS[op.currentIndex()], text))

    dialog.accepted.connect(accept)
    dialog.resize(dialog.minimumSizeHint())
    dialogs.open_with(dialog, column(label(prompt), row(name, op, value), spacing=8), tr("OK"))
    value.setFocus()
