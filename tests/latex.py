r"""Evaluates LaTeX as a reader would, so that tests can check the very formulas that are shown.

A world maps each symbol to a value, or to a function of the world and the symbol's subscript.
Vectors are columns. `\sum_i` and `\prod_i` run over `world["points"]`, and derivatives are
central differences.
"""

import re

import numpy as np
from scipy.special import expit

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\d+\.\d+|\S")
_SILENT = {r"\,", r"\;", r"\left", r"\right", r"\displaystyle", r"\textstyle"}
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_ENDS = {"+", "-", "=", ")", "]", "}", ""}
_REWRITES = {
    r"\{ (\\sum|\\prod) \}": r"\1",
    r"p \( x \\mid C _ (\w) \)": r"\\density _ \1",
    r"P \( C _ (\w) \\mid x \)": r"\\posterior _ \1",
    r"P \( y _ i \)": r"\\chance _ i",
    r"\\operatorname \{ ([a-z ]+) \}": lambda found: "\\" + found[1].replace(" ", ""),
}
_STEP = 1e-6


def sides(latex, world, cancelled=None):
    """The values between the equals signs. A missing first side is None.

    With `cancelled`, that number replaces whatever is struck out.
    """
    reader = _Reader(_tokens(latex, cancelled))
    values = [None if reader.next == "=" else reader.sum()(world)]
    while reader.skip("="):
        values.append(reader.sum()(world))
    assert not reader.next, f"{latex} is not understood from {reader.next}"
    return values


def underbraces(latex):
    """Each underbrace as an equation between its label and what it spans."""
    tokens = _TOKEN.findall(latex)
    for start in (i for i, token in enumerate(tokens) if token == r"\underbrace"):
        end = _group_end(tokens, start + 1)
        yield f"{_joined(tokens[end + 1 : _group_end(tokens, end + 1)])} = " + _joined(
            tokens[start + 1 : end]
        )


def _joined(tokens):
    return " ".join(tokens)


def _group_end(tokens, start):
    depths = np.cumsum([(token == "{") - (token == "}") for token in tokens[start:]])
    return start + int(np.flatnonzero(depths == 0)[0]) + 1


def _tokens(latex, cancelled):
    """A reader cannot see the braces of a colour or a strike, so they group nothing."""
    tokens = [token for token in _TOKEN.findall(latex) if token not in _SILENT]
    for i in reversed(range(len(tokens))):
        if tokens[i] in (r"\textcolor", r"\cancel", r"\underbrace"):
            start = _group_end(tokens, i + 1) if tokens[i] == r"\textcolor" else i + 1
            end = _group_end(tokens, start)
            struck = tokens[i] == r"\cancel" and cancelled is not None
            inside = [str(cancelled)] if struck else tokens[start + 1 : end - 1]
            tokens[i : _group_end(tokens, end + 1) if tokens[i] == r"\underbrace" else end] = inside
    text = _joined(tokens)
    for pattern, symbol in _REWRITES.items():
        text = re.sub(pattern, symbol, text)
    return text.split()


def look_up(world, name, index=None):
    value = world[name]
    return value(world, index) if callable(value) else value


def _times(a, b):
    return a * b if np.size(a) == 1 or np.size(b) == 1 else a @ b


def _derivative(function, name):
    def evaluate(world):
        at = np.asarray(look_up(world, name), float)
        steps = _STEP * np.eye(at.size).reshape(-1, *at.shape)
        rises = [function(world | {name: at + h}) - function(world | {name: at - h}) for h in steps]
        return np.reshape(rises, at.shape) / (2 * _STEP)

    return evaluate


class _Reader:
    """Each method reads one construct, and returns a function from a world to its value."""

    def __init__(self, tokens):
        self.tokens = tokens

    @property
    def next(self):
        return self.tokens[0] if self.tokens else ""

    def take(self):
        return self.tokens.pop(0)

    def skip(self, *tokens):
        if found := self.tokens[: len(tokens)] == list(tokens):
            del self.tokens[: len(tokens)]
        return found

    def sum(self):
        terms = [(-1 if self.skip("-") else 1, self.product())]
        while self.next in ("+", "-"):
            terms.append((1 if self.take() == "+" else -1, self.product()))
        return lambda world: sum(sign * term(world) for sign, term in terms)

    def product(self):
        first = self.factor()
        while self.next not in _ENDS:
            combine = np.divide if self.skip("/") else _times
            self.skip(r"\cdot") or self.skip(r"\times")
            first = self._applied(combine, first, self.factor())
        return first

    def factor(self):
        for operator, combine in ((r"\sum", np.sum), (r"\prod", np.prod)):
            if self.skip(operator, "_", "i"):
                return self._over_points(combine, self.product())
        if self.skip(r"\nabla", "_"):
            name = self.take()
            return _derivative(self.product(), name)
        if self.skip(r"\frac", *"{d}{d"):
            name, _ = self.take(), self.take()
            return _derivative(self.product(), name)
        if self.skip(r"\frac", "{", r"\partial"):
            function = self.atom()
            assert self.skip("}", "{", r"\partial")
            name, _ = self.take(), self.take()
            return _derivative(function, name)
        if self.skip(r"\log"):
            return self._applied(np.log, self.factor())
        base = self.atom()
        if self.skip("^", "T"):
            return self._applied(np.transpose, base)
        return self._applied(self._power, base, self.atom()) if self.skip("^") else base

    def atom(self):
        token = self.take()
        if token in _CLOSING:
            inside = self.sum()
            assert self.take() == _CLOSING[token]
            return inside
        if token in (r"\frac", r"\tfrac", r"\dfrac"):
            return self._applied(np.divide, self.atom(), self.atom())
        if token == r"\sigma" and self.skip("'"):
            slope = _derivative(lambda world: expit(world["z"]), "z")
            return self._applied(lambda z: slope({"z": z}), self.atom())
        if token == r"\sigma":
            return self._applied(expit, self.atom())
        if token == r"\odds":
            x = self.atom()
            return lambda world: look_up(world | {"x": x(world)}, token)
        if token[0].isdigit() or token == "e":
            return lambda world: np.e if token == "e" else float(token)
        if not self.skip("_"):
            return lambda world: look_up(world, token)
        index = self.take()
        return lambda world: look_up(world, token, int(index) if index.isdigit() else world[index])

    @staticmethod
    def _applied(function, *arguments):
        return lambda world: function(*(argument(world) for argument in arguments))

    @staticmethod
    def _over_points(combine, term):
        return lambda world: combine([term(world | {"i": i}) for i in world["points"]], axis=0)

    @staticmethod
    def _power(base, exponent):
        return np.linalg.matrix_power(base, int(exponent)) if np.size(base) > 1 else base**exponent
