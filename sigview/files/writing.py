"""Writing a file so that nothing can be lost by it."""

import errno
import os
import re
import shutil
import uuid
from collections.abc import Iterable
from pathlib import Path

from sigview.messages import InputError


def write_file(path: Path, content: bytes) -> None:
    """Write all or nothing: a full disk or a crash leaves the old file whole."""
    try:
        _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise InputError(
                "“{name}” could not be written, because the disk is full. Nothing was changed.",
                name=readable(path.name),
            ) from None
        raise InputError(
            "“{name}” could not be written: {reason}. Nothing was changed.",
            name=readable(path.name),
            reason=error.strerror,
        ) from None


def protect_tables(target: Path, table_names: Iterable[str]) -> None:
    """Refuse to replace a table that the work was read from.

    Tables are known by their file names alone. A document holds those, though it holds no paths,
    so this works after it is reopened, and wherever the table or the program has moved since.
    """
    own = {readable(name).casefold() for name in (target.name, Path(os.path.realpath(target)).name)}
    if os.path.lexists(target) and any(readable(name).casefold() in own for name in table_names):
        raise InputError(
            "“{name}” is your own table, which is never written to. Choose another name.",
            name=readable(target.name),
        )


def readable(name: str) -> str:
    """Put � for each byte of a file's name that is not UTF-8, so that it can be shown and saved."""
    return re.sub("[\ud800-\udfff]", "\ufffd", name)


def _replace(path: Path, content: bytes) -> None:
    # Renaming would also succeed on a read-only file or a device, which must be left alone.
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EISDIR if path.is_dir() else errno.EACCES))
    draft = path.with_name(f".sigview-{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
