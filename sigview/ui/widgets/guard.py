"""Keeps an unexpected error inside Python, since one that escapes into Qt can crash PySide."""

import re
import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QGraphicsItem

Method = TypeVar("Method", bound=Callable[..., Any])

_CALLED_BY_QT = re.compile(r"event|eventFilter|\w+Event|paint|undo|redo")


def guard_event_handlers() -> None:
    """From now on, each of sigview's Qt classes has its handlers guarded as it is defined."""
    for base in (QObject, QUndoCommand, QGraphicsItem):
        _guard_subclasses(base)


def _guard_subclasses(base: type[Any]) -> None:
    def on_subclass(subclass: type[Any], /, **options: Any) -> None:
        super(base, subclass).__init_subclass__(**options)
        if subclass.__module__.startswith("sigview."):
            for name, method in list(vars(subclass).items()):
                if isinstance(method, FunctionType) and _overrides_handler(subclass, name):
                    setattr(subclass, name, _guarded(method))

    base.__init_subclass__ = classmethod(on_subclass)  # type: ignore[assignment]


def _overrides_handler(subclass: type, name: str) -> bool:
    qt_bases = (base for base in subclass.__mro__ if base.__module__.startswith("PySide6."))
    return bool(_CALLED_BY_QT.fullmatch(name)) and any(hasattr(base, name) for base in qt_bases)


def _guarded(method: Method) -> Method:
    """Hand the method's errors to `sys.excepthook`, which shows them and keeps the user's work."""

    @wraps(method)
    def reporting(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False

    return cast(Method, reporting)
