"""What `sigview.figure` returns. Nothing here loads Qt."""

import os
from pathlib import Path

from sigview.files.exports.figure_formats import FIGURE_SUFFIXES
from sigview.files.writing import write_file
from sigview.messages import InputError
from sigview.model.lessons.document import Step
from sigview.ui.export.separate import figure


class Picture:
    """A notebook shows it inline. `png` holds its bytes, and `save` writes it to a file."""

    def __init__(self, step: Step, panel: str | None, size: tuple[int, int] | None) -> None:
        self._subject = step, panel, size
        self.png = figure(*self._subject)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write PNG, SVG or PDF, as the name's ending says."""
        suffix = Path(path).suffix.lower()
        if suffix not in FIGURE_SUFFIXES:
            raise InputError("The figure’s name must end in .png, .svg or .pdf.")
        write_file(Path(path), self.png if suffix == ".png" else figure(*self._subject, suffix))

    def _repr_png_(self) -> bytes:
        return self.png

    def __repr__(self) -> str:
        return "<sigview picture: a notebook shows it, and .save(path) writes it to a file>"
