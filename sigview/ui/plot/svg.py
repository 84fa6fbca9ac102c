"""Mends what Qt's SVG writer leaves invalid."""

import re

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FAMILY = re.compile(r'(<[^<>]* font-family=")([^"<>]*)(")')


def valid_svg(content: bytes) -> bytes:
    """Replace the characters that XML forbids, and name fonts in a way that any viewer reads."""
    text = _FORBIDDEN.sub("\ufffd", content.decode(errors="replace"))
    return _FAMILY.sub(lambda found: found[1] + _families(found[2]) + found[3], text).encode()


def _families(name: str) -> str:
    """The name of macOS's system font begins with a dot, and no other program can ask for it."""
    own = "system-ui, 'Helvetica Neue'" if name.startswith(".") else "'" + name.strip("'") + "'"
    return f"{own}, sans-serif"
