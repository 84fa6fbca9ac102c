"""The ways in which one table can be written down."""

from dataclasses import dataclass

SPACES = " "  # as a separator: any run of spaces and tabs


@dataclass(frozen=True)
class Dialect:
    """What the user says about a file. None means: work it out."""

    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
