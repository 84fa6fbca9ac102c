"""Printing that survives any name in the data, and any state of the standard streams."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from sigview.messages import InputError, printable
from sigview.model.table.notes import Note, Option

_FLAGS = {
    "decimal": "--decimal point or --decimal comma",
    "header": "--header or --no-header",
    "count": "--count or --no-count",
    "no-count": "--count or --no-count",
    "trials": "--trials or --failures",
    "failures": "--failures or --trials",
}


def say(lines: Iterable[object]) -> None:
    """Print a command's result on standard output."""
    if sys.stdout is None:
        raise InputError("The result cannot be printed, because standard output is closed.")
    try:
        _write(lines, sys.stdout)
    except OSError as error:
        # A reader such as `head` may stop early, which Windows reports as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise InputError(
                "The result cannot be printed: {reason}.", reason=error.strerror
            ) from None


def warn(lines: Iterable[object]) -> None:
    """Print notes on standard error. A command goes on without them if that is not possible."""
    if sys.stderr is not None:
        with suppress(OSError):
            _write(lines, sys.stderr)


def flag_of(option: Option) -> str:
    return _FLAGS.get(option, f"--{option}")


def with_flag(note: Note) -> str:
    """Return what was guessed or noticed in a table, with the flag that has a say in it."""
    if note.option is None:
        return str(note)
    if note.suggestion:
        value = f'"{note.suggestion}"' if " " in note.suggestion else note.suggestion
        return f"{note} If so, use --{note.option} {value}."
    return f"{note} To change that, use {flag_of(note.option)}."


def _write(lines: Iterable[object], stream: TextIO) -> None:
    try:
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file the local code page, which lacks most letters.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
        stream.writelines(f"{printable(str(line))}\n" for line in lines)
        stream.flush()
    except OSError:
        # Python flushes again as it exits, and would complain about what is still unwritten.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
