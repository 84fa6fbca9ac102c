"""sigview shows why the sigmoid is the natural function for classification.

Importing it loads neither Qt nor NumPy; `fit` and `show` load what they need.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sigview.messages import InputError

if TYPE_CHECKING:
    from sigview.model.fitting.fit_result import FitResult
    from sigview.ui.window.main_window import Window

__all__ = ["InputError", "fit", "show"]


def fit(
    X: Any,
    y: Any,
    model: str = "logistic",
    degree: int = 1,
    l2: float = 0.0,
    positive: object = None,
) -> FitResult:
    """Fit `model` ("logistic", "lda" or "qda") to the rows of X and their labels y.

    Raises InputError, a ValueError, for input that cannot be used.
    """
    from sigview.model.fitting.fit_result import fit_dataset
    from sigview.model.table.arrays import dataset_from

    return fit_dataset(dataset_from(X, y), model, degree, l2, positive)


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
) -> Window:
    """Open the window on points (X, y), on a file (X is its path) or on `samples` generated points.

    With `block` it returns when the window is closed, and otherwise at once.
    """
    from sigview.files.opening import Request, document_for, path_in
    from sigview.ui.launch import open_window

    columns = [x] if isinstance(x, str) else [str(column) for column in x]
    request = Request(columns, None if label is None else str(label), positive)
    return open_window(document_for(X, y, request, samples), path_in(X), view, block)
