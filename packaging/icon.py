"""The icon, in the formats of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader


def write_icon(svg: Path, target: Path) -> str:
    """Draw the icon large. Pillow makes the smaller sizes that the target's suffix calls for."""
    reader = QImageReader(str(svg))
    reader.setScaledSize(QSize(1024, 1024))
    Image.fromqimage(reader.read()).save(target)
    return str(target)
