"""What the user is told about a table, with the option that has a say in it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sigview.messages import InputError, Message

# Each is the name of a command-line flag, and of a field in the import dialog.
Option = Literal[
    "separator", "decimal", "header", "encoding", "sheet", "x", "label", "positive", "factor",
    "count", "no-count", "trials", "failures", "where", "test", "missing", "against-rest",
]  # fmt: skip


class Note(NamedTuple):
    message: Message
    option: Option | None = None
    in_doubt: bool = False  # If so, the window asks before it goes on.
    suggestion: str = ""  # The option's likely value, where that is not the one in use.

    def __str__(self) -> str:
        return str(self.message)


class OptionError(InputError):
    """The table cannot be used as it is, but the option may settle that."""

    def __init__(self, template: str, /, *, option: Option, **values: object) -> None:
        super().__init__(template, **values)
        self.option = option


def listed(names: Sequence[str], limit: int = 30) -> str:
    return ", ".join(map(shortened, names[:limit])) + (", …" if len(names) > limit else "")


def shortened(cell: str) -> str:
    text = " ".join(cell.split())
    return text if len(text) <= 40 else f"{text[:39]}…"
