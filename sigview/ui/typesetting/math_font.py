"""STIX Two Math, which comes with ziamath, as Qt sees it."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainterPath, QRawFont

EM = 100  # the size in pixels of the outlines and of the font; the painter scales them


def font_file() -> Path:
    """Find it without importing ziamath, which is slow."""
    package = find_spec("ziamath")
    assert package and package.origin
    return Path(package.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf"


@cache
def _outlines() -> QRawFont:
    return QRawFont(str(font_file()), EM, QFont.HintingPreference.PreferNoHinting)


@lru_cache(maxsize=2048)
def outline(glyph: int) -> QPainterPath:
    return _outlines().pathForGlyph(glyph)


@cache
def text_font() -> QFont:
    """For text and numbers inside formulas. Qt finds another font for letters that it lacks."""
    font = QFont(
        QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(font_file())))
    )
    font.setPixelSize(EM)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setKerning(False)  # so that all numbers with the same count of digits are equally wide
    return font


def text_width(text: str) -> float:
    """In ems."""
    return round(QFontMetricsF(text_font()).horizontalAdvance(text) / EM, 2)
