"""The `sigview` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from typing import NoReturn

from sigview.cli.output import flag_of, say, warn
from sigview.messages import InputError
from sigview.model.table.notes import OptionError

_SUBCOMMANDS = ("fit", "render", "lessons")


class _Parser(argparse.ArgumentParser):
    """Prints its help and its errors as the commands print everything else."""

    def print_help(self, file: object = None) -> None:
        say(self.format_help().splitlines())

    def error(self, message: str) -> NoReturn:
        warn([*self.format_usage().splitlines(), f"{self.prog}: error: {message}"])
        sys.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    name = words.pop(0) if words and words[0] in _SUBCOMMANDS else ""
    # Only the chosen command is imported, so that `fit` never pays for Qt.
    command = importlib.import_module(f"sigview.cli.{name or 'window'}")
    parser = _Parser(f"sigview {name}".strip(), description=command.__doc__)
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(words)))
    except InputError as error:
        remedy = f" Use {flag_of(error.option)}." if isinstance(error, OptionError) else ""
        warn([f"sigview: {error}{remedy}".replace("\n", " ")])
        return 2
