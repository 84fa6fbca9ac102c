"""Paragraphs and tables, laid out for a terminal or for a notebook."""

import html
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sigview.messages import printable

_LINE_WIDTH = 88


class TextTable(NamedTuple):
    title: str
    header: Sequence[str]  # Its first cell stands over the rows' names.
    rows: Sequence[Sequence[str]]


Block = list[str] | TextTable  # A list is a paragraph, with each sentence on a line of its own.


class PlainText(str):
    """Text that a Python prompt shows as it would be printed."""

    def __repr__(self) -> str:
        return str(self)


def as_text(blocks: Sequence[Block]) -> PlainText:
    return PlainText("\n\n".join("\n".join(_lines(block)) for block in blocks))


def as_html(blocks: Sequence[Block]) -> str:
    # These classes keep a notebook from reading the dollar signs in names as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(map(_html, blocks))}</div>'


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, list):
        for sentence in block:
            yield from _wrapped(printable(sentence))
        return
    if block.title:
        yield printable(block.title)
    rows = [[*map(printable, row)] for row in (block.header, *block.rows) if row]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        padded = [_padding(cell, n) + cell for cell, n in zip(cells, widths[1:], strict=True)]
        yield "  ".join([name + _padding(name, widths[0]), *padded]).rstrip()


def _wrapped(sentence: str) -> Iterator[str]:
    line, *words = sentence.split(" ")
    for word in words:
        if _width(line) + _width(word) >= _LINE_WIDTH:
            yield line
            line = " "
        line += f" {word}"
    yield line


def _padding(text: str, width: int) -> str:
    return " " * (width - _width(text))


def _width(text: str) -> int:
    """On a terminal, a Chinese character takes two places and a combining accent none."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _html(block: Block) -> str:
    def tagged(tag: str, *texts: str) -> str:
        return "".join(f"<{tag}>{html.escape(printable(text))}</{tag}>" for text in texts)

    if isinstance(block, list):
        return f"<p>{'<br>'.join(tagged('span', sentence) for sentence in block)}</p>"
    rows = (f"<tr>{tagged('th', name)}{tagged('td', *cells)}</tr>" for name, *cells in block.rows)
    head = f"<thead><tr>{tagged('th', *block.header)}</tr></thead>"
    return f"{tagged('p', block.title)}<table>{head}<tbody>{''.join(rows)}</tbody></table>"
