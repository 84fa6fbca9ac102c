"""The .sigview file: versioned JSON that holds everything it needs. See docs/format.md."""

from pathlib import Path

import msgspec

from sigview.files.documents import format_1, format_2
from sigview.files.documents.conversion import document_of, file_of
from sigview.files.documents.damage import require
from sigview.files.documents.layout import readable_json
from sigview.files.documents.migration import migrated
from sigview.files.writing import readable
from sigview.messages import InputError
from sigview.model.lessons.document import Document

FORMAT = 2
SUFFIX = ".sigview"
MAX_BYTES = 2**30


class _Header(msgspec.Struct):
    format: int


def is_document(source: Path | str) -> bool:
    """A string is pasted text, and never the name of a file."""
    return isinstance(source, Path) and source.suffix.lower() == SUFFIX


def encode(document: Document) -> bytes:
    content = readable_json(file_of(document))
    _check_size(len(content))
    return content


def decode(content: bytes) -> Document:
    try:
        return document_of(_in_current_format(content.removeprefix(b"\xef\xbb\xbf")))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(
            "This is not a sigview document, or it is damaged: {reason}", reason=error
        ) from None


def read_document(path: Path) -> Document:
    try:
        _check_size(path.stat().st_size)
        return decode(path.read_bytes())
    except OSError as error:
        raise InputError(
            "“{name}” cannot be read: {reason}.", name=readable(path.name), reason=error.strerror
        ) from None


def _in_current_format(content: bytes) -> format_2.File:
    version = msgspec.json.decode(content, type=_Header).format
    if version > FORMAT:
        raise InputError(
            "This document is in format {found}, from a newer sigview. This one reads "
            "format {known}: upgrade it to open the document.",
            found=version,
            known=FORMAT,
        )
    require(version >= 1, "format")
    if version == 1:
        return migrated(msgspec.json.decode(content, type=format_1.File))
    return msgspec.json.decode(content, type=format_2.File)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("The document is larger than the limit of 1 GB.")
