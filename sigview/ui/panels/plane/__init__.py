"""`plane`: the points, the probability field, the Gaussians and the boundaries."""

from sigview.ui.panels.plane.panel import PlanePanel

__all__ = ["PlanePanel"]
