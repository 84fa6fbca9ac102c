"""Figures, slides and animations."""
