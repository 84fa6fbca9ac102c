"""Draw a view or a panel to a PNG, SVG or PDF file. No display is needed."""

import argparse
import re
import sys
from pathlib import Path

from msgspec.structs import replace

from sigview.cli import window
from sigview.cli.fit import reading_notes, table_notes, with_remedy
from sigview.files.exports.figure_formats import FIGURE_SUFFIXES, LONGEST_SIDE, SHORTEST_SIDE
from sigview.files.opening import origin_of
from sigview.files.tables import AmbiguousError
from sigview.messages import InputError
from sigview.model.document import PANELS, Document, Step

_PANEL_NAMES = list(dict.fromkeys(name for names in PANELS.values() for name in names))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    window.add_arguments(parser)
    parser.add_argument(
        "--step", metavar="N", type=int, default=1, help="of a lesson or document, from 1"
    )
    parser.add_argument(
        "--panel", metavar="NAME", choices=_PANEL_NAMES, help=", ".join(_PANEL_NAMES)
    )
    parser.add_argument(
        "--size", metavar="WxH", type=_size, help="in pixels; 1280x720, or 800x600 for a panel"
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, required=True, help=".png, .svg or .pdf"
    )


def run(arguments: argparse.Namespace) -> int:
    suffix = arguments.output.suffix.lower()
    if suffix not in FIGURE_SUFFIXES:
        raise InputError("The figure’s name must end in .png, .svg or .pdf.")
    try:
        step = _chosen_step(window.document_of(arguments), arguments)
    except AmbiguousError as error:
        raise with_remedy(error) from None
    if origin := origin_of(step.scene):
        notes = table_notes(origin.table, origin.selection, origin.found)
        for note in (*reading_notes(origin.table, arguments), *notes):
            print(note, file=sys.stderr)
    from sigview.ui.launch import application

    application(offscreen=True)
    from PySide6.QtCore import QSize

    from sigview.ui.documents.saving import write_file
    from sigview.ui.export.render import render

    size = arguments.size or ((800, 600) if arguments.panel else (1280, 720))
    write_file(arguments.output, render(step, QSize(*size), suffix, arguments.lang or "en"))
    return 0


def _chosen_step(document: Document, arguments: argparse.Namespace) -> Step:
    if not 1 <= arguments.step <= len(document.steps):
        raise InputError(
            "There is no step {step}. The steps run from 1 to {count}.",
            step=arguments.step,
            count=len(document.steps),
        )
    step: Step = document.steps[arguments.step - 1]
    if arguments.panel:
        views = [arguments.view] if arguments.view else [step.view, *PANELS]
        view = next((view for view in views if arguments.panel in PANELS[view]), views[0])
        return replace(step, view=view, panels=(arguments.panel,))
    return replace(step, view=arguments.view, panels=()) if arguments.view else step


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×X](\d{1,5})", text)
    width, height = map(int, match.groups()) if match else (0, 0)
    short, long = sorted((width, height))
    if short < SHORTEST_SIDE or long > min(LONGEST_SIDE, 10 * short):
        raise argparse.ArgumentTypeError(
            f"use WxH, such as 1280x720: each from {SHORTEST_SIDE} to {LONGEST_SIDE}, "
            "and within 10 times the other"
        )
    return width, height
