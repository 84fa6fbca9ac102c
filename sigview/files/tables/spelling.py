"""How numbers, missing values and literal text are spelled in a cell.

The patterns mean the same to Python's `re` and to polars.
"""

import re
from functools import lru_cache

from sigview.model.table.labels import fold

INVISIBLE = "\0\u200b\u200e\u200f\ufeff"
# Characters that stand for a plainer one, or for nothing.
PLAIN = {
    **dict(zip("０１２３４５６７８９．，＋－％ｅＥ", "0123456789.,+-%eE", strict=True)),
    **dict.fromkeys("−–‐‑", "-"),
    **dict.fromkeys("\u00a0\u2009\u202f", " "),
    "’": "'",
    **dict.fromkeys("$€£¥￥₫₹\u200b\u200e\u200f\ufeff", ""),
}
_TO_PLAIN = str.maketrans(PLAIN)


def _number(point: str, group: str) -> str:
    # A grouped number never starts with 0, so 0,435 is never 435. India writes 12,34,567.
    grouped = f"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{2}})*(?:[{group} '][0-9]{{3}})+"
    digits = f"(?:[0-9]+|{grouped})(?:[{point}][0-9]*)?|[{point}][0-9]+"
    return f"^[+-]?(?:{digits})(?:[eE][+-]?[0-9]+)?(?: ?%)?$"


NUMBER = {".": _number(".", ","), ",": _number(",", ".")}  # by decimal mark
EITHER_WAY = "^[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}(?: ?%)?$"  # 1.234: about one, or over a thousand?
ACCOUNTANTS_MINUS = r"^(?:\((.+)\)|(.+)-)$"  # (7) or 7-
_ANY_NUMBER = re.compile("|".join(NUMBER.values()))

UNIT = (
    r"°.?|\w{1,4}/\w{1,3}[²³]?|[kcmµμ][gm][²³23]?|[mµμ]s|m[lL]|[kM]?Hz"
    r"|k?Pa|mmHg|bpm|ppm|lbs?|ft|sec|hrs?|yrs?|years|USD|EUR|VND"
)

# Such as #DIV/0!, #¿NOMBRE? and #N/A, in any of a spreadsheet's languages.
SPREADSHEET_ERROR = "#(?:[¡¿]?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я/0_.]+[!?]|[A-ZА-Я]/[A-ZА-Я]|NV)"
# "None" is not here: it is an ordinary name for a class. A lone " is a ditto mark.
MISSING = (
    r'|na|n/a|[nk]\.a\.|nan|<(na|missing|undefined)>|null|\\n|[?."〃]|[-–—]+|#{3,}|err:\d+'
    f"|{SPREADSHEET_ERROR}"
)
_MISSING = re.compile(MISSING, re.I)


@lru_cache(maxsize=4096)
def is_number(cell: str) -> bool:
    """With either decimal mark."""
    text = re.sub(ACCOUNTANTS_MINUS, r"-\1\2", cell.translate(_TO_PLAIN).strip())
    return _ANY_NUMBER.match(text) is not None


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(fold(cell)) is not None


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_missing(cell)


def marked_as_text(text: str) -> str:
    """Put a spreadsheet's apostrophe before text that would be taken for something else."""
    formula = text.startswith(("=", "+", "-", "@")) and not re.fullmatch(r"-[\d.]+", text)
    return f"'{text}" if formula or text.startswith(("'", "#")) or is_missing(text) else text


def unmarked(cell: str) -> str:
    """Undo `marked_as_text`, but leave a 'quoted' word alone."""
    quoted = re.fullmatch(r"'[^'=+\-@#].*'", cell)
    return cell if quoted or cell == "'" else cell.removeprefix("'")
