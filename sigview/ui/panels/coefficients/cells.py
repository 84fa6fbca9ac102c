"""From a fit to the texts, dots and scale that the coefficients panel shows."""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import median_low

from sigview.geometry.frame import padded
from sigview.messages import Message
from sigview.model.analysis.coefficient_rows import Row
from sigview.model.fitting import coefficients as named
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.term_names import Effect, effect_name
from sigview.model.fitting.term_tests import TermTest
from sigview.ui.panels.coefficients.forest import Column, Entry
from sigview.ui.plot.axes import Axis
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Symbol, theme

Estimates = Mapping[tuple[str, int], float]  # Each is found by its term's name and its contrast.
Tests = Mapping[Effect, TermTest | None]  # A test that is still to come is absent.

_WIDEST = 4.0  # An interval may stretch the scale to this many times the largest estimate.
_ORDINARY = math.log(1000)  # The scale always makes room for an odds ratio up to this.
_OUTLYING = 10.0  # Beyond that, an estimate this many times the median one is left out of view.
_MOST_DECIMALS = 7


def estimates_of(result: FitResult) -> Estimates:
    rows = [] if result.table is None else result.table.tolist()
    names = ["", *result.terms]
    return {(n, k): v for k, row in enumerate(rows) for n, v in zip(names, row, strict=True)}


class Cells:
    def __init__(self, result: FitResult, rows: Sequence[Row], before: Estimates) -> None:
        self._result, self._rows, self._names = result, rows, ["", *result.terms]
        tables = map(result.columns, range(len(result.contrasts)))
        self._values = [estimates | ranges for estimates, ranges in tables]
        self._before = [
            None if row.term is None else before.get((self._names[row.term], row.contrast))
            for row in rows
        ]

    def entries(self) -> list[Entry]:
        return [self._entry(*pair) for pair in zip(self._rows, self._before, strict=True)]

    def columns(self, tests: Tests | None) -> list[Column]:
        def interval(row: Row) -> str:
            if self._result.link == "logit":
                low, high = (self._ratio(row, end) for end in (named.RATIO_LOW, named.RATIO_HIGH))
                return low and f"{low}–{high}"
            low, high = (self._text(row, end, numbers.number) for end in (named.LOW, named.HIGH))
            return low and tr("{low} to {high}", low=low, high=high)

        def each(column: Message, write: Callable[[float], str]) -> list[str]:
            return [self._text(row, column, write) for row in self._rows]

        before = ["" if value is None else _four_digits(value) for value in self._before]
        ratios = [self._ratio(row, named.RATIO) for row in self._rows]
        columns = [
            Column("before", tr("before"), before, 7),
            Column("estimates", tr("estimate"), each(named.ESTIMATE, _four_digits), 9),
            Column("errors", tr("std. error"), each(named.ERROR, numbers.number), 5),
            Column("ratios", tr("odds ratio"), ratios, 8, True),
            Column("ratios", tr("95% interval"), [*map(interval, self._rows)], 3, True),
            Column("p", "p", each(named.P_VALUE, _p_value), 6, True),
            *self._test_columns(tests),
        ]
        return [column for column in columns if any(column.cells)]

    def _test_columns(self, tests: Tests | None) -> list[Column]:
        if tests is None:
            return []

        def each(write: Callable[[TermTest], str]) -> list[str]:
            texts = {e: "–" if test is None else write(test) for e, test in tests.items()}
            return [texts.get(row.effect, "…") if row.effect else "" for row in self._rows]

        sizes = each(lambda test: f"{test['chi_squared']:.2f} ({test['df']})")
        return [
            Column("tests", tr("LR χ² (df)"), sizes, 4, True),
            Column("tests", tr("LR p"), each(lambda test: _p_value(test["p"])), 2, True),
        ]

    def _value(self, row: Row, column: Message) -> float | None:
        if row.term is None or not self._values or column not in self._values[row.contrast]:
            return None
        return float(self._values[row.contrast][column][row.term])

    def _text(self, row: Row, column: Message, write: Callable[[float], str]) -> str:
        """The intercept's exponential is an odds and no ratio, so it is left out."""
        is_ratio = column in (named.RATIO, named.RATIO_LOW, named.RATIO_HIGH)
        value = None if is_ratio and row.term == 0 else self._value(row, column)
        if column is named.ESTIMATE and row.term is not None and not self._values:
            return tr("withheld")
        return "" if value is None else write(value)

    def _ratio(self, row: Row, column: Message) -> str:
        """Near 1 it is the difference from 1 that matters, so that gets two digits of its own."""
        size = max(abs(self._value(row, each) or 0) for each in (named.ESTIMATE, named.ERROR))
        if not 0 < size < 0.1:
            return self._text(row, column, numbers.number)
        decimals = min(1 - math.floor(math.log10(size)), _MOST_DECIMALS)
        return self._text(row, column, lambda ratio: f"{ratio:.{decimals}f}")

    def _entry(self, row: Row, before: float | None) -> Entry:
        result, t = self._result, theme()
        if row.term is None:
            return Entry(self._heading(row.effect or ()), is_heading=True)
        name, symbol = self._names[row.term], Symbol("circle", 8.5, t.accent, t.paper)
        name = name or say(named.INTERCEPT)
        if result.positive is None:
            name = tr("{term}, for {name}", term=name, name=result.classes[row.contrast + 1])
            symbol = t.class_symbol(row.contrast + 1, 8.5, 1.0)
        if row.term == 0:
            return Entry(name)
        low, high = self._value(row, named.LOW), self._value(row, named.HIGH)
        interval = None if low is None or high is None else (low, high)
        estimate = self._value(row, named.ESTIMATE)
        return Entry(name, row.effect is None, symbol, estimate, interval, before)

    def _heading(self, effect: Effect) -> str:
        name = effect_name(effect, self._result.dataset.features)
        if len(effect) == 1 and (feature := self._result.dataset.features[effect[0]]).levels:
            return tr("{name}, against {level}", name=name, level=feature.levels[feature.reference])
        return name


