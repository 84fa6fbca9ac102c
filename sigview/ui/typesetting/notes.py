"""A lesson's text, with its formulas typeset. Nothing in it is read as HTML."""

import math
import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from sigview.ui.style.theme import theme
from sigview.ui.typesetting.formula import Formula, typeset

# As in Pandoc, so that "$5 and $10" is no formula.
FORMULA = re.compile(r"\$(?=\S)([^$\n]{1,400}?)(?<=\S)\$(?!\d)")
_SIZE = 13


class NoteView(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.document().setDocumentMargin(1)
        self.document().setUndoRedoEnabled(False)

    def set_paragraphs(self, *paragraphs: tuple[str, str]) -> None:
        """Each is a lead-in, which is set in bold, and a text. Empty texts are left out."""
        t = theme()
        self.clear()
        cursor = QTextCursor(self.document())
        plain, bold, block = QTextCharFormat(), QTextCharFormat(), QTextBlockFormat()
        plain.setFont(t.font(_SIZE))
        bold.setFont(t.font(_SIZE, bold=True))
        bold.setForeground(QColor(t.accent))
        block.setLineHeight(
            t.px(_SIZE * 1.42), QTextBlockFormat.LineHeightTypes.MinimumHeight.value
        )
        block.setBottomMargin(t.px(3))
        cursor.setBlockFormat(block)
        for lead, text in paragraphs:
            if not text:
                continue
            if cursor.position():
                cursor.insertBlock()
            cursor.insertText(f"{lead} " if lead else "", bold)
            for place, part in enumerate(FORMULA.split(text)):
                formula = _typeset(part) if place % 2 else None
                if formula:
                    self._insert(cursor, formula, plain)
                else:
                    cursor.insertText(f"${part}$" if place % 2 else part, plain)
        self.setAccessibleName(" ".join(text for _, text in paragraphs))

    def height_needed(self) -> int:
        self.document().setTextWidth(self.viewport().width())
        return math.ceil(self.document().size().height()) + 4

    def _insert(self, cursor: QTextCursor, formula: Formula, style: QTextCharFormat) -> None:
        """Qt centres an image on the text's x-height, so pad it until the baselines meet."""
        axis = QFontMetricsF(style.font()).xHeight() / 2
        half = math.ceil(max(formula.ascent - axis, formula.descent + axis))
        width, ratio = math.ceil(formula.width), self.devicePixelRatioF()
        image = QImage(
            round(width * ratio), round(2 * half * ratio), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            formula.paint(painter, 0, half + axis - formula.ascent)
        name = f"formula:{cursor.position()}"
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        inline = QTextImageFormat()
        inline.setFont(style.font())
        inline.setName(name)
        inline.setWidth(width)
        inline.setHeight(2 * half)
        inline.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(inline)
        cursor.insertText("\u2060", style)  # keeps a following comma on the same line


def _typeset(latex: str) -> Formula | None:
    try:
        formula = typeset(latex, theme().px(_SIZE + 2.5), theme().ink)
    except Exception:  # the typesetter has no common error class; a bad formula shows as typed
        return None
    return formula if 0 < formula.width < 4000 and 0 < formula.height < 1000 else None
