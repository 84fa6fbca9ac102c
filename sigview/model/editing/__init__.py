"""Edits, each of which takes a scene and returns another."""
