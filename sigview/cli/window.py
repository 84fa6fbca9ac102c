"""Explore why the sigmoid is the natural function for classification.

Other commands: `sigview fit`, `sigview render` and `sigview lessons`; each has its own --help.
"""

import argparse
import signal
import sys
from pathlib import Path

from sigview.cli import options
from sigview.files.documents.loading import Found
from sigview.files.documents.storage import is_document
from sigview.messages import LANGUAGES, InputError
from sigview.model.lessons.document import Document
from sigview.model.state.views import VIEW_LAYERS
from sigview.model.table.notes import OptionError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scene_arguments(parser)
    parser.add_argument(
        "--desktop", action="store_true", help="explain a bad FILE in the window, not the terminal"
    )


def add_scene_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that say what to show, which `render` has too."""
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a table or a .sigview document"
    )
    parser.add_argument("--lesson", metavar="ID", help="one that `sigview lessons` lists")
    parser.add_argument("--view", metavar="NAME", choices=VIEW_LAYERS, help=", ".join(VIEW_LAYERS))
    parser.add_argument("--lang", choices=LANGUAGES)
    options.add_table_arguments(parser)
    options.add_model_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    problem = None
    try:
        found = options.found_of(arguments)
    except InputError as error:
        # A program that Windows starts without a console has no standard error at all.
        has_terminal = sys.stderr is not None and not arguments.desktop
        if has_terminal and not _can_ask(error, arguments.file):
            raise
        found, problem = Found(Document()), error
    from sigview.ui import launch

    window = launch.new_window(found, None if problem else arguments.file, arguments.lang)
    from sigview.ui import error_reporting
    from sigview.ui.style.language import say
    from sigview.ui.widgets import dialogs

    def show_view() -> None:
        if arguments.view:
            window.store.show_view(arguments.view)

    show_view()
    if problem and _can_ask(problem, arguments.file):
        dialog = window.session.opener.ask(arguments.file, options.request_of(arguments))
        dialog.chosen.connect(lambda: window.store.set(**options.settings_of(arguments)))
        dialog.chosen.connect(show_view)
    elif problem:
        dialogs.tell(window, say(problem.message))
    error_reporting.offer_recovery(window)
    sys.excepthook = error_reporting.report_error
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never see Ctrl+C.
    return launch.application().exec()


def _can_ask(error: InputError, file: Path | None) -> bool:
    """Tell whether a choice in the import dialog would settle the problem."""
    return isinstance(error, OptionError) and file is not None and not is_document(file)
