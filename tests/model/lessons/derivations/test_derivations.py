"""Each line of each derivation is read as it is shown, and checked against SciPy."""

import re

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from scipy.special import expit, softmax
from scipy.stats import bernoulli, multivariate_normal

from sigview.model.analysis.points import load
from sigview.model.lessons import live_numbers
from sigview.model.lessons.derivations import DERIVATIONS
from sigview.model.lessons.markup import LIVE_WORD, Math, live_names, parse
from sigview.model.state.data import GaussianClass, Generated
from sigview.model.state.scene import Display, Hand, Scene, Training
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import ViewState
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.source import Source
from tests.latex import look_up, sides, underbraces


def probe_at(x):
    return Display(probe=(*x.ravel().tolist(), 0.0)[:2])


def logistic_world(random, width):
    """Index None is the first point."""
    x, y = random.normal(size=(5, width, 1)), np.array([random.integers(2), 0, 1, 1, 0])
    w, b = random.normal(size=(width, 1)), random.normal()

    def chance(world, i):
        return bernoulli.pmf(y[i or 0], look_up(world, "p", i))

    dataset = Dataset(x[..., 0].T, y, tuple(map(Feature, "uv"[:width])), ("0", "1"))
    hand = Hand(((b, *w.ravel().tolist()),), (0.0, 0.0))
    data = load(*Source.of(dataset))
    return {
        "scene": Scene(data, training=Training(hand=hand), display=probe_at(x[0])),
        "points": range(5),
        "i": 0,
        "w": w,
        "b": b,
        "x": lambda world, i: x[i or 0],
        "y": lambda world, i: y[i or 0],
        "z": lambda world, i: (world["w"].T @ look_up(world, "x", i)).item() + world["b"],
        "p": lambda world, i: expit(look_up(world, "z", i)),
        r"\odds": lambda world, i: look_up(world, "p") / (1 - look_up(world, "p")),
        r"\chance": chance,
        r"\ell": lambda world, i: -np.log(chance(world, i)),
        "L": lambda world, _: np.prod([chance(world, i) for i in range(5)]),
    }


def softmax_world(random, shift=0.7):
    world = logistic_world(random, 2)
    z = np.array([0, look_up(world, "z")]) + shift
    return {"scene": world["scene"], "z": lambda _, k: z[k], "p": lambda _, k: softmax(z)[k]}


def bayes_world(random, width, shared):
    """w, b and A are measured from the true log-odds, and owe nothing to the formulas."""
    means, priors = random.normal(size=(2, width, 1)), random.dirichlet([3, 3])
    spreads, angles = random.uniform(0.8, 2, (2, 2)), random.uniform(-90, 90, 2)
    turns = Rotation.from_euler("z", angles[:, None] * (width - 1), degrees=True).as_matrix()
    factors = (turns[:, :2, :2] * spreads[:, None])[:, :width, :width]
    covariances = [f @ f.T for f in factors[[0, 0] if shared else [0, 1]]]
    classes = tuple(
        GaussianClass(probe_at(means[k]).probe, tuple(spreads[k]), angles[k], priors[k])
        for k in range(2)
    )
    x, axes = random.normal(size=(width, 1)), np.eye(width)

    def density(k, at):
        return multivariate_normal(means[k].ravel(), covariances[k]).pdf(np.ravel(at))

    def joint(k, at):
        return np.log(priors[k] * density(k, at))

    def z(at):
        return joint(1, at) - joint(0, at)

    def intercept(world, k):
        return z(0 * x) if k is None else joint(k, 0 * x)

    def at_mean(world, k):
        return np.log(density(k or 0, means[k or 0]))

    return {
        "scene": Scene(Generated(classes, shared, width), display=probe_at(x)),
        "k": random.integers(2),
        "x": x,
        r"\mu": lambda world, k: means[k],
        r"\pi": lambda world, k: priors[k],
        r"\Sigma": lambda world, k: covariances[k or 0],
        "s": lambda world, k: np.sqrt(covariances[k or 0]),
        r"\density": lambda world, k: density(k, x),
        r"\posterior": lambda world, k: softmax([joint(0, x), joint(1, x)])[k],
        "a": lambda world, k: joint(k, x),
        "c": at_mean,
        "z": z(x),
        "b": intercept,
        "w": np.array([[(z(u) - z(-u)) / 2] for u in axes]),
        "A": np.array([[(z(u + v) - z(u) - z(v) + z(0 * u)) / 2 for v in axes] for u in axes]),
    }


