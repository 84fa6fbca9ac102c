"""sigview shows why the sigmoid is the natural function for classification.

Importing it loads neither Qt nor NumPy. Each function loads what it needs.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sigview.messages import InputError

if TYPE_CHECKING:
    from sigview.model.fitting.fit_result import FitResult
    from sigview.ui.export.picture import Picture
    from sigview.ui.window.main_window import Window

__all__ = ["InputError", "figure", "fit", "show"]


def fit(
    X: Any,
    y: Any = None,
    model: str = "logistic",
    degree: int = 1,
    l2: float = 0.0,
    positive: object = None,
    link: str = "logit",
    counts: Any = None,
    *,
    threshold: float = 0.5,
    **columns: Any,
) -> FitResult:
    """Fit `model` ("logistic", "lda" or "qda") to the rows of X and their labels y.

    A frame's text and category columns are factors, and row i stands for `counts[i]` cases.
    Without y, X is a frame or a table's path, and the options of `sigview fit` choose from it:
    `fit(frame, x=["age", "sex", "age:sex"], label="died", where="age >= 18")`.

    Raises InputError, a ValueError, for input that cannot be used.
    """
    from sigview.model.fitting.fit_dataset import fit_dataset
    from sigview.model.fitting.model_spec import Model

    data: Any
    if y is not None and not columns:
        from sigview.model.table.arrays import dataset_from
        from sigview.model.table.labels import positive_class

        data = dataset_from(X, y, counts)
        index = positive_class(data.classes, positive)
    else:
        from sigview.files.keywords import opened_from, request_from, warn_of_doubts

        opened = opened_from(X, y, request_from(columns | {"positive": positive}), counts)
        warn_of_doubts(opened)
        data, index = opened.selected, opened.positive
    return fit_dataset(data, Model(index, degree, l2, link), model, threshold)  # type: ignore[arg-type]


def show(
    X: Any = None,
    y: Any = None,
    *,
    x: Sequence[str | int] | str = (),
    label: str | int | None = None,
    positive: object = None,
    samples: int | None = None,
    view: str | None = None,
    block: bool = True,
    **options: Any,
) -> Window:
    """Open the window on points (X, y), on a frame or a file X, or on `samples` generated points.

    It takes the other options of `fit` too. With `block` it returns when the window is closed.
    """
    from sigview.files.keywords import found_from, path_in
    from sigview.ui.launch import open_window

    found = found_from(X, y, samples, options | {"x": x, "label": label, "positive": positive})
    return open_window(found, path_in(X), view, block)


def figure(
    X: Any = None,
    y: Any = None,
    *,
    x: Sequence[str | int] | str = (),
    label: str | int | None = None,
    positive: object = None,
    samples: int | None = None,
    view: str | None = None,
    panel: str | None = None,
    size: tuple[int, int] | None = None,
    **options: Any,
) -> Picture:
    """Draw what `show` would, or one panel of it. A notebook shows the result inline."""
    from sigview.files.keywords import found_from, warn_of_doubts
    from sigview.model.lessons.pages import reframed
    from sigview.model.state.views import view_named
    from sigview.ui.export.picture import Picture

    found = found_from(X, y, samples, options | {"x": x, "label": label, "positive": positive})
    warn_of_doubts(found.opened)
    step = reframed(found.document.steps[0], view_named(view) if view else None, None)
    return Picture(step, panel, size)
