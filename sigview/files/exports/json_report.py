"""A fit as one JSON object, whose keys are the result's own attributes."""

import json
import math
from typing import Any

import numpy as np

from sigview.model.fitting.fit_result import FitResult

_KEYS = (
    *("model", "link", "degree", "l2", "threshold"),
    *("features", "label", "positive", "classes", "reference_levels"),
    *("rows_used", "rows_skipped", "cases"),
    *("terms", "intercept", "coefficients", "standard_errors", "confidence_intervals", "halfway"),
    *("log_likelihood", "null_log_likelihood", "deviance", "null_deviance"),
    *("degrees_of_freedom", "aic", "accuracy", "confusion", "separation"),
)


def as_json(result: FitResult, tests: bool = False) -> str:
    keys = [*_KEYS, *["term_tests"] * tests, *["test"] * (result.test is not None)]
    report = {key: _plain(getattr(result, key)) for key in keys}
    return json.dumps(report, indent=2, ensure_ascii=False, allow_nan=False)


def _plain(value: Any) -> Any:
    """Turn arrays into lists, and the numbers that JSON cannot hold into null."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
