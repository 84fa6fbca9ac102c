"""The window. Gestures become edits, the store keeps the scene, and panels draw its results."""

from sigview.messages import InputError

INSTALL_ADVICE = (
    "On Debian or Ubuntu, install Qt's system libraries with: sudo apt-get install libegl1 libgl1 "
    "libglib2.0-0 libxkbcommon0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)

try:
    # This also imports PySide6 before pyqtgraph, which would choose PyQt6 where both exist.
    from sigview.ui.widgets.guard import guard_event_handlers
except ImportError as error:
    raise InputError(f"Qt cannot be loaded: {{error}}. {INSTALL_ADVICE}", error=error) from None

guard_event_handlers()
