"""The base of every frozen value in a scene, and the range that each setting may take."""

from msgspec import Struct

from sigview.messages import InputError
from sigview.model.table.dataset import MAX_MAGNITUDE, MAX_ROWS

Point = tuple[float, ...]  # one coordinate for each feature, and at least two

LIMITS: dict[str, tuple[float, float]] = {
    "mean": (-1000, 1000),
    "spread": (0.02, 100),
    "angle": (-180, 180),
    "prior": (0.001, 0.999),
    "samples": (10, MAX_ROWS),
    "seed": (0, 2**31 - 1),
    "coordinate": (-MAX_MAGNITUDE, MAX_MAGNITUDE),
    "weight": (-1e60, 1e60),
    "degree": (1, 6),
    "l2": (0, 1e6),
    "threshold": (0.001, 0.999),
    "temperature": (0.05, 20),
    "rate": (1e-30, 1000),
    "steps": (1, 2000),
    "batch": (1, 1024),
    "steepness": (0.1, 100),
    "marker": (-30, 30),
    "shift": (-10, 10),
    "noise_scale": (0.01, 4),
    "tosses": (0, 1000),
    "noise_score": (-6, 6),
    "tail_score": (-8, 8),
    "wrong_score": (-10, 5),
}


class Value(Struct, frozen=True):
    """A value never changes, so it can be compared, cached on and kept for Undo."""


def check(name: str, *values: float, limits: tuple[float, float] | None = None) -> None:
    """Refuse any value outside the limits, which are by default those of the name."""
    low, high = limits or LIMITS[name]
    if not all(low <= value <= high for value in values):
        raise InputError(
            "“{name}” must be from {low:g} to {high:g}.", name=name, low=low, high=high
        )


def check_settings(value: Struct) -> None:
    """Check each field that is a number and has limits under its own name."""
    for name in value.__struct_fields__:
        if name in LIMITS and isinstance(number := getattr(value, name), int | float):
            check(name, number)


def limited(name: str, value: float) -> float:
    """Return the nearest value within the limits."""
    low, high = LIMITS[name]
    return float(min(max(value, low), high))
