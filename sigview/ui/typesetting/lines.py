"""Breaking text and formulas into lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtGui import QFont, QFontMetricsF

from sigview.ui.typesetting.formula import Formula

_LONGEST_WORD = 200  # letters that are measured at once, when a word must be broken


class Text(NamedTuple):
    text: str
    font: QFont
    colour: str

    @property
    def width(self) -> float:
        return QFontMetricsF(self.font).horizontalAdvance(self.text)


Run = Text | Formula


@dataclass
class Line:
    runs: list[tuple[float, Run]] = field(default_factory=list)  # each with where it begins
    width: float = 0.0
    baseline: float = 0.0

    def add(self, run: Run) -> None:
        """Neighbouring words become one run, so that a PDF can be searched for a phrase."""
        left, last = self.runs[-1] if self.runs else (0.0, None)
        if isinstance(run, Text) and isinstance(last, Text) and run.font is last.font:
            self.runs[-1] = left, last._replace(text=last.text + run.text)
        else:
            self.runs.append((self.width, run))
        self.width += run.width


def broken(runs: Sequence[Run], room: float) -> list[Line]:
    """Fill each line with as many words as fit. A formula too wide for any line is shrunk."""
    lines = [Line()]
    for word in _words(runs):
        last = word[-1]
        trimmed = last._replace(text=last.text.rstrip()) if isinstance(last, Text) else last
        width = sum(run.width for run in word[:-1]) + trimmed.width
        if lines[-1].runs and lines[-1].width + width > room:
            lines.append(Line())
        if width <= room:
            for run in word:
                lines[-1].add(run)
            continue
        for piece in (piece for run in word for piece in _pieces(run, room)):
            if lines[-1].runs and lines[-1].width + piece.width > room:
                lines.append(Line())
            lines[-1].add(piece)
    return lines


def _words(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """The stretches between Unicode's places to break a line. A formula counts as a letter."""
    texts = [run.text if isinstance(run, Text) else "x" for run in runs]
    # Qt counts a character beyond U+FFFF as two, so an ideograph stands in for each.
    whole = re.sub("[^\0-\uffff]", "一", "".join(texts))
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, whole)
    end = finder.toNextBoundary()
    word: list[Run] = []
    start = 0
    for run, text in zip(runs, texts, strict=True):
        cuts = [0]
        while 0 <= end <= start + len(text):
            cuts.append(end - start)
            end = finder.toNextBoundary()
        for a, b in pairwise(cuts):
            yield [*word, run._replace(text=text[a:b]) if isinstance(run, Text) else run]
            word = []
        if rest := text[cuts[-1] :]:
            word.append(run._replace(text=rest) if isinstance(run, Text) else run)
        start += len(text)


def _pieces(run: Run, room: float) -> Iterator[Run]:
    if isinstance(run, Formula):
        yield replace(run, size=run.size * min(1.0, 0.96 * room / run.width))
        return
    text = run.text
    while text:
        piece = run._replace(text=text[:_LONGEST_WORD])
        while len(piece.text) > 1 and (width := piece.width) > room:
            piece = piece._replace(text=text[: max(1, int(len(piece.text) * room / width))])
        yield piece
        text = text[len(piece.text) :]
