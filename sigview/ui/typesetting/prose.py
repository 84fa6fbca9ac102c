"""Paragraphs with formulas and live words, for any painter: the window's, a figure's or a PDF's."""

import re
from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from sigview.model.lessons.markup import LiveWord, Math, Span, live_names, parse
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.formula import NOTHING, Allowance, Formula, typeset
from sigview.ui.typesetting.lines import Line, Run, Text, broken
from sigview.ui.typesetting.mathml import FormulaError
from sigview.ui.typesetting.roles import role_colours

Paragraph = str | tuple[str, str]  # markup, or a lead-in that is set in bold and then markup

# These are in units of the size of the type.
_LEADING = 1.36
_PARAGRAPH_GAP = 0.3
_FORMULA_GAP = 0.14  # the least space above and below a formula
_FORMULA_SIZE = 1.18  # the mathematical font looks small beside the window's

_CONTROL = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")  # no SVG can hold them


class Prose:
    """Nothing in the text is read as HTML, and a formula that cannot be typeset shows as typed.

    Lengths are in the painter's units, and `size` is the height of the type. Set `colours` to
    `role_colours(...)` if the positive class is not the second.
    """

    def __init__(
        self,
        paragraphs: Sequence[Paragraph],
        size: float,
        colour: str | None = None,
        *,
        bold: bool = False,
        words: Mapping[str, str] = NOTHING,
        allowance: Allowance | None = None,
    ) -> None:
        pairs = [("", each) if isinstance(each, str) else each for each in paragraphs]
        self.size, self.colour = max(round(size), 1), colour or theme().ink
        self.colours: Mapping[str, str] = role_colours()
        self.names = live_names(*(text for _, text in pairs))
        self._font, self._lead_font = _font(self.size, bold), _font(self.size, bold=True)
        allowance = allowance or Allowance()
        self._paragraphs = [
            (lead, [_admitted(span, allowance) for span in parse(text)])
            for lead, text in pairs
            if text
        ]
        self._words: dict[str, str] = {}
        self._laid_out: tuple[float, list[Line], float] | None = None
        self.set_words(words)

    def set_words(self, words: Mapping[str, str]) -> bool:
        """Give the live words their texts, by name. Returns whether any of them changed."""
        wanted = {name: words[name] for name in self.names if name in words}
        if changed := wanted != self._words:
            self._words, self._laid_out = wanted, None
        return changed

    @property
    def text(self) -> str:
        """What it says, without the formulas that are typeset."""
        blocks = (runs for paragraph in self._paragraphs for runs, _ in self._blocks(*paragraph))
        return "\n".join("".join(r.text for r in runs if isinstance(r, Text)) for runs in blocks)

    def height(self, width: float) -> float:
        return self._lay_out(width)[1]

    def widest_line(self, width: float) -> float:
        return max((line.width for line in self._lay_out(width)[0]), default=0.0)

    def paint(self, painter: QPainter, left: float, top: float, width: float) -> None:
        painter.save()
        for line in self._lay_out(width)[0]:
            baseline = top + line.baseline
            for x, run in line.runs:
                if isinstance(run, Formula):
                    run.paint(painter, left + x, baseline - run.ascent, colours=self.colours)
                else:
                    painter.setFont(run.font)
                    painter.setPen(QColor(run.colour))
                    painter.drawText(QPointF(left + x, baseline), run.text)
        painter.restore()

    def _lay_out(self, width: float) -> tuple[list[Line], float]:
        if self._laid_out is None or self._laid_out[0] != width:
            lines: list[Line] = []
            y = 0.0
            for paragraph in self._paragraphs:
                y += _PARAGRAPH_GAP * self.size if lines else 0
                for runs, display in self._blocks(*paragraph):
                    for line in broken(runs, max(width, 2 * self.size)):
                        if display:
                            line.runs = [(max(width - line.width, 0) / 2, line.runs[0][1])]
                        y = self._place(line, y, _FORMULA_GAP * (2.5 if display else 1))
                        lines.append(line)
            self._laid_out = width, lines, y
        return self._laid_out[1:]

    def _place(self, line: Line, top: float, gap: float) -> float:
        """Set the line's baseline, and return where the next line begins."""
        formulas = [run for _, run in line.runs if isinstance(run, Formula)]
        above = (_LEADING * self.size + QFontMetricsF(self._font).capHeight()) / 2
        below = _LEADING * self.size - above
        line.baseline = round(top + max([above, *(f.ascent + gap * self.size for f in formulas)]))
        return line.baseline + max([below, *(f.descent + gap * self.size for f in formulas)])

    def _blocks(self, lead: str, spans: list[Span]) -> Iterator[tuple[list[Run], bool]]:
        """A paragraph's runs, divided at line ends and at display formulas, which are flagged."""
        runs: list[Run] = [Text(f"{lead} ", self._lead_font, theme().accent)] if lead else []
        after_display = False
        for span in spans:
            shown = self._shown(span)
            if isinstance(shown, str):
                first, *rest = (shown.lstrip() if after_display else shown).split("\n")
                runs += self._text(first)
                for text in rest:
                    yield runs, False
                    runs = self._text(text)
            elif isinstance(span, Math) and span.display:
                if runs:
                    yield runs, False
                yield [shown], True
                runs, after_display = [], True
                continue
            else:
                runs.append(shown)
            after_display = False
        if runs:
            yield runs, False

    def _text(self, text: str) -> list[Run]:
        return [Text(_CONTROL.sub(" ", text), self._font, self.colour)] if text else []

    def _shown(self, span: Span) -> str | Formula:
        if isinstance(span, str):
            return span
        if isinstance(span, LiveWord):
            return self._words.get(span.name, span.typed)
        size = self.size * _FORMULA_SIZE
        try:
            return typeset(span.latex, size, self.colour, span.display, self._words)
        except FormulaError:
            return span.typed


def _admitted(span: Span, allowance: Allowance) -> Span:
    if isinstance(span, Math) and not allowance.admits(span.latex, span.display):
        return span.typed
    return span


def _font(pixels: int, bold: bool) -> QFont:
    """Without hinting, lines break at the same words on every device."""
    font = QFont(theme().font(bold=bold))
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
