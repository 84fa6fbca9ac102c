"""The coefficients, with their intervals drawn beside them."""

from sigview.ui.panels.coefficients.panel import CoefficientsPanel

__all__ = ["CoefficientsPanel"]
