r"""The markup of a lesson's texts: `$formula$`, `$$display formula$$` and `{{live_word}}`.

A backslash makes the next `$`, `{` or `\` an ordinary character. Nothing else is special.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

MAX_CHARACTERS = 20_000  # of one text that are shown; the document keeps them all
MAX_FORMULAS = 100  # of one text that are typeset; the rest show as typed
MAX_FORMULA_LENGTH = 1_000

LIVE_WORD = re.compile(r"\{\{([A-Za-z]\w{0,40}(?:\[[^{}\n]{1,100}\])?)\}\}")


def _inline_formula(longest: int) -> str:
    """Pandoc's rule, by which "$5 and $10" is no formula."""
    return rf"\$(?=\S)([^$\n]{{1,{longest}}}?)(?<=\S)\$(?!\d)"


_TOKEN = re.compile(
    rf"\\([$\\{{])|\$\$([^$]{{1,{MAX_FORMULA_LENGTH}}})\$\$"
    rf"|{_inline_formula(MAX_FORMULA_LENGTH)}|{LIVE_WORD.pattern}"
)
_FORMAT_1_FORMULA = re.compile(_inline_formula(400))


@dataclass(frozen=True)
class Math:
    """A formula in LaTeX, which may hold live words. A display formula has a line to itself."""

    latex: str
    display: bool = False

    @property
    def typed(self) -> str:
        return f"$${self.latex}$$" if self.display else f"${self.latex}$"


@dataclass(frozen=True)
class LiveWord:
    """The name of one of the scene's numbers."""

    name: str

    @property
    def typed(self) -> str:
        return f"{{{{{self.name}}}}}"


Span = str | Math | LiveWord


def parse(text: str) -> list[Span]:
    """The spans of a text in order, with plain text as strings."""
    if len(text) > MAX_CHARACTERS:
        text = text[:MAX_CHARACTERS] + "…"
    spans: list[Span] = []
    formulas = 0
    for span in _tokens(text):
        if isinstance(span, Math) and (formulas := formulas + 1) > MAX_FORMULAS:
            span = span.typed
        if isinstance(span, str) and spans and isinstance(spans[-1], str):
            spans[-1] += span
        elif span:
            spans.append(span)
    return spans


def _tokens(text: str) -> Iterator[Span]:
    end = 0
    for found in _TOKEN.finditer(text):
        yield text[end : found.start()]
        escaped, display, inline, name = found.groups()
        yield escaped or (LiveWord(name) if name else Math(display or inline, bool(display)))
        end = found.end()
    yield text[end:]


def live_names(*texts: str) -> frozenset[str]:
    """The names of the numbers that these texts quote, in formulas too."""
    names = set()
    for span in (span for text in texts if "{{" in text for span in parse(text)):
        if isinstance(span, LiveWord):
            names.add(span.name)
        elif isinstance(span, Math):
            names.update(LIVE_WORD.findall(span.latex))
    return frozenset(names)


def escaped(text: str) -> str:
    """Markup that shows this text letter for letter."""
    return re.sub(r"[$\\{]", r"\\\g<0>", text)


def from_format_1(text: str) -> str:
    """Markup that shows what this text showed in format 1, which knew only `$formula$`.

    A text that means the same in both is returned as it is, and so keeps its translation.
    """
    parts = _FORMAT_1_FORMULA.split(text)
    old = [Math(part) if place % 2 else part for place, part in enumerate(parts) if part]
    if old == [span for span in _tokens(text) if span] and not LIVE_WORD.search(text):
        return text
    return "".join(
        # LaTeX ignores the space that stops doubled braces from being a live word.
        Math(LIVE_WORD.sub(r"{{\1 }}", span.latex)).typed
        if isinstance(span, Math)
        else escaped(span)
        for span in old
    )
