"""Explore why the sigmoid is the natural function for classification.

Other commands: `sigview fit`, `sigview render` and `sigview lessons`; each has its own --help.
"""

import argparse
import signal
import sys
from pathlib import Path

from sigview.cli.fit import add_table_arguments, dialect_of
from sigview.files.documents.lessons import read_lesson
from sigview.files.opening import Request, load
from sigview.files.tables import AmbiguousError
from sigview.messages import LANGUAGES, InputError
from sigview.model.document import PANELS, Document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a table or a .sigview document"
    )
    parser.add_argument("--lesson", metavar="ID", help="one that `sigview lessons` lists")
    parser.add_argument("--view", metavar="NAME", choices=PANELS, help=", ".join(PANELS))
    parser.add_argument("--lang", choices=LANGUAGES)
    add_table_arguments(parser)


def request_of(arguments: argparse.Namespace) -> Request:
    return Request(arguments.x, arguments.label, arguments.positive, dialect_of(arguments))


def document_of(arguments: argparse.Namespace) -> Document:
    if arguments.file and arguments.lesson:
        raise InputError("Give a file or a lesson, not both.")
    if arguments.file:
        return load(arguments.file, request_of(arguments))
    if arguments.x or arguments.label:
        raise InputError("Columns were named, but no file.")
    return read_lesson(arguments.lesson) if arguments.lesson else Document()


def run(arguments: argparse.Namespace) -> int:
    try:
        document, path = document_of(arguments), arguments.file
    except AmbiguousError:  # the window will ask
        document, path = Document(), None
    from sigview.ui import launch

    window = launch.new_window(document, path, arguments.lang)
    from sigview.ui import error_reporting

    if arguments.view:
        window.central.show_view(arguments.view)
    if arguments.file and not path:
        window.session.opener.ask(arguments.file, request_of(arguments))
    error_reporting.offer_recovery(window)
    sys.excepthook = error_reporting.report_error
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never see Ctrl+C
    return launch.application().exec()
