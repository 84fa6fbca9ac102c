"""Words for the rows that a model is judged on, and for counts of them."""

from sigview.model.analysis import calibration
from sigview.model.state.data import Generated
from sigview.model.state.scene import Hand
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.style.language import tr


def describe_rows(snapshot: Snapshot, cases: int) -> str:
    """Name the rows, and the model too if it is not the logistic one."""
    method, rows = snapshot.scene.display.scored_model, _rows(snapshot, cases)
    if method == "logistic":
        return rows
    return tr("{model} on {rows}", model=wording.model_name(method), rows=rows)


def _rows(snapshot: Snapshot, cases: int) -> str:
    predictor, _, rows = calibration.Exam.of(snapshot)
    if rows == "test":
        return tr("{count:,} test cases", count=cases)
    if rows == "unseen" and isinstance(snapshot.scene.data, Generated):
        return tr("{count:,} fresh points", count=cases)
    if isinstance(predictor.stand_in, Hand):
        return tr("all {count:,} cases", count=cases)
    if rows == "fitted":
        return tr("{count:,} fitted cases", count=cases)
    return tr("{count:,} cases, each left out of its fit", count=cases)


def brief_count(count: float) -> str:
    """Write a count in about four characters."""
    for size, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if count >= max(size, 10_000):
            return f"{count / size:.{count < 10 * size:d}f}{suffix}"
    return f"{count:.0f}"