WORLDS = {
    "solve_for_p": lambda random: logistic_world(random, 2),
    "slope": lambda random: logistic_world(random, 2),
    "odds_ratio": lambda random: logistic_world(random, 1),
    "likelihood": lambda random: logistic_world(random, 2),
    "gradient": lambda random: logistic_world(random, 2),
    "posterior": lambda random: bayes_world(random, 2, shared=False),
    "one_variance": lambda random: bayes_world(random, 1, shared=True),
    "one_covariance": lambda random: bayes_world(random, 2, shared=True),
    "two_variances": lambda random: bayes_world(random, 1, shared=False),
    "two_covariances": lambda random: bayes_world(random, 2, shared=False),
    "two_class_softmax": softmax_world,
}


def equal(values):
    first, *rest = map(np.ravel, values)
    return all(v.shape == first.shape and np.allclose(v, first, 1e-6, 1e-8) for v in rest)


def holds(formulas, world):
    """A line that begins with its equals sign goes on from the one above."""
    previous = None
    for formula in formulas:
        first, *rest = sides(formula, world)
        if not rest or not equal([previous if first is None else first, *rest]):
            return False
        if not all(equal(sides(label, world)) for label in underbraces(formula)):
            return False
        previous = rest[-1]
    return True


def formulas_of(name):
    return [line.formula for line in DERIVATIONS[name].lines]


@pytest.mark.parametrize("name", DERIVATIONS)
def test_each_line_equals_the_next(name):
    for seed in range(6):
        assert holds(formulas_of(name), WORLDS[name](np.random.default_rng(seed)))


@pytest.mark.parametrize("name", DERIVATIONS)
def test_any_wrong_sign_would_be_caught(name):
    formulas = formulas_of(name)
    worlds = [WORLDS[name](np.random.default_rng(seed)) for seed in range(6)]
    for place, formula in enumerate(formulas):
        for sign in re.finditer(" [+-] ", formula):
            flipped = " + " if sign[0] == " - " else " - "
            wrong = formula[: sign.start()] + flipped + formula[sign.end() :]
            spoilt = [*formulas[:place], wrong]
            assert not all(holds(spoilt, world) for world in worlds), wrong


@pytest.mark.parametrize("name", DERIVATIONS)
def test_what_is_struck_out_does_cancel(name):
    world = WORLDS[name](np.random.default_rng(1))
    for formula in formulas_of(name):
        assert equal([sides(formula, world)[-1], sides(formula, world, cancelled=7)[-1]])


@pytest.mark.parametrize("name", DERIVATIONS)
def test_the_number_beside_a_line_is_the_one_that_its_label_names(name):
    random = np.random.default_rng(3)
    world = softmax_world(random, 0) if name == "two_class_softmax" else WORLDS[name](random)
    text = " ".join(line.value for line in DERIVATIONS[name].lines)
    readings = live_numbers.read(Snapshot(world["scene"], ViewState(picked=0)), live_names(text))
    symbols = {word: r"\live" + "x" * place for place, word in enumerate(readings)}
    for word, (values, style) in readings.items():
        world[symbols[word]] = np.exp(values) if style == "logarithm" else np.array(values)
    formulas = [span.latex for span in parse(text) if isinstance(span, Math)]
    assert len(formulas) >= 2
    for latex in formulas:
        assert equal(sides(LIVE_WORD.sub(lambda word: symbols[word[1]], latex), world)), latex


def test_the_squares_cancel_only_with_one_covariance():
    assert sum(formula.count(r"\cancel") for formula in formulas_of("one_covariance")) == 2
    unequal = bayes_world(np.random.default_rng(0), 2, shared=False)
    assert not holds(formulas_of("one_covariance"), unequal)
