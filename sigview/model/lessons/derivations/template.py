"""What a built-in derivation is made of."""

import re
from typing import NamedTuple

from sigview.messages import Message
from sigview.model.state.view_state import DerivationLine

_ROLES = {"1": "positive", "0": "negative", "m": "model"}


class Derivation(NamedTuple):
    title: Message
    lines: tuple[DerivationLine, ...]


def line(formula: str, reason: Message, *values: str) -> DerivationLine:
    """Make a line, whose values are formulas that quote the scene's numbers.

    In all of these, <1 ...> takes the colour of the positive class, <0 ...> that of the negative
    class, and <m ...> that of the logistic model. The reason is stored in English, and is
    translated when it is shown.
    """
    value = ", ".join(f"${_coloured(each)}$" for each in values)
    return DerivationLine(_coloured(formula), reason.template, value)


def _coloured(latex: str) -> str:
    return re.sub(r"<([10m]) (.*?)>", lambda m: rf"\textcolor{{{_ROLES[m[1]]}}}{{{m[2]}}}", latex)
