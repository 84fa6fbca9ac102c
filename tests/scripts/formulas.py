"""Store the layouts of the opening window's formulas: `make formulas`."""

import os

from msgspec import json

import sigview
from sigview.ui.panel_parts.caption import Caption
from sigview.ui.typesetting.layout import laid_out
from sigview.ui.typesetting.math_font import font_file
from sigview.ui.typesetting.mathml import converted
from sigview.ui.typesetting.stored import FILE, Stored


def content_for(window) -> bytes:
    formulas = sorted({caption.latex for caption in window.findChildren(Caption)} - {""})
    layouts = {latex: laid_out(converted(latex, False).xml, ()) for latex in formulas}
    return json.encode(Stored(font_file().stat().st_size, layouts)) + b"\n"


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    window = sigview.show(block=False)
    window.wait_until_current()
    FILE.write_bytes(content_for(window))
    window.close_without_asking()


if __name__ == "__main__":
    main()
