"""Panels, arranged into views."""
