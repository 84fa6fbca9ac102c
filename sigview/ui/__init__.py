"""The window. Gestures become edits, the store keeps the scene, and panels draw its results."""

import PySide6.QtCore  # noqa: F401  (first, or pyqtgraph would choose PyQt6 where both exist)
