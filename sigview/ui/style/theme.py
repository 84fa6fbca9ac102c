"""Every colour, size and pen."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPalette
from PySide6.QtWidgets import QApplication

from sigview.files.assets import ASSETS
from sigview.messages import printable

SHAPES = (
    "circle",
    "triangle",
    "square",
    "diamond",
    "down",
    "plus",
    "cross",
    "star",
    "left",
    "right",
)
DASHED, DOTTED, DASH_DOT = (3.2, 2.0), (1.0, 1.6), (4.5, 1.5, 1.0, 1.5)
LONG_DASHED, DASH_DOT_DOT = (7.0, 2.2), (4.5, 1.4, 1.0, 1.4, 1.0, 1.4)
STAGE_SCALE = 4 / 3  # Presenting has this scale on a screen that is 720 pixels high.


class Pen(NamedTuple):
    colour: str
    width: float = 2.0
    dashes: tuple[float, ...] = ()
    opacity: float = 1.0


class Symbol(NamedTuple):
    shape: str
    size: float
    fill: str | None
    edge: str | None = None
    opacity: float = 1.0
    edge_width: float = 0.7


@dataclass(frozen=True)
class Theme:
    dark: bool
    paper: str  # This lies behind plots.
    desk: str  # This lies behind controls and between panels.
    ink: str
    muted: str
    rule: str
    grid: str
    accent: str  # It marks the logistic model, and whatever is active.
    teal: str
    ochre: str
    red: str
    notice: str
    classes: tuple[str, ...]  # The first six are Okabe and Ito's colour-blind-safe set, adapted.
    scale: float = 1.0  # It multiplies all text, markers and lines.
    presenting: bool = False
    zoom: float = 1.0  # This part of the scale is the presenter's own choice.

    @property
    def boldness(self) -> float:
        """Lines are this much thicker, on top of the scale."""
        return 1.2 if self.presenting else 1.0

    @property
    def prose_px(self) -> int:
        """A lesson's words are this many pixels high."""
        return self.px(18 if self.presenting else 14)

    def text_px(self, size: float) -> int:
        """Give a text's height in pixels. Presenting has no small print."""
        return self.px(max(size, 12 / max(self.zoom, 1)) if self.presenting else size)

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def text_width(self, text: str, size: float = 12, bold: bool = False) -> float:
        return _text_width(text, self.text_px(size), bold)

    def elided(self, text: str, room: float, size: float = 12, bold: bool = False) -> str:
        """Make a text fit to be painted on one line of this width."""
        text = text if text.isprintable() else printable(text)
        if self.text_width(text, size, bold) <= room:
            return text
        return self.metrics(size, bold).elidedText(text, Qt.TextElideMode.ElideRight, room)

    def metrics(self, size: float = 12, bold: bool = False) -> QFontMetricsF:
        return _metrics(self.text_px(size), bold)

    def font(self, size: float = 12, bold: bool = False) -> QFont:
        return _font(self.text_px(size), bold)

    def class_symbol(self, k: int, size: float = 7.5, opacity: float = 0.88) -> Symbol:
        return Symbol(SHAPES[k], size, self.classes[k], self.paper, opacity)

    def model_pen(self, model: str, strongest: bool = False) -> Pen:
        """A model keeps its colour and dashes everywhere. A picture's subject is the thickest."""
        colour, dashes = {
            "logistic": (self.accent, ()),
            "bayes": (self.ink, DASHED),
            "lda": (self.teal, DOTTED),
            "qda": (self.ochre, DASH_DOT),
            "line": (self.red, LONG_DASHED),
            "probit": (self.teal, DASHED),
            "cloglog": (self.ochre, DASH_DOT_DOT),
        }["logistic" if model == "logit" else model]
        return Pen(colour, 3.0 if strongest else 1.8, dashes)

    def optimiser_pen(self, optimiser: str) -> Pen:
        return {
            "descent": Pen(self.accent, 2.4),
            "sgd": Pen(self.ochre, 1.3),
            "newton": Pen(self.teal, 2.0),
        }[optimiser]

    @property
    def curve_pen(self) -> Pen:
        return Pen(self.accent, 2.6)

    @property
    def guide_pen(self) -> Pen:
        return Pen(self.muted, 1.0, (4.0, 4.0))

    @property
    def marker(self) -> Symbol:
        """This is the probe, wherever it shows."""
        return Symbol("sight", 13, self.paper, self.ink, edge_width=1.6)

    @property
    def highlight(self) -> Symbol:
        """This ring goes around the picked point."""
        return Symbol("circle", 18, None, self.ink, edge_width=2.0)

    def tint(self, colour: str, share: float, onto: str | None = None) -> str:
        """Thin a colour with the paper's, or with another."""
        return _mixed(onto or self.paper, colour, share)

    @property
    def field_strength(self) -> float:
        return 0.22 if self.dark else 0.17


