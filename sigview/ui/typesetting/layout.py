"""Where each glyph of a formula goes. This is the one place that reads ziamath's boxes.

Lengths are in ems, from the left end of the baseline, with y downwards. A layout therefore
serves every size and both themes.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple
from xml.etree import ElementTree

from msgspec import Struct

from sigview.ui.typesetting.mathml import FormulaError

_SIZE = 24  # in pixels, at which ziamath works
_ZIAMATH_EM = 1.333  # its em is this many times the size of the type
_RELATIONS = set("=≈<>≤≥∝≡→⟶⇒⟹⟺")
_OPENERS = _RELATIONS | set("([,")  # A minus after one of these is a sign.
_SPACES = {"∂": "0", "∇": "0", "×": "mediummathspace"}  # on each side
_LARGEST = 400  # ems in either direction


class Mark(NamedTuple):
    """A glyph of the font, a slot for text, or a rule, frame, ellipse or strike."""

    kind: str
    colour: str  # as the author named it; empty for that of the text around
    x: float
    y: float
    width: float  # for a glyph or a slot, the size of its type
    height: float = 0.0
    number: int = 0  # of the glyph or the slot


class Layout(Struct, frozen=True, eq=False):
    marks: tuple[Mark, ...]
    width: float
    ascent: float
    descent: float
    relation: float | None  # where the first equals sign, or the like, begins


@lru_cache(maxsize=512)
def laid_out(xml: str, slot_widths: tuple[float, ...]) -> Layout:
    import ziamath

    root = ElementTree.fromstring(xml)
    root.set("mathcolor", "")
    for element in root.iterfind(".//*[@slot]"):
        width = slot_widths[int(element.attrib["slot"])]
        for name, ems in (("width", width), ("height", 0.74), ("depth", 0.14)):
            element.set(name, f"{ems / _ZIAMATH_EM}em")
    _space_as_tex_does(root)
    try:
        node: Any = ziamath.Math(root, size=_SIZE).node
    except Exception as error:  # the typesetter has no common error class
        raise FormulaError(xml) from error
    left, right, bottom, top = (length / _SIZE for length in node.bbox)
    left = min(left, 0)
    if not (0 < right - left < _LARGEST and 0 < top - bottom < _LARGEST):
        raise FormulaError(xml)
    relation = _relation(node)
    return Layout(
        tuple(_marks(node, -left, 0.0)),
        right - left,
        top,
        -bottom,
        None if relation is None else relation - left,
    )


def _space_as_tex_does(root: ElementTree.Element) -> None:
    if (first := root.find("mrow/*")) is not None and first.text in _RELATIONS:
        first.set("form", "infix")  # It continues the line above, so it keeps its spacing.
    for element in root.iter():
        if space := _SPACES.get(element.text or ""):
            element.attrib |= {"lspace": space, "rspace": space}
        elif element.get("notation") == "updiagonalstrike":
            element.tag = "mrow"  # An enclosure would be made too tall, so we draw the strike.
        for before, sign in pairwise(element):
            if sign.text == "−" and before.text in _OPENERS:
                sign.attrib |= {"lspace": "0", "rspace": "0"}


def _relation(node: Any) -> float | None:
    row = node.nodes[0]
    for (x, _), child in zip(row.nodexy, row.nodes, strict=True):
        if child.mtag == "mo" and child.string in _RELATIONS:
            return float(x + child.nodexy[0][0]) / _SIZE
    return None


def _marks(node: Any, x: float, y: float) -> list[Mark]:
    if getattr(node, "phantom", False) or node.mtag == "mphantom":
        return []
    colour = node.style.mathcolor
    match type(node).__name__:
        case "Glyph":
            return _glyphs(node.glyph, colour, x, y, node.size / _SIZE)
        case "HLine":
            return [Mark("rule", colour, x, y, node.length / _SIZE, node.lw / _SIZE)]
        case "VLine":
            return [Mark("rule", colour, x, y, node.lw / _SIZE, node.height / _SIZE)]
        case "Box" | "Ellipse" | "Diagonal" as shape:
            kind = {"Box": "frame", "Ellipse": "ellipse", "Diagonal": "strike"}[shape]
            height = node.height / _SIZE
            return [Mark(kind, colour, x, y - height, node.width / _SIZE, height)]
        case "Mspace" if slot := node.element.get("slot"):
            return [Mark("slot", colour, x, y, node.glyphsize / _SIZE, number=int(slot))]
        case "Mspace" if node.style.mathbackground != "none":  # made by \rule
            height = node.height / _SIZE
            return [Mark("rule", colour, x, y - height, node.width / _SIZE, height)]
    marks = []
    for (dx, dy), child in zip(node.nodexy, node.nodes, strict=False):
        marks += _marks(child, x + dx / _SIZE, y + dy / _SIZE)
    if node.mtag == "mrow" and node.element.get("notation"):
        left, right, bottom, top = (length / _SIZE for length in node.bbox)
        marks.append(Mark("strike", colour, x + left, y - bottom, right - left, bottom - top))
    return marks


def _glyphs(glyph: Any, colour: str, x: float, y: float, size: float) -> list[Mark]:
    """A tall bracket or a wide brace is assembled from several glyphs."""
    if not hasattr(glyph, "offsets"):
        return [Mark("glyph", colour, x, y, size, number=glyph.index)]
    unit = size / glyph.font.info.layout.unitsperem
    dx, dy = (0.0, -unit) if glyph.vert else (unit, 0.0)
    return [
        Mark("glyph", colour, x + dx * offset, y + dy * offset, size, number=part.index)
        for part, offset in zip(glyph.glyphs, glyph.offsets, strict=True)
    ]
