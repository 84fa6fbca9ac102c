"""One try at reading a table for the import dialog, and what there is to say about it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from sigview.files.opening import Opened, Request, read_source, reading_notes, table_of
from sigview.geometry.frame import Frame, padded
from sigview.messages import InputError, Message
from sigview.model.table.choosing import choose
from sigview.model.table.dataset import Dataset
from sigview.model.table.guess.exported import exported_positive
from sigview.model.table.notes import Note, OptionError
from sigview.model.table.offers import last_resort
from sigview.model.table.selecting import Selected, select
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source
from sigview.ui.panel_parts.points import Crowd, gather
from sigview.ui.state.tasks import Progress
from sigview.ui.style.language import say, tr

_LISTED = 1000


def skipped_lines(selected: Selected) -> str:
    lines = [
        tr("Line {line}: {reason}", line=line, reason=reason)
        for line, reason in selected.skipped.listed(_LISTED)
    ]
    if len(selected.skipped) > _LISTED:
        lines.append(tr("and {count:,} more", count=len(selected.skipped) - _LISTED))
    return "\n".join(lines)


class Attempt(NamedTuple):
    """How far the reading got. To try again from some stage, leave the later ones out."""

    source: Source | None = None
    selection: Selection | None = None
    guesses: tuple[Note, ...] = ()
    opened: Opened | None = None
    picture: tuple[Frame, Crowd] | None = None
    error: InputError | None = None

    @property
    def notes(self) -> tuple[Note, ...]:
        if self.opened:
            return self.opened.notes
        table = table_of(self.source) if self.source is not None else None
        return (*(reading_notes(table) if table is not None else ()), *self.guesses)

    @property
    def options_in_doubt(self) -> set[str | None]:
        options: set[str | None] = {note.option for note in self.notes if note.in_doubt}
        return options | ({self.error.option} if isinstance(self.error, OptionError) else set())


def attempt_reading(
    place: Path | str, request: Request, start: Attempt, progress: Progress
) -> Attempt:
    source, selection, guesses = start[:3]
    try:
        if source is None:
            source = read_source(place, request.dialect, progress).source()
        if selection is None or not set(selection.columns) <= set(source.names):
            selection, guesses = _first_choice(source, request)
            start = Attempt()
        selected = start.opened.selected if start.opened else select(source, selection)
        if start.opened or start.selection is None:
            selected, guesses = _without_codes(source, selected, guesses)
    except InputError as error:
        return Attempt(source, selection, guesses, error=error)
    classes = selected.dataset.classes
    wanted = request.positive or exported_positive(source.names, classes)
    opened = Opened(
        source, selected, selected.positive(wanted if wanted in classes else None), guesses
    )
    return Attempt(source, opened.selection, guesses, opened, _picture(selected.dataset))


def _first_choice(source: Source, request: Request) -> tuple[Selection, tuple[Note, ...]]:
    """Where the columns cannot be worked out, say why, and give the user something to change."""
    try:
        return choose(source, request)
    except InputError as error:
        if len(source.names) < 2:
            raise
        option = error.option if isinstance(error, OptionError) else None
        return last_resort(source), (Note(error.message, option, in_doubt=True),)


def _without_codes(
    source: Source, selected: Selected, guesses: tuple[Note, ...]
) -> tuple[Selected, tuple[Note, ...]]:
    """The best guess about what looks like a code for no value is that it is one."""
    codes = [note.suggestion for note in selected.notes if note.option == "missing"]
    if not codes:
        return selected, guesses
    selection = structs.replace(selected.selection, missing=(*selected.selection.missing, *codes))
    message = Message(
        "Does {codes} mean that there is no value? If not, clear the field Missing.",
        codes=", ".join(codes),
    )
    return select(source, selection), (*guesses, Note(message, "missing", in_doubt=True))


def _picture(dataset: Dataset) -> tuple[Frame, Crowd]:
    """Show the first two features or, with one, each class on a line of its own."""
    sample = replace(dataset.sample, x=dataset.x[:2])
    ends = [
        (-0.5, len(feature.levels) - 0.5) if feature.levels else padded(row.min(), row.max())
        for feature, row in zip(dataset.features, sample.x, strict=False)
    ]
    across, up = (*ends, (-0.5, len(dataset.classes) - 0.5))[:2]
    frame = Frame(*across, *up, 400, 240)
    return frame, gather(sample, frame)


def verdict(attempt: Attempt) -> str:
    """Say first what stands in the way or is in doubt, and then what will be used."""
    notes = [note for note in attempt.notes if note.option not in (None, "x") or note.in_doubt]
    lines = [say(attempt.error.message)] if attempt.error else []
    lines += [say(note.message) for note in sorted(notes, key=lambda note: not note.in_doubt)]
    if attempt.opened:
        selected = attempt.opened.selected
        lines.append(
            tr(
                "{used:,} rows will be used, and {skipped:,} skipped.",
                used=selected.dataset.rows_used,
                skipped=len(selected.skipped),
            )
        )
    return " ".join(dict.fromkeys(lines))