LIGHT = Theme(
    dark=False, paper="#ffffff", desk="#f1f1ee", ink="#1f2430", muted="#606775", rule="#d3d5d8",
    grid="#141f2430", accent="#6a3fd0", teal="#00857c", ochre="#946500", notice="#fff6dc",
    red="#c62839",
    classes=("#0072b2", "#dd6400", "#009e73", "#c9609b", "#b39500",
             "#3aa9e0", "#882255", "#4b3f9e", "#6b7d1e", "#6f6f6f"),
)  # fmt: skip
DARK = Theme(
    dark=True, paper="#181b22", desk="#23272f", ink="#e9ebf0", muted="#a3aab8", rule="#414754",
    grid="#14ffffff", accent="#b69cff", teal="#4fd1c5", ochre="#e3b341", notice="#3d3620",
    red="#ff7b86",
    classes=("#4aa8ec", "#ff9440", "#2fc79b", "#e88fc1", "#e6d84a",
             "#a5dcf7", "#e0607a", "#8f86e8", "#a7bb55", "#b0b0b0"),
)  # fmt: skip

_CHINESE_FONTS = ["Microsoft YaHei UI", "Noto Sans CJK SC"]

_current = LIGHT


def theme() -> Theme:
    return _current


@lru_cache(maxsize=256)
def _mixed(one: str, other: str, share: float) -> str:
    start, end = QColor(one), QColor(other)
    parts = ((start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue()))
    return QColor(*(round(a + share * (b - a)) for a, b in parts)).name()


@lru_cache
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(QFontInfo(QApplication.font()).family())
    font.setPixelSize(max(pixels, 1))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


@lru_cache
def _metrics(pixels: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(pixels, bold))


@lru_cache(maxsize=1024)
def _text_width(text: str, pixels: int, bold: bool) -> float:
    return _metrics(pixels, bold).horizontalAdvance(printable(text))


def set_theme(dark: bool, scale: float = 1.0, presenting: bool = False, zoom: float = 1.0) -> None:
    """Widgets read the theme as they are made, so rebuild them afterwards."""
    global _current
    _current = replace(
        DARK if dark else LIGHT, scale=scale * zoom, presenting=presenting, zoom=zoom
    )
    _prefer_chinese_fonts()


def _prefer_chinese_fonts() -> None:
    """Qt may otherwise write Chinese in a Japanese font, whose characters have other shapes."""
    asked = QApplication.font()  # Its family may be an alias, such as Sans Serif.
    found = QFontInfo(asked).family()
    for family in (asked.family(), found):
        QFont.insertSubstitutions(family, [found, *_CHINESE_FONTS])


def palette() -> QPalette:
    t, role = _current, QPalette.ColorRole
    colours = QPalette(QColor(t.paper), QColor(t.desk))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), t.ink),
        ((role.Base, role.ToolTipBase, role.HighlightedText), t.paper),
        ((role.Highlight, role.Accent, role.Link), t.accent),
        ((role.AlternateBase,), t.desk),
        ((role.PlaceholderText,), t.muted),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(t.tint(t.muted, 0.6)))
    return colours


def style_sheet() -> str:
    t = _current
    values = vars(t) | {
        "wash": t.tint(t.accent, 0.16),
        "faint": t.tint(t.muted, 0.6),
        "marks": (ASSETS / "style").as_posix(),
        **{f"px{size}": f"{t.px(size)}px" for size in range(1, 25)},
        "prose": f"{t.prose_px}px",
    }
    return (ASSETS / "style" / "window.qss").read_text("utf-8") % values
