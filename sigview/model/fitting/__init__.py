"""Fits as users see them: in their units, under their names."""
