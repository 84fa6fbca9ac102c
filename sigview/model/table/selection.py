"""Which columns and rows of a table make the points. Columns go by name."""

from typing import Literal

from msgspec import Struct

Operator = Literal["=", "!=", "<", "<=", ">", ">="]
OPERATORS: tuple[Operator, ...] = ("=", "!=", "<", "<=", ">", ">=")


class Factor(Struct, frozen=True):
    """A column whose values are levels, even if they are numbers."""

    column: str
    reference: str | None = None


class Condition(Struct, frozen=True):
    column: str
    op: Operator
    value: str

    def __str__(self) -> str:
        return f"{self.column} {self.op} {self.value}"


class Selection(Struct, frozen=True):
    label: str
    effects: tuple[tuple[str, ...], ...]  # Each is one column, or the columns of an interaction.
    factors: tuple[Factor, ...] = ()
    numbers: tuple[str, ...] = ()  # These are read as numbers, though some cells hold words.
    count: str | None = None  # Each row stands for this many cases.
    trials: str | None = None  # The label is a number or a share of successes out of these.
    failures: str | None = None  # The label is a number of successes beside these.
    where: tuple[Condition, ...] = ()  # Only rows that meet all of these are used.
    test: tuple[Condition, ...] = ()  # Rows that meet all of these are kept out of the fit.
    missing: tuple[str, ...] = ()  # Each code is "999" for any column, or "age=999" for one.
    against_rest: str | None = None  # This class is set against all the others as one.

    @property
    def features(self) -> tuple[str, ...]:
        """The columns in the effects, in the order of their first appearance."""
        return tuple(dict.fromkeys(column for effect in self.effects for column in effect))

    @property
    def sizes(self) -> tuple[str, ...]:
        """The columns that say how many cases a row stands for."""
        return tuple(name for name in (self.count, self.trials, self.failures) if name is not None)

    @property
    def grouped(self) -> bool:
        return self.trials is not None or self.failures is not None

    @property
    def columns(self) -> tuple[str, ...]:
        """Every column that is needed to make the points."""
        tested = (condition.column for condition in (*self.where, *self.test))
        return tuple(dict.fromkeys((*self.features, self.label, *self.sizes, *tested)))

    def factor(self, column: str) -> Factor | None:
        return next((factor for factor in self.factors if factor.column == column), None)
