"""The layouts of the opening window's formulas, which `make formulas` works out in advance.

They spare every launch the import of ziamath, which is slow.
"""

from functools import cache

from msgspec import Struct, json

from sigview.files.assets import ASSETS
from sigview.ui.typesetting.layout import Layout
from sigview.ui.typesetting.math_font import font_file

FILE = ASSETS / "formulas.json"


class Stored(Struct):
    font_bytes: int  # Another version of the font would number its glyphs differently.
    layouts: dict[str, Layout]  # Each is of an inline formula with no text in it.


@cache
def stored_layouts() -> dict[str, Layout]:
    stored = json.decode(FILE.read_bytes(), type=Stored)
    return stored.layouts if stored.font_bytes == font_file().stat().st_size else {}
