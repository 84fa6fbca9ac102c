"""The script that a bundle's programs run."""

from sigview.__main__ import run

run()
