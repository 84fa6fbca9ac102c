"""The scene's numbers, spelled as the panels spell them."""

from collections.abc import Callable, Mapping

from sigview.model.lessons import live_numbers
from sigview.model.lessons.live_numbers import Reading
from sigview.model.lessons.markup import live_names
from sigview.model.state.snapshot import Snapshot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr

UNKNOWN = "?"  # It stands for a number that this scene does not have.
_MOST_VALUES = 6
_SUPERSCRIPTS = str.maketrans("−0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

_SPELLINGS: dict[live_numbers.Style, Callable[[float], str]] = {
    "number": numbers.number,
    "setting": numbers.short,
    "score": numbers.log_odds,
    "probability": numbers.probability,
    "percent": numbers.percent,
    "count": lambda value: tr("{count:,}", count=round(value)),
    "logarithm": numbers.from_logarithm,
}


def spelled(readings: Mapping[str, Reading]) -> dict[str, str]:
    return {name: _spelled(reading) for name, reading in readings.items()}


def words_for(snapshot: Snapshot, *texts: str) -> dict[str, str]:
    """Spell the numbers that these texts quote. It may have to fit the model first."""
    return spelled(live_numbers.read(snapshot, live_names(*texts)))


def _spelled(reading: Reading) -> str:
    texts = [_as_power(_SPELLINGS[reading.style](value)) for value in reading.values[:_MOST_VALUES]]
    if len(texts) < 2:
        return texts[0] if texts else UNKNOWN
    return f"({', '.join(texts)}{', …' * (len(reading.values) > _MOST_VALUES)})"


def _as_power(number: str) -> str:
    """Beside formulas, the e of 1.03e−400 would be read as Euler's number."""
    mantissa, _, exponent = number.partition("e")
    return f"{mantissa}\xa0×\xa010{exponent.translate(_SUPERSCRIPTS)}" if exponent else number
