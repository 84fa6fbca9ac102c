"""A rectangle of the plane, and the pixels that show it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Flags, Floats

_GAP = np.full((2, 1), np.nan)


class Frame(NamedTuple):
    """Pixels count from the top left corner. Points are columns; a single one may be a pair."""

    left: float
    right: float
    bottom: float
    top: float
    width: float = 1.0
    height: float = 1.0

    @property
    def pixel(self) -> Floats:
        """How far one pixel to the right, and one pixel down, goes."""
        across, down = self.right - self.left, self.bottom - self.top
        return np.array([across / self.width, down / self.height])

    def to_pixels(self, points: ArrayLike) -> Floats:
        pixels = np.array(points, dtype=float)
        pixels[0] -= self.left
        pixels[0] *= self.width / (self.right - self.left)
        pixels[1] -= self.top
        pixels[1] *= self.height / (self.bottom - self.top)
        return pixels

    def pixel_at(self, point: ArrayLike, reach: float = 30_000.0) -> tuple[float, float]:
        """For one point this is quicker than `to_pixels`. It goes no further out than `reach`."""
        x, y = np.asarray(point).ravel().tolist()
        column = (x - self.left) * self.width / (self.right - self.left)
        row = (y - self.top) * self.height / (self.bottom - self.top)
        return min(max(column, -reach), reach), min(max(row, -reach), reach)

    def from_pixels(self, pixels: ArrayLike) -> Floats:
        column, row = np.asarray(pixels)
        across, down = self.pixel
        return np.array([self.left + column * across, self.top + row * down])

    def at(self, u: Floats, v: Floats) -> Floats:
        """The points at coordinates that run from −1 to 1 across and up the frame."""
        across, up = (self.right - self.left) / 2, (self.top - self.bottom) / 2
        return np.array([u * across + (self.left + across), v * up + (self.bottom + up)])

    def holds(self, point: tuple[float, float]) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def holds_each(self, points: Floats) -> Flags:
        x, y = points
        return np.asarray(
            (x >= self.left) & (x <= self.right) & (y >= self.bottom) & (y <= self.top)
        )

    def grown_to(self, point: tuple[float, float]) -> "Frame":
        """Make room for a point, and for a margin beyond it."""
        ends: list[float] = []
        for (low, high), value in zip((self[0:2], self[2:4]), point, strict=True):
            margin = 0.06 * (max(high, value) - min(low, value))
            ends += min(low, value - margin), max(high, value + margin)
        return Frame(*ends)

    def coarser(self, cell: float) -> "Frame":
        """The same rectangle, in cells of about `cell` pixels."""
        columns, rows = (max(2, round(size / cell)) for size in (self.width, self.height))
        return self._replace(width=columns, height=rows)

    def part(self, rows: slice, columns: slice) -> "Frame":
        corners = self.from_pixels([[columns.start, columns.stop], [rows.stop, rows.start]])
        (left, right), (bottom, top) = corners.tolist()
        return Frame(left, right, bottom, top, columns.stop - columns.start, rows.stop - rows.start)

    def centres(self) -> Floats:
        """The centre of every pixel, row by row."""
        grid = np.empty((2, int(self.height), int(self.width)))
        across, down = self.pixel
        grid[0] = self.left + (np.arange(self.width) + 0.5) * across
        grid[1] = (self.top + (np.arange(self.height) + 0.5) * down)[:, None]
        return grid.reshape(2, -1)


def padded(low: float, high: float, share: float = 0.06) -> tuple[float, float]:
    """A range with a margin, and with some width even around a single value."""
    margin = share * (high - low) if high - low > 1e-13 * abs(high) else (abs(high) / 10 or 1.0)
    return float(low - margin), float(high + margin)


def polyline(pieces: list[Floats]) -> Floats:
    """Several curves as one array, with a column of NaN after each."""
    parts = [part for piece in pieces for part in (piece, _GAP)]
    return np.concatenate(parts, axis=1) if parts else np.empty((2, 0))
