"""Draw a view or a panel, a deck of slides or an animation. No display is needed."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from sigview.cli import options, window
from sigview.cli.output import say, warn, with_flag
from sigview.files.documents.loading import table_names
from sigview.files.exports import figure_formats as formats
from sigview.files.writing import protect_tables, write_file
from sigview.messages import InputError
from sigview.model.fitting.description import row_notes
from sigview.model.lessons.document import Document
from sigview.model.lessons.pages import Page, page_at, pages_of, reframed
from sigview.model.state.view_state import PANEL_NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    window.add_scene_arguments(parser)
    picture = parser.add_argument_group("the picture")
    add = picture.add_argument
    add("-o", "--output", metavar="OUT", type=Path, required=True, help=".png, .svg, .pdf or .gif")
    add("--step", metavar="N[.R]", type=_step, help="step N from 1, at its last reveal or at R")
    add("--panel", metavar="NAME", choices=PANEL_NAMES, help=", ".join(PANEL_NAMES))
    add("--size", metavar="WxH", type=_size, help="in pixels; 1280x720, or 800x600 for a panel")
    kind = picture.add_mutually_exclusive_group().add_argument
    kind("--slides", action="store_true", help="the steps with their words, as a deck")
    kind("--animate", choices=("training", "lesson"), help="the training run, or the steps")
    add("--answers", action="store_true", help="add the answers to the slides or the lesson")
    add("--reveals", action="store_true", help="give every reveal a slide of its own")
    add("--progress", action="store_true", help="print the share that is done, from 0 to 1")


def run(arguments: argparse.Namespace) -> int:
    suffix = arguments.output.suffix.lower()
    _check_kind(arguments, suffix)
    document, _, opened = options.found_of(arguments)
    if opened is not None:
        warn([*map(with_flag, opened.notes), *row_notes(opened.selected)])
    protect_tables(arguments.output, table_names(document))
    steps = tuple(reframed(step, arguments.view, arguments.panel) for step in document.steps)
    document = replace(document, steps=steps)
    pages = _pages(document, arguments, suffix)

    def progress(share: float) -> None:
        if arguments.progress:
            say([f"{share:.3f}"])

    write_file(arguments.output, _painted(document, pages, arguments, progress))
    return 0


def _has_words(arguments: argparse.Namespace) -> bool:
    return bool(arguments.slides or arguments.animate == "lesson")


def _check_kind(arguments: argparse.Namespace, suffix: str) -> None:
    if arguments.animate and suffix != ".gif":
        raise InputError("An animation’s name must end in .gif.")
    if not arguments.animate and suffix not in formats.FIGURE_SUFFIXES:
        raise InputError(
            "The figure’s name must end in .png, .svg or .pdf. A .gif needs --animate."
        )
    if (arguments.answers or arguments.reveals) and not _has_words(arguments):
        raise InputError("--answers and --reveals go with --slides or --animate lesson.")


def _pages(document: Document, arguments: argparse.Namespace, suffix: str) -> list[Page]:
    number, reveal = arguments.step or (1, None)
    chosen = page_at(document, number, reveal)
    if not _has_words(arguments):
        return [chosen]
    holds_many = suffix in (".pdf", ".gif")
    if reveal is None and holds_many:
        pages = pages_of(document, arguments.answers, arguments.reveals or suffix == ".gif")
        return [page for page in pages if not arguments.step or page.number == number]
    if not arguments.step and len(document.steps) > 1:
        raise InputError("A deck’s name must end in .pdf. For one slide, give --step.")
    return [chosen._replace(answered=arguments.answers)]


def _painted(
    document: Document,
    pages: list[Page],
    arguments: argparse.Namespace,
    progress: Callable[[float], None],
) -> bytes:
    from sigview.ui.launch import application

    application(offscreen=True)
    from PySide6.QtCore import QSize

    from sigview.ui.export import figures, slides
    from sigview.ui.export.stage import use_plain_look

    use_plain_look(arguments.lang or "en", presenting=_has_words(arguments))
    size, suffix = QSize(*arguments.size or _usual_size(arguments)), arguments.output.suffix.lower()
    if arguments.slides:
        return slides.render(document, pages, size, suffix, progress)
    if not arguments.animate:
        return figures.render(pages[0].still, size, suffix)
    from sigview.ui.export import animations

    if arguments.animate == "training":
        return animations.of_training(pages[0].still, size, progress)
    return animations.of_lesson(document, pages, size, progress)


def _usual_size(arguments: argparse.Namespace) -> formats.Size:
    alone = arguments.panel and not _has_words(arguments)
    return formats.PANEL_SIZE if alone else formats.VIEW_SIZE


def _step(text: str) -> tuple[int, int | None]:
    if not (match := re.fullmatch(r"(-?\d{1,9})(?:\.(\d{1,9}))?", text)):
        raise argparse.ArgumentTypeError("use a step's number such as 2, or 2.3 for a reveal")
    return int(match[1]), int(match[2]) if match[2] else None


def _size(text: str) -> formats.Size:
    if not (match := re.fullmatch(r"(\d{1,9})[x×X](\d{1,9})", text)):
        raise argparse.ArgumentTypeError("use WxH, such as 1280x720")
    size = int(match[1]), int(match[2])
    try:
        formats.check_size(size)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return size
