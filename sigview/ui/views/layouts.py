"""The views' names and hints, and the way that any few panels are arranged."""

from typing import NamedTuple

from sigview.messages import Message
from sigview.model.state.view_state import VIEW_PANELS, View, ViewState

Strip = tuple[int, dict[str, int]]  # a column's share of the width, and its panels' of the height


class Layout(NamedTuple):
    strips: tuple[Strip, ...]
    in_rows: bool = False  # whether the strips are rows, and not columns


class ViewDescription(NamedTuple):
    title: Message
    hint: Message
    layout: Layout
    table_hint: Message | None = None  # A table has no means to drag, so it may need another hint.


VIEWS: dict[View, ViewDescription] = {
    "overview": ViewDescription(
        Message("Overview"),
        Message("Drag a mean, an ellipse’s handle or the probe."),
        Layout(((57, {"plane": 1}), (43, {"curve": 1, "loss": 1}))),
        Message("Tick the columns to use. Drag the probe, or point at a point to see its row."),
    ),
    "functions": ViewDescription(
        Message("Functions"),
        Message("Drag the marker on the curve or on any scale."),
        Layout(((1, {"curve": 64, "odds": 36}),)),
    ),
    "likelihood": ViewDescription(
        Message("Likelihood"),
        Message("Drag the line, click a point, or click the surface."),
        Layout(((1, {"plane": 56, "likelihood": 44}), (1, {"surface": 1, "loss": 1}))),
    ),
    "bayes": ViewDescription(
        Message("Bayes"),
        Message("Drag a mean, or the marker on the curve."),
        Layout(((60, {"plane": 64, "compare": 36}), (40, {"slice": 1}))),
        Message("Drag an end of the slice, or the marker on the curve."),
    ),
    "softmax": ViewDescription(
        Message("Softmax"),
        Message("Add a class, then drag the probe."),
        Layout(((57, {"plane": 1}), (43, {"softmax": 1}))),
        Message("Drag the probe, and watch the classes share the probability."),
    ),
    "calibration": ViewDescription(
        Message("Calibration"),
        Message("Click a bin, or drag the threshold along the ROC curve."),
        Layout(((48, {"plane": 1}), (52, {"reliability": 53, "roc": 47}))),
    ),
    "model": ViewDescription(
        Message("Model"),
        Message("Drag the probe in any plot, and the others follow."),
        Layout(((1, {"effects": 1}), (1, {"score": 40, "coefficients": 60})), in_rows=True),
        Message("Tick the columns to use. File ▸ Fit summary has every number."),
    ),
    "rivals": ViewDescription(
        Message("Rivals"),
        Message("Choose a rival, then drag a point far away."),
        Layout(((1, {"plane": 1, "losses": 1}), (1, {"links": 1, "noise": 1}))),
    ),
}

_WIDE_PANELS = ("compare", "coefficients", "derivation")


def layout_of(state: ViewState) -> Layout:
    """A view's own panels have their own places. Others go side by side, in the order given."""
    names = state.on_show
    if set(names) == set(VIEW_PANELS[state.view]):
        return VIEWS[state.view].layout
    if set(names) == set(VIEW_PANELS["functions"]):
        return VIEWS["functions"].layout
    # A derivation needs the full height, so the other panels share a column beside it.
    half = {names[0]: 1, names[-1]: len(names) - 1}.get("derivation", len(names) // 2)
    columns = filter(None, (names[:half], names[half:]))
    return Layout(tuple((_width_of(column), dict.fromkeys(column, 1)) for column in columns))


def _width_of(column: tuple[str, ...]) -> int:
    return 56 if any(name in _WIDE_PANELS for name in column) else 44
