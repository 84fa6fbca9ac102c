"""The `sigview` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from sigview.messages import InputError

_SUBCOMMANDS = ("fit", "render", "lessons")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    name = words.pop(0) if words and words[0] in _SUBCOMMANDS else ""
    # Only the chosen command is imported, so that `fit` never pays for Qt.
    command = importlib.import_module(f"sigview.cli.{name or 'window'}")
    parser = argparse.ArgumentParser(f"sigview {name}".strip(), description=command.__doc__)
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(words)))
    except InputError as error:
        print(f"sigview: {error}", file=sys.stderr)
        return 2
