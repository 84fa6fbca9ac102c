"""Formulas, and prose with formulas in it."""
