"""From LaTeX to MathML that is safe to lay out."""

import html
import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from sigview.model.lessons.markup import LIVE_WORD, MAX_FORMULA_LENGTH

MAX_WORK = 4_000  # for one formula; it allows fractions to be nested eight deep

_FIRST_PLACEHOLDER = 0xE000  # private-use characters stand for live words during the conversion
# Qt draws text, and whatever else the mathematical font lacks, such as Chinese.
_TEXT = re.compile(r"<(mtext)([^>]*)>(.*?)</mtext>|<(mi)([^>]*)>([\u2e80-\uffff])</mi>", re.DOTALL)
_MACRO = re.compile(r"\\(?:newcommand|newenvironment|def)(?![A-Za-z])")  # can expand without end
_LENGTHS = ("width", "height", "depth", "minsize", "maxsize", "mathsize", "linethickness")
_MODEST_LENGTH = re.compile(r"[+-]?\d{0,2}(\.\d*)?\s*(e[mx]|p[txc]|m[mu]|cm|in|%)?|[a-z]+space")
_ROWS = {"mrow", "mtd", "mpadded", "mphantom", "menclose", "msqrt", "mfenced"}


class FormulaError(ValueError):
    """The formula is not valid LaTeX, or is past a limit. It is then shown as typed."""


class MathML(NamedTuple):
    """A formula in which each piece of text is an empty slot, numbered in the order of `texts`."""

    xml: str
    texts: tuple[str, ...]  # these may hold live words
    work: int


@lru_cache(maxsize=512)
def converted(latex: str, display: bool) -> MathML:
    from ziamath.tex import tex2mml  # slow to load, and a lone plane does not need it

    if len(latex) > MAX_FORMULA_LENGTH or _MACRO.search(latex):
        raise FormulaError(latex)
    live: dict[int, str] = {}
    texts: list[str] = []

    def placeholder(word: re.Match[str]) -> str:
        live[code := _FIRST_PLACEHOLDER + len(live)] = word[0]
        return chr(code)

    def slot(element: re.Match[str]) -> str:
        _, attributes, text = (group for group in element.groups() if group is not None)
        texts.append(html.unescape(text).replace("\xa0", " ").translate(live))
        return f'<mspace{attributes} slot="{len(texts) - 1}"/>'

    try:
        xml = _TEXT.sub(slot, tex2mml(LIVE_WORD.sub(placeholder, latex), inline=not display))
        xml = re.sub(' xmlns="[^"]*"', "", xml, count=1)
        root = ElementTree.fromstring(xml)
        work = _work(root)
    except Exception as error:  # the converter has no common error class
        raise FormulaError(latex) from error
    lengths = (element.get(name, "") for element in root.iter() for name in _LENGTHS)
    if work > MAX_WORK or not all(map(_MODEST_LENGTH.fullmatch, lengths)):
        raise FormulaError(latex)
    return MathML(xml, tuple(texts), work)


def _work(element: ElementTree.Element) -> int:
    """How many boxes ziamath will make. It lays out a row twice, so nesting doubles the count."""
    repeats = 2 if element.tag in _ROWS else 1
    return 1 + len(element.text or "") // 4 + repeats * sum(map(_work, element))
