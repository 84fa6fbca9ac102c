"""From a column of cells to a column of numbers, or of words."""

import numpy as np
import polars as pl

from sigview.core.arrays import Flags
from sigview.files.tables.columns.numbers import Notation
from sigview.files.tables.spelling import INVISIBLE, MISSING, is_missing, is_number, unmarked
from sigview.model.table.column import MAX_SPELLINGS, Column, number_in
from sigview.model.table.labels import name_levels, spelled

_GLIMPSE = 3_000


def looks_numeric(cells: pl.Series) -> bool:
    if cells.dtype != pl.String:
        return True
    some = [cell for cell in cells.drop_nulls().head(50) if not is_missing(cell)]
    return 2 * sum(map(is_number, some)) > len(some)


def typed_column(name: str, cells: pl.Series, notation: Notation) -> Column:
    """A column with a few words among a few numbers keeps both, since either may be meant."""
    if cells.dtype != pl.String:
        return Column(name, cells.to_numpy())
    spellings = (
        cells.gather_every(len(cells) // _GLIMPSE | 1).drop_nulls().unique(maintain_order=True)
    )
    if len(spellings) > MAX_SPELLINGS and looks_numeric(cells):
        return Column(name, notation.numbers(cells).to_numpy())
    coded = cells.cast(pl.Enum(spellings), strict=False)
    if coded.null_count() > cells.null_count():  # The glimpse has missed some.
        spellings = cells.drop_nulls().unique(maintain_order=True)
        coded = cells.cast(pl.Enum(spellings))
    places = coded.to_physical().cast(pl.Int32).fill_null(-1).to_numpy()
    numbers = notation.numbers(spellings).to_numpy()
    is_word = ~np.isfinite(numbers) & ~_gaps(spellings)
    if not is_word.any():
        return Column(name, np.append(numbers, np.nan)[places])

    kept = np.flatnonzero(is_word | np.isfinite(numbers))
    written: list[str] = spellings.gather(kept).to_list()
    words = [
        _level(cell, number) for cell, number in zip(written, numbers[kept].tolist(), strict=True)
    ]
    # A word that the file marks as text is meant as a class, however rare it is among numbers.
    declared = len(words) <= MAX_SPELLINGS and any(unmarked(cell) != cell for cell in written)
    codes = np.full(len(spellings) + 1, -1, np.min_scalar_type(-len(spellings) - 1))
    levels, codes[kept] = name_levels(words) if declared else (tuple(words), range(len(words)))
    return Column(name, codes[places], levels, declared)


def share_of_words(cells: pl.Series) -> float:
    """Return the share of the cells, gaps aside, that are no number with either decimal mark."""
    if cells.dtype != pl.String:
        return 0.0
    cells = cells.drop_nulls()
    cells = cells.filter(~_gaps(cells))
    unusual = cells.filter(cells.cast(pl.Float64, strict=False).is_null())
    return sum(not is_number(cell) for cell in unusual) / max(len(cells), 1)


def _level(cell: str, number: float) -> str:
    """A number among words is spelled so that it can be read without the file's notation."""
    if number - number == 0:  # It is finite.
        return cell if number_in(cell) == number else spelled(number)
    return unmarked(cell) if cell[0] == "'" else cell


def _gaps(spellings: pl.Series) -> Flags:
    plain = spellings.str.normalize("NFKC").str.strip_chars(f" {INVISIBLE}")
    gaps = plain.str.contains(f"(?i)^(?:{MISSING})$")
    if "+" in spellings:  # Beside a plus, a dash is a class and not a gap.
        gaps &= ~plain.is_in(["-", "–"])
    return gaps.to_numpy()
