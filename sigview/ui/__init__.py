"""The window. Gestures become edits, the store keeps the scene, and panels draw its results."""

# This also imports PySide6 before pyqtgraph, which would choose PyQt6 where both exist.
from sigview.ui.widgets.guard import guard_event_handlers

guard_event_handlers()
