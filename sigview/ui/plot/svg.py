"""Mends what Qt's SVG writer leaves invalid."""

import re

from sigview.ui.style.theme import printable

_FAMILY = re.compile(r'(<[^<>]* font-family=")([^"<>]*)(")')


def valid_svg(content: bytes) -> bytes:
    """Replace the characters that XML forbids, and name fonts in a way that any viewer reads."""
    lines = content.decode(errors="replace").split("\n")
    text = "\n".join(map(printable, lines))
    return _FAMILY.sub(lambda found: found[1] + _families(found[2]) + found[3], text).encode()


def _families(name: str) -> str:
    """The name of macOS's system font begins with a dot, and no other program can ask for it."""
    own = "system-ui, 'Helvetica Neue'" if name.startswith(".") else "'" + name.strip("'") + "'"
    return f"{own}, sans-serif"
