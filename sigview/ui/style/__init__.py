"""Colours, fonts, icons, language and the way numbers are written."""
