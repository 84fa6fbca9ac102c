"""The .sigview format: versioned JSON that holds everything it needs. See docs/lessons.md."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from sigview.messages import InputError
from sigview.model.document import Document, Step
from sigview.model.scene import Add, DropClass, Erase, Loaded, Move, Relabel, Source, Value
from sigview.model.table.dataset import MAX_CLASSES, MAX_MAGNITUDE, MAX_ROWS, Dataset

FORMAT = 1
SUFFIX = ".sigview"
MAX_BYTES = 2**30


class _Points(Value, frozen=True):
    """The arrays are little-endian and, in JSON, base64: exact, small and quick."""

    name: str
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=2)]
    label: str
    classes: Annotated[tuple[str, ...], msgspec.Meta(min_length=2, max_length=MAX_CLASSES)]
    x: bytes  # float64, one feature after the other
    y: bytes  # int8
    lines: bytes | None = None  # int32


class _Header(msgspec.Struct):
    format: int


class _File(Value, frozen=True):
    format: int
    steps: msgspec.Raw  # read second, because its scenes refer to `points` by position
    title: str = ""
    points: tuple[_Points, ...] = ()


def encode(document: Document) -> bytes:
    places: dict[Source, int] = {}
    steps = msgspec.json.encode(
        document.steps,
        enc_hook=lambda source: places.setdefault(source, len(places)),
        order="deterministic",
    )
    points = tuple(_packed(source.dataset) for source in places)
    whole = msgspec.json.encode(_File(FORMAT, msgspec.Raw(steps), document.title, points))
    _check_size(len(whole))
    return msgspec.json.format(whole, indent=1) + b"\n"


def decode(content: bytes) -> Document:
    content = content.removeprefix(b"\xef\xbb\xbf")  # an editor's byte-order mark
    try:
        version = msgspec.json.decode(content, type=_Header).format
        if version > FORMAT:
            raise InputError(
                "This document is in format {found}, from a newer sigview. This one reads "
                "format {known}: upgrade it to open the document.",
                found=version,
                known=FORMAT,
            )
        _require(version == FORMAT, "format")
        return _document(msgspec.json.decode(content, type=_File))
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
            "“{name}” cannot be read: {reason}.", name=path.name, reason=error.strerror
        ) from None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("The document is larger than the limit of 1 GB.")


def _document(file: _File) -> Document:
    sources = {place: Source(_unpacked(points)) for place, points in enumerate(file.points)}

    def source_at(_: type, place: Any) -> Source:
        _require(isinstance(place, int) and place in sources, "source")
        return sources[place]

    steps = msgspec.json.decode(file.steps, type=tuple[Step, ...], dec_hook=source_at)
    for step in steps:
        if isinstance(step.scene.data, Loaded):
            _check_changes(step.scene.data)
    return Document(steps, file.title)


def _packed(data: Dataset) -> _Points:
    lines = None if data.lines is None else data.lines.astype("<i4").tobytes()
    x, y = np.asarray(data.x, "<f8").tobytes(), np.asarray(data.y, "i1").tobytes()
    return _Points(data.name, data.features, data.label, data.classes, x, y, lines)


def _unpacked(points: _Points) -> Dataset:
    count = len(points.y)
    _require(count <= MAX_ROWS and len(points.x) == 8 * count * len(points.features), "x")
    _require(points.lines is None or len(points.lines) == 4 * count, "lines")
    x = np.frombuffer(points.x, "<f8").reshape(len(points.features), count)
    y = np.frombuffer(points.y, "i1")
    _require((np.abs(x) <= MAX_MAGNITUDE).all(), "x")
    _require(((y >= 0) & (y < len(points.classes))).all(), "y")
    lines = None if points.lines is None else np.frombuffer(points.lines, "<i4")
    return Dataset(x, y, points.features, points.classes, points.label, lines, points.name)


def _check_changes(data: Loaded) -> None:
    """Every change must name a point and a class that exist."""
    count = len(data.source.dataset)
    classes = len(data.classes) + sum(isinstance(change, DropClass) for change in data.changes)
    _require(len(data.source.dataset.classes) <= classes, "classes")
    for change in data.changes:
        rows = (change.point,) if isinstance(change, Move) else ()
        places = (change.to,) if isinstance(change, Move) else ()
        if isinstance(change, Add):
            _require(change.points, "points")
            count += len(change.points)
        named = change.points if isinstance(change, Relabel | Erase) else rows
        placed = change.points if isinstance(change, Add) else places
        _require(min(named, default=0) >= 0 and max(named, default=-1) < count, "points")
        _require(all(abs(c) <= MAX_MAGNITUDE for place in placed for c in place), "points")
        _require(0 <= getattr(change, "label", 0) < min(classes, MAX_CLASSES), "label")
        classes -= isinstance(change, DropClass)


def _require(condition: object, field: str) -> None:
    if not condition:
        raise msgspec.ValidationError(f"`{field}` is out of range")
