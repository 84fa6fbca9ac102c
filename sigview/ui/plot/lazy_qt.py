"""Nearly halves the time that importing pyqtgraph takes.

PySide builds each of Qt's classes when it is first named. pyqtgraph names them all, to copy them
into modules of its own. Here those modules fetch a class when asked, and the copying finds nothing.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import ModuleType

from PySide6 import QtCore, QtGui, QtWidgets

_MODULES = {"QtCore": QtCore, "QtGui": QtGui, "QtWidgets": QtWidgets}


@contextmanager
def lazy_qt_classes() -> Iterator[None]:
    listings = {real: real.__dir__ for real in _MODULES.values()}
    for name, real in _MODULES.items():
        stand_in = ModuleType(f"pyqtgraph.Qt.{name}")
        vars(stand_in)["__getattr__"] = partial(getattr, real)
        sys.modules.setdefault(stand_in.__name__, stand_in)
        vars(real)["__dir__"] = list
    try:
        yield
    finally:
        for real, listing in listings.items():
            vars(real)["__dir__"] = listing
