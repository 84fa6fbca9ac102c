"""A small plot for each feature, with the others held at the probe."""

from sigview.ui.panels.effects.panel import EffectsPanel

__all__ = ["EffectsPanel"]
