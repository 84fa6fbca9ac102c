"""The confusion matrix as a shaded table, with each class's precision and recall."""

from collections.abc import Sequence

import numpy as np

from sigview.core.arrays import Ints
from sigview.core.metrics import precision, recall
from sigview.ui.panel_parts.scored_rows import brief_count
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.marks import Area, Label, box
from sigview.ui.plot.plot import Plot
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme


def draw_confusion(plot: Plot, matrix: Ints, classes: Sequence[str], positive: int) -> None:
    """Row i is the actual class i, and lies at the height −i. Column j is the predicted class."""
    t, size, with_rates = theme(), len(classes), plot.shows("rates")
    columns = [*classes, *[tr("recall")] * with_rates]
    rows = [*classes, *[tr("precision")] * with_rates]
    plot.set_axes(
        Axis(tr("predicted"), (-0.5, len(columns) - 0.5), tuple(enumerate(columns))),
        Axis(tr("actual"), (0.5 - len(rows), 0.5), tuple((-i, r) for i, r in enumerate(rows))),
    )
    cell = min(plot.frame.width / len(columns) / 4.6, plot.frame.height / len(rows) / 1.5) / t.scale
    type_size, room = float(np.clip(cell, 8, 20)), plot.frame.width / len(columns) - 4
    for (i, j), count in np.ndenumerate(matrix):
        share = count / max(matrix[i].sum(), 1)
        shade = t.tint(t.accent if i == j else t.red, 0.04 + 0.36 * share**0.5 if count else 0.0)
        plot[f"matrix/cell_{i}_{j}"] = Area(box(j - 0.48, j + 0.48, -i - 0.47, 0.47 - i), shade)
        text = tr("{count:,}", count=count)
        if t.text_width(text, type_size, True) > room:
            text = brief_count(int(count))
        colour = t.ink if count else t.muted
        plot[f"matrix/{i}_{j}"] = Label(text, (j, -i), (0, 0), colour, 0, i == j, size=type_size)
    if size == 2:
        _name_cells(plot, positive, room)
    digits = int(t.text_width("100.0%", type_size, True) < room)
    for k in range(size):
        for name, rate, at in (
            ("recall", recall(matrix, k), (size, -k)),
            ("precision", precision(matrix, k), (k, -size)),
        ):
            colour = t.ink if k == positive else t.muted
            text = "–" if rate is None else _percent(rate, digits)
            plot[f"rates/{name}_{k}"] = Label(
                text, at, (0, 0), colour, 0, k == positive, size=type_size
            )
    plot.setAccessibleDescription(
        "\n".join(
            tr("Actual {name}: predicted {counts}", name=name, counts=", ".join(map(str, counts)))
            for name, counts in zip(classes, matrix.tolist(), strict=True)
        )
    )


def _percent(rate: float, digits: int) -> str:
    """Only none is written as 0%, and only all as 100%."""
    least = 10.0 ** -(digits + 2)
    return f"{rate if rate in (0, 1) else min(max(rate, least), 1 - least):.{digits}%}"


def _name_cells(plot: Plot, positive: int, room: float) -> None:
    """With two classes each cell has a name, which is written if all four fit."""
    t, negative = theme(), 1 - positive
    names = {
        (positive, positive): tr("true positives"),
        (positive, negative): tr("false negatives"),
        (negative, positive): tr("false positives"),
        (negative, negative): tr("true negatives"),
    }
    is_tall = plot.frame.height / (plot.frame.top - plot.frame.bottom) > t.px(70)
    if is_tall and all(t.text_width(name, 11.5) < room - 8 for name in names.values()):
        for (i, j), name in names.items():
            plot[f"matrix/name_{i}_{j}"] = Label(name, (j, -i - 0.47), (0, 1), t.ink, 4, size=11.5)
