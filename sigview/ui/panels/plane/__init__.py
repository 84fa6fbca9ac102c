"""`plane`: the points, the probability field, the classes' densities and the models."""

from sigview.ui.panels.plane.panel import PlanePanel

__all__ = ["PlanePanel"]
