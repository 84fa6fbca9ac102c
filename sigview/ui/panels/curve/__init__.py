"""`curve`: the sigmoid, the step that it softens, and its relatives."""

from sigview.ui.panels.curve.panel import CurvePanel

__all__ = ["CurvePanel"]
