"""What the column controls show, and how they ask for a change."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from sigview.model.table.dataset import Feature
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source
from sigview.ui.columns.menu_box import add_entry


class Shown(NamedTuple):
    source: Source
    selection: Selection
    features: dict[str, Feature]  # These go by column, and are absent until they are known.


class Choices(NamedTuple):
    shown: Shown
    choose: Callable[[Selection], object]

    @property
    def source(self) -> Source:
        return self.shown.source

    @property
    def selection(self) -> Selection:
        return self.shown.selection

    def offer(
        self, menu: QMenu, text: str, make: Callable[[], Selection], chosen: bool | None = None
    ) -> None:
        """Add an entry that asks for another selection."""
        add_entry(menu, text, lambda: self.choose(make()), chosen)
