"""The list of a table's columns, in which features are ticked in and out."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem

from sigview.model.table import offers, reselecting
from sigview.model.table.reselecting import Effect
from sigview.ui.columns.choices import Choices
from sigview.ui.columns.menu_box import add_submenu, pop_up
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import named, plain_tip

_ROW_HEIGHT, _KIND_WIDTH = 21, 50
_ROWS_SHOWN = 11
_PAIRS_LISTED, _LEVELS_LISTED = 15, 8
_KIND = 1  # This is the place of the cell that says 123 or abc.


class FeatureList(QTreeWidget):
    def __init__(self, choices: Callable[[], Choices]) -> None:
        super().__init__()
        named(self, "columns", tr("Features"))
        self._choices = choices
        self._effects: list[Effect] = []
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # Long names often differ at the end.
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(_KIND, theme().px(_KIND_WIDTH))

    def refresh(self) -> None:
        source, selection, features = self._choices().shown
        effects: list[Effect] = [(name,) for name in offers.listed_columns(source, selection)]
        effects += [effect for effect in selection.effects if len(effect) > 1]
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(effects):
                self.takeTopLevelItem(len(effects))
            self._effects = effects
            for place, effect in enumerate(effects):
                item = self.topLevelItem(place) or self._new_item()
                text = " × ".join(features[n].name if n in features else n for n in effect)
                item.setText(0, " ".join(text.split()))
                item.setToolTip(0, plain_tip(" × ".join(effect)))
                ticked = effect in selection.effects
                item.setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
                kind = "abc ▾" if offers.is_category(source, selection, effect[0]) else "123 ▾"
                item.setText(_KIND, kind if len(effect) == 1 else "")
        self.setFixedHeight(min(len(effects), _ROWS_SHOWN) * theme().px(_ROW_HEIGHT))

    def _new_item(self) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        item.setSizeHint(0, QSize(0, theme().px(_ROW_HEIGHT)))
        item.setForeground(_KIND, QColor(theme().muted))
        item.setTextAlignment(_KIND, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setToolTip(_KIND, tr("A number or a category"))
        return item

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The whole name is the check box, and not only its little square."""
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            self.setCurrentIndex(index.siblingAtColumn(0))
            wants_menu = index.column() == _KIND or event.button() == Qt.MouseButton.RightButton
            (self._open_menu if wants_menu else self._toggle)(index.row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place = self.currentIndex().row()
        if place >= 0 and event.key() == Qt.Key.Key_Space:
            self._toggle(place)
        elif place >= 0 and event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Menu):
            self._open_menu(place)
        else:
            super().keyPressEvent(event)

    def _toggle(self, place: int) -> None:
        choices, effect = self._choices(), self._effects[place]
        if effect in choices.selection.effects:
            choices.choose(reselecting.without_effect(choices.selection, effect))
        else:
            choices.choose(reselecting.with_effect(choices.source, choices.selection, effect))

    def _open_menu(self, place: int) -> None:
        if len(effect := self._effects[place]) == 1:
            cell = self.visualRect(self.model().index(place, _KIND))
            fill = partial(_fill_column, self._choices(), effect[0])
            pop_up(self.viewport(), QPoint(cell.left(), cell.bottom()), fill)


def _fill_column(choices: Choices, name: str, menu: QMenu) -> None:
    source, selection, features = choices.shown
    choices.offer(menu, tr("Only this column"), partial(reselecting.with_only, selection, [name]))
    menu.addSeparator()
    category = offers.is_category(source, selection, name)
    if source.profile(name).numeric or source.column(name).as_numbers().filled.any():
        make = partial(reselecting.as_number, source, selection, name)
        choices.offer(menu, tr("A number"), make, not category)
    levels, feature = offers.levels_of(source, selection, name), features.get(name)
    reference = feature.levels[feature.reference] if feature and feature.levels else None

    def offer_levels(menu: QMenu, word: Callable[[str], str] = str) -> None:
        for level in levels:
            make = partial(reselecting.as_category, source, selection, name, level)
            choices.offer(menu, word(level), make, level == reference)

    if 1 < len(levels) <= _LEVELS_LISTED:
        offer_levels(menu, lambda level: tr("A category, with reference {level}", level=level))
    elif levels and (category or source.profile(name).can_be_factor):
        add_submenu(menu, tr("A category, with reference"), offer_levels)


def fill_interactions(choices: Choices, menu: QMenu) -> None:
    """Offer pairs of the features in use or, with fewer than two, of any columns."""
    source, selection = choices.source, choices.selection
    names = list(selection.features)
    names = names if len(names) > 1 else offers.listed_columns(source, selection)
    present = {frozenset(effect) for effect in selection.effects}

    def offer(menu: QMenu, pairs: list[Effect]) -> None:
        for pair in pairs:
            if chosen := frozenset(pair) in present:
                make = partial(reselecting.without_effect, selection, pair)
            else:
                make = partial(reselecting.with_effect, source, selection, pair)
            choices.offer(menu, " × ".join(pair), make, chosen)

    def offer_partners(name: str, submenu: QMenu) -> None:
        offer(submenu, [(name, other) for other in names if other != name])

    if len(names) * (len(names) - 1) <= 2 * _PAIRS_LISTED:
        offer(menu, list(combinations(names, 2)))
    else:
        for name in names:
            add_submenu(menu, f"{name} ×", partial(offer_partners, name))
