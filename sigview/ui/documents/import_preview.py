"""One try at reading a table for the import dialog, and what there is to say about it."""

from pathlib import Path
from typing import NamedTuple

from sigview.files.opening import Opened, Request, read_source
from sigview.files.tables import Extract, Selection, Table, choose_columns, extract
from sigview.geometry.frame import Frame
from sigview.messages import InputError
from sigview.model.points import outline
from sigview.model.scene import Scene
from sigview.ui.panel_parts.points import Crowd, gather
from sigview.ui.state.tasks import Progress
from sigview.ui.style.language import say, tr

_LISTED = 1000


def skipped_lines(found: Extract) -> str:
    lines = [
        tr("Line {line}: {reason}", line=line, reason=reason)
        for line, reason in found.skipped(_LISTED)
    ]
    if found.skipped_count > _LISTED:
        lines.append(tr("and {count:,} more", count=found.skipped_count - _LISTED))
    return "\n".join(lines)


class Attempt(NamedTuple):
    """How far the reading got."""

    table: Table | None = None
    selection: Selection | None = None
    opened: Opened | None = None
    scene: Scene | None = None
    picture: tuple[Frame, Crowd] | None = None
    error: InputError | None = None


def attempt_reading(
    source: Path | str,
    request: Request,
    table: Table | None,
    selection: Selection | None,
    progress: Progress,
) -> Attempt:
    try:
        table = table or read_source(source, request.dialect, progress)
        selection = selection or choose_columns(table, request.x, request.label)
        opened = Opened(source, request.dialect, table, selection, extract(table, selection))
        classes = opened.found.dataset.classes
        scene = opened.scene(request.positive if request.positive in classes else None)
    except InputError as error:
        return Attempt(table, selection, error=error)
    frame = outline(scene.data).frame._replace(width=400, height=240)
    return Attempt(table, selection, opened, scene, (frame, gather(opened.found.dataset, frame)))


def verdict(attempt: Attempt) -> str:
    lines = [say(attempt.error.message)] if attempt.error else []
    if opened := attempt.opened:
        found, names = opened.found, opened.table.columns
        lines.append(
            tr(
                "{used:,} rows will be used, and {skipped:,} skipped.",
                used=len(found.dataset),
                skipped=found.skipped_count,
            )
        )
        if others := opened.selection.other_labels:
            lines.append(
                tr(
                    "Is “{label}” the column to predict? It could also be: {others}.",
                    label=names[opened.selection.label],
                    others=", ".join(names[column] for column in others),
                )
            )
        lines += map(say, found.notes)
    if attempt.table and attempt.table.guessed_encoding:
        lines.append(
            tr(
                "The encoding is guessed to be {name}: check that the text below reads right.",
                name=attempt.table.guessed_encoding,
            )
        )
    return " ".join(lines)
