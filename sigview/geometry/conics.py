"""The curve on which a quadratic function of two variables is 0: its name, and its points.

The variables should be of order 1 where the curve matters, so that "nearly 0" has a meaning.
"""

import math
from itertools import pairwise
from typing import Literal

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.distributions import Quadratic

Conic = Literal["line", "ellipse", "hyperbola", "parabola", "two lines", "absent"]

# Six values determine a quadratic. These are the places (u, v) at which `through` wants them.
NODES = np.array([[0.0, 1, -1, 0, 0, 1], [0.0, 0, 0, 1, -1, 1]])

_ZERO = 1e-10
_REACH = 1.5  # more than √2, so the square is covered however it is turned
_ALONG = (1 - np.cos(np.linspace(0, np.pi, 65))) / 2  # dense at the ends, where a branch turns


def through(values: Floats) -> Quadratic:
    """The quadratic with these values at NODES, scaled to be of order 1."""
    largest = max(map(abs, values.tolist())) or 1.0
    centre, east, west, north, south, corner = (value / largest for value in values.tolist())
    uv = (corner - east - north + centre) / 2
    a = np.array([[(east + west) / 2 - centre, uv], [uv, (north + south) / 2 - centre]])
    return Quadratic(a, np.array([east - west, north - south]) / 2, centre)


def name(form: Quadratic) -> Conic:
    if _is_straight(form):
        return "line" if math.hypot(*form.w.tolist()) > _ZERO else "absent"
    _, a, c, d, e, f = _principal(form)
    f -= d * d / (4 * a)  # completing the squares
    if abs(c) < _ZERO:
        if abs(e) > _ZERO:
            return "parabola"
        return "two lines" if f * math.copysign(1, a) < -_ZERO else "absent"
    f -= e * e / (4 * c)
    if a * c < 0:
        return "hyperbola" if abs(f) > _ZERO else "two lines"
    return "ellipse" if f * a < 0 else "absent"


def trace(form: Quadratic) -> list[Floats]:
    """The pieces of the curve that cover the square from −1 to 1, solved for and not searched for.

    Along the principal axes it is as² + ds + (ct² + et + f) = 0: a quadratic in s for each t.
    """
    if _is_straight(form):
        return _line(form.w, form.b)
    axes, a, c, d, e, f = _principal(form)
    turning = _roots(c, e, f - d * d / (4 * a))
    leaving = [t for s in (-_REACH, _REACH) for t in _roots(c, e, a * s * s + d * s + f)]
    breaks = sorted({-_REACH, _REACH, *(t for t in turning + leaving if abs(t) < _REACH)})
    pieces = []
    for start, end in pairwise(breaks):
        t = start + (end - start) * _ALONG
        rest = (c * t + e) * t + f
        discriminant = d * d - 4 * a * rest
        if discriminant[len(t) // 2] <= 0:
            continue
        # This form of the quadratic formula never subtracts nearly equal numbers.
        q = -(d + np.copysign(np.sqrt(np.maximum(discriminant, 0)), d)) / 2
        branches = (q / a, np.divide(rest, q, out=q / a, where=np.abs(q) > 1e-7 * abs(a)))
        pieces += [axes @ np.array([s, t]) for s in branches if abs(s[len(t) // 2]) <= _REACH]
    return pieces


def _is_straight(form: Quadratic) -> bool:
    return bool(max(map(abs, form.a.ravel().tolist())) < _ZERO)


def _line(w: Floats, b: float) -> list[Floats]:
    normal = complex(*w.tolist())
    if abs(b) >= _REACH * (length := abs(normal)):
        return []
    start, end = (normal / length * complex(-b / length, along) for along in (-_REACH, _REACH))
    return [np.array([[start.real, end.real], [start.imag, end.imag]])]


def _principal(form: Quadratic) -> tuple[Floats, float, float, float, float, float]:
    """The axes, and a, c, d, e, f of as² + ct² + ds + et + f along them, with |a| ≥ |c|."""
    values, axes = np.linalg.eigh(form.a)
    if abs(values[0]) < abs(values[1]):
        values, axes = values[::-1], axes[:, ::-1]
    (a, c), (d, e) = values.tolist(), (form.w @ axes).tolist()
    return axes, a, c, d, e, form.b


def _roots(a: float, b: float, c: float) -> list[float]:
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return []
    q = -(b + math.copysign(math.sqrt(discriminant), b)) / 2
    return [top / bottom for top, bottom in ((q, a), (c, q)) if bottom]
