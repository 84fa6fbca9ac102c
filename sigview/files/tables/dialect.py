"""The ways in which one table can be written down."""

from dataclasses import dataclass

from sigview.messages import InputError

SPACES = " "  # as a separator: any run of spaces and tabs


@dataclass(frozen=True)
class Dialect:
    """What the user says about a file. None means: work it out."""

    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None


class AmbiguousError(InputError):
    """The file does not say how to read it. The `Dialect` field named by `option` settles it."""

    def __init__(self, template: str, /, *, option: str, **values: object) -> None:
        super().__init__(template, **values)
        self.option = option
