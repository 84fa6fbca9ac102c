"""A widget that shows prose, and scrolls if it is given too little height."""

import math
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from sigview.ui.style.theme import theme
from sigview.ui.typesetting.formula import NOTHING
from sigview.ui.typesetting.prose import Paragraph, Prose


class NoteView(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self._words = NOTHING
        self.prose = Prose((), 1)

    def set_paragraphs(self, *paragraphs: Paragraph, size: float | None = None) -> None:
        """Empty texts are left out. The size is in pixels, and is by default the window's."""
        colours = self.prose.colours
        self.prose = Prose(paragraphs, size or theme().px(13), words=self._words)
        self.prose.colours = colours
        self.verticalScrollBar().setValue(0)
        self._refresh()

    def set_words(self, words: Mapping[str, str], colours: Mapping[str, str] | None = None) -> None:
        """Give the live words their texts. It is cheap enough for every frame of a drag."""
        self._words = words
        recoloured = colours is not None and colours != self.prose.colours
        self.prose.colours = colours or self.prose.colours
        if self.prose.set_words(words) or recoloured:
            self._refresh()

    def height_needed(self) -> int:
        return math.ceil(self.prose.height(self.viewport().width())) + 2

    def _refresh(self) -> None:
        bar, room = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(self.height_needed() - room, 0))
        bar.setPageStep(room)
        bar.setSingleStep(self.prose.size)
        self.setAccessibleName(self.prose.text)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            top = -self.verticalScrollBar().value()
            self.prose.paint(painter, 0, top, self.viewport().width())
