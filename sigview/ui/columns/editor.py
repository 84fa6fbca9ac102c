"""The controls for a selection, as the side bar and the import dialog both show them."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QMenu, QToolButton, QWidget

from sigview.messages import InputError
from sigview.model.table import offers, reselecting
from sigview.model.table.choosing import all_features
from sigview.model.table.request import parse_missing
from sigview.model.table.selection import Selection
from sigview.ui.columns import outcome_menus
from sigview.ui.columns.choices import Choices, Shown
from sigview.ui.columns.feature_list import FeatureList, fill_interactions
from sigview.ui.columns.menu_box import MenuBox, pop_up
from sigview.ui.columns.row_menus import conditions_text, fill_rows
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import label, named, row


class ColumnEditor(QWidget):
    """It shows a choice at once, and its owner shows it again once it is known what came of it."""

    chosen = Signal(object)

    def __init__(self, title_width: int) -> None:
        super().__init__()
        named(self, "column_editor", tr("Columns"))
        self._shown: Shown | None = None
        self._title_width = theme().px(title_width)
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.setHorizontalSpacing(4)
        self.form.setVerticalSpacing(3)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

        self._label = self._add_box(
            "label_column", tr("Label"), tr("The column to predict"), outcome_menus.fill_label
        )
        self._classes = self._add_box(
            "against_rest", tr("Classes"), tr("The classes to fit"), outcome_menus.fill_classes
        )
        self._list = FeatureList(self._choices)
        self.form.addRow(self._list)
        self._all = named(QCheckBox(tr("All columns")), "all_columns", tr("Use every column"))
        self._all.clicked.connect(self._choose_all)
        self._interact = named(QToolButton(), "add_interaction", tr("Add an interaction"))
        self._interact.setText("+ a × b")
        self._interact.setToolTip(tr("Add an interaction"))
        self._interact.clicked.connect(self._offer_interactions)
        self._below_list = row(self._all, None, self._interact)
        self._below_list.setContentsMargins(theme().px(3), 0, 0, 0)
        self.form.addRow(self._below_list)
        self._counts = self._add_box(
            "counts", tr("Counts"), tr("The cases that a row stands for"), outcome_menus.fill_counts
        )
        self._where = self._add_box(
            "where", tr("Rows"), tr("The rows to use"), partial(fill_rows, self, "where")
        )
        self._test = self._add_box(
            "test", tr("Test"), tr("The rows to score, not fit"), partial(fill_rows, self, "test")
        )
        tip = tr("Codes that mean no value, such as 999, or age=999 for one column")
        self._missing = named(QLineEdit(placeholderText=tr("no code")), "missing", tip)
        self._missing.setToolTip(tip)
        self._missing.editingFinished.connect(self._choose_missing)
        self.form.addRow(self.title(tr("Missing")), self._missing)

    def title(self, text: str) -> QWidget:
        made = label(text, wrap=True)
        made.setFixedWidth(self._title_width)
        return made

    def _add_box(
        self, name: str, title: str, description: str, fill: Callable[[Choices, QMenu], None]
    ) -> MenuBox:
        box = MenuBox(name, description, lambda menu: fill(self._choices(), menu))
        self.form.addRow(self.title(title), box)
        return box

    def show_selection(self, shown: Shown) -> None:
        self._shown = shown
        source, selection, _ = shown
        self._label.show_text(selection.label)
        self._classes.show_text(outcome_menus.classes_text(selection))
        self.form.setRowVisible(self._classes, outcome_menus.has_many_classes(self._choices()))
        self._list.refresh()
        self._all.setChecked(set(all_features(source, selection)) <= set(selection.features))
        self.form.setRowVisible(self._below_list, len(offers.listed_columns(source, selection)) > 1)
        self._counts.show_text(outcome_menus.counts_text(selection))
        self._where.show_text(conditions_text(selection.where) or tr("all"))
        self._test.show_text(conditions_text(selection.test) or tr("none"))
        self._missing.setText("; ".join(selection.missing))

    def release(self) -> None:
        """Let go of the table, which may be large."""
        self._shown = None

    def _choices(self) -> Choices:
        assert self._shown is not None
        return Choices(self._shown, partial(self._choose, self._shown))

    def _choose(self, offered_for: Shown, selection: Selection) -> None:
        # A menu may stay open while the page turns, and is then about another table or model.
        if self._shown is None or self._shown[:2] != offered_for[:2]:
            return
        self.show_selection(self._shown._replace(selection=selection))
        if selection != offered_for.selection:
            self.chosen.emit(selection)

    def _choose_all(self, on: bool) -> None:
        choices = self._choices()
        change = reselecting.with_all if on else reselecting.with_best_two
        choices.choose(change(choices.source, choices.selection))

    def _offer_interactions(self) -> None:
        fill = partial(fill_interactions, self._choices())
        pop_up(self._interact, self._interact.rect().bottomLeft(), fill)

    def _choose_missing(self) -> None:
        if self._shown is None or not self._missing.isModified():
            return
        self._missing.setModified(False)
        choices = self._choices()
        texts = filter(str.strip, re.split(r";|,\s|,(?=-)", self._missing.text()))
        try:
            codes = tuple(parse_missing(choices.source.names, text.strip()) for text in texts)
        except InputError as error:
            self.show_selection(choices.shown)
            dialogs.tell(self.window(), say(error.message))
        else:
            choices.choose(replace(choices.selection, missing=codes))
