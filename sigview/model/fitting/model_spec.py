"""The choices that, with the data, decide a logistic fit."""

from typing import Literal

from sigview.model.values import Value

LinkName = Literal["logit", "probit", "cloglog"]


class Model(Value, frozen=True):
    positive: int = 1  # the class whose probability is modelled
    degree: int = 1
    l2: float = 0.0
    link: LinkName = "logit"

    @property
    def negative(self) -> int:
        """This is the class that the positive one is compared with, where it takes a pair."""
        return 0 if self.positive else 1

    @property
    def sign(self) -> int:
        """Weights are stored against the first class. This turns them to the positive class."""
        return 1 if self.positive else -1

    @property
    def weight_row(self) -> int:
        """This row of the weights, times `sign`, sets the positive class against the negative."""
        return max(self.positive - 1, 0)