def axis_for(entries: Sequence[Entry], link: str) -> Axis | None:
    """Odds ratios lie on a logarithmic scale, which is the coefficients' own."""
    values = [v for entry in entries for v in (entry.estimate, entry.before) if v is not None]
    if not values:
        return None
    # One feature in tiny units would otherwise squeeze all the others into a single place.
    reach = max(_ORDINARY, _OUTLYING * median_low(map(abs, values)))
    values = [value for value in values if abs(value) <= reach]
    limit = _WIDEST * max(map(abs, values)) + 1
    ends = (end for entry in entries if entry.estimate in values for end in entry.interval or ())
    values += [0, *(min(max(end, -limit), limit) for end in ends)]
    span = padded(min(values), max(values), 0.08)
    if link != "logit":
        return Axis("", span)
    return Axis(tr("log scale"), span, _ratio_ticks(*span))


def _ratio_ticks(low: float, high: float) -> tuple[tuple[float, str], ...]:
    """Return 1, and a round ratio well out on each side of it that has room for one."""
    ticks = [(0.0, "1")]
    for end in (low, high):
        if abs(end) > 0.25 * (high - low):
            decades = 0.8 * end / math.log(10)
            if abs(decades) >= 1:
                place = math.trunc(decades) * math.log(10)
                small = abs(decades) < 5
                ticks.append((place, numbers.short(math.exp(place)) if small else _power(decades)))
            else:
                ratio = math.exp(0.75 * end)
                ratio = 1 + float(f"{ratio - 1:.1g}") if ratio > 0.55 else float(f"{ratio:.1g}")
                ticks += [(math.log(ratio), numbers.short(ratio, 16))] * (ratio != 1)
    return tuple(ticks)


def _power(decades: float) -> str:
    return f"1e{math.trunc(decades)}".replace("-", "−")


def _four_digits(value: float) -> str:
    return numbers.number(value, 4)


def _p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"
