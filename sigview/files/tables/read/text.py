"""From the bytes of a file to UTF-8."""

import codecs

import chardet

from sigview.messages import InputError
from sigview.model.table.notes import OptionError

_ENOUGH_ASCII = 200_000


def to_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """Return the text as UTF-8, and the encoding that it had."""
    only_ascii = data.isascii()
    window = _ENOUGH_ASCII if only_ascii else len(data)  # the one accent may be on the last line
    era = chardet.EncodingEra.MODERN_WEB
    encoding = encoding or chardet.detect(data, max_bytes=window, encoding_era=era)["encoding"]
    if encoding is None:
        raise InputError("This is a binary file, not a table. Save it as CSV or .xlsx.")
    if encoding == "ascii" and only_ascii:  # spare a long file two copies
        return data, "utf-8"
    try:
        return data.decode(encoding).encode(), encoding
    except (UnicodeError, LookupError):
        raise OptionError(
            "The file cannot be read in the encoding “{encoding}”.",
            option="encoding",
            encoding=encoding,
        ) from None


def is_code_page(encoding: str) -> bool:
    """Unicode can be recognised. A code page can only be guessed."""
    return not codecs.lookup(encoding).name.startswith("utf")
