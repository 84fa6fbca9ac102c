"""Finds each label a place that is clear of the handles, the legend and the other labels."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from sigview.geometry.frame import Frame
from sigview.ui.plot.marks import Label

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def arrange(labels: dict[str, Label], obstacles: list[QRectF], frame: Frame) -> dict[str, QRectF]:
    """Earlier labels choose first. One that is centred on its point stays there."""
    taken, places = list(obstacles), {}
    for name, label in labels.items():
        best, least = QRectF(), float("inf")
        for box in _candidates(label, frame):
            if (covered := _overlap(box, taken)) < least:
                best, least = box, covered
            if not least:
                break
        places[name] = best
        taken.append(best)
    return places


def _candidates(label: Label, frame: Frame) -> Iterator[QRectF]:
    """The wanted side comes first, then the sides nearest to it, then the same further out."""
    yield label.rectangle(frame)
    across, up = label.side
    if across or up:
        sides = sorted(_SIDES, key=lambda side: (side[0] - across) ** 2 + (side[1] - up) ** 2)
        for further in (0, 12, 26):
            for side in sides:
                yield label._replace(side=side, gap=label.gap + further).rectangle(frame)


def _overlap(box: QRectF, others: list[QRectF]) -> float:
    text = box.adjusted(3, 2, -3, -2)
    common = (text.intersected(other) for other in others if text.intersects(other))
    return sum(part.width() * part.height() for part in common)
