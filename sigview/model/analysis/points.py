"""The points of a scene."""

from dataclasses import replace

import numpy as np

from sigview.core import sampling
from sigview.core.arrays import Floats, Ints
from sigview.core.distributions import class_distributions, covariance_factor
from sigview.core.gaussians import BayesRule
from sigview.model.cache import cached
from sigview.model.state.data import Add, Data, DropClass, Erase, Generated, Loaded, Move, Relabel
from sigview.model.table.dataset import Dataset
from sigview.model.table.selecting import Selected, select
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source

_ERASED = -1

_kept_noise = cached(keep=3)(sampling.standard_noise)


@cached(keep=8)
def truth(data: Generated) -> BayesRule:
    """Return the distributions that generated points come from."""
    classes = range(len(data.gaussians))
    means = [np.array(gaussian.mean[: data.width]) for gaussian in data.gaussians]
    shapes = map(data.shape_of, classes)
    factors = [covariance_factor(shape.spread[: data.width], shape.angle) for shape in shapes]
    priors = np.array([data.prior_of(k) for k in classes])
    return BayesRule(class_distributions(data.family, means, factors), priors)


def drawn(data: Generated, draw: int) -> Dataset:
    """Draw 0 is the scene's sample, and 1 its unseen points. All are independent."""
    rule, noise = truth(data), None
    if draw < 2:  # These two are drawn again for every frame of a drag.
        counts = tuple(sampling.class_counts(rule.priors, data.samples).tolist())
        noise = _kept_noise(data.family, counts, data.seed, draw)
    sample = sampling.sample(rule, data.samples, data.seed, draw, noise)
    return Dataset(sample.x, sample.y, data.features, data.classes)


@cached(keep=2)
def selected(source: Source, selection: Selection) -> Selected:
    return select(source, selection)


def load(source: Source, selection: Selection) -> Loaded:
    """Select points from a table, or raise the InputError that says why that cannot be done."""
    dataset = selected(source, selection).dataset
    return Loaded(source, selection, dataset.features, dataset.classes, len(dataset))


@cached(keep=2)
def points(data: Data) -> Dataset:
    """Return the points that the model is fitted to."""
    if isinstance(data, Generated):
        return drawn(data, 0)
    if data.changes:
        return _replayed(data)[0]
    return _named(selected(data.source, data.selection).dataset, data)


@cached(keep=2)
def held_out(data: Data) -> Dataset | None:
    """Return the test rows, if some were kept out of the fit."""
    test = selected(data.source, data.selection).test if isinstance(data, Loaded) else None
    if test is None or isinstance(data, Generated):
        return None
    y = test.y.copy()
    for change in data.changes:
        if isinstance(change, DropClass):
            _drop_class(y, change.label)
    return _named(replace(test, y=y), data).rows(np.flatnonzero(y != _ERASED))


def classes_in_table(data: Loaded) -> list[str]:
    """Return the table's own names for the classes. Those that were added by hand have none."""
    names = list(selected(data.source, data.selection).dataset.classes)
    for change in data.changes:
        if isinstance(change, DropClass):
            del names[change.label : change.label + 1]
    return names


def identities(data: Data, rows: Ints) -> tuple[int, ...]:
    """Return the numbers by which changes know these rows of `points(data)`."""
    if isinstance(data, Loaded) and data.changes:
        rows = _replayed(data)[1][rows]
    return tuple(rows.tolist())


def _named(dataset: Dataset, data: Loaded) -> Dataset:
    if (dataset.features, dataset.classes) == (data.features, data.classes):
        return dataset
    grouped = dataset.grouped and len(data.classes) == 2  # Rows have only successes and failures.
    return replace(dataset, features=data.features, classes=data.classes, grouped=grouped)


@cached(keep=2)
def _replayed(data: Loaded) -> tuple[Dataset, Ints]:
    start, total = selected(data.source, data.selection).dataset, data.samples
    x, y = np.empty((data.width, total)), np.full(total, _ERASED, np.int8)
    x[:, : len(start)], y[: len(start)] = start.x, start.y
    _apply_changes(data, start, x, y)
    added = 0, total - len(start)
    lines = None if start.lines is None else np.pad(start.lines, added)
    counts = None if start.counts is None else np.pad(start.counts, added, constant_values=1)
    whole = _named(replace(start, x=x, y=y, lines=lines, counts=counts), data)
    kept = np.flatnonzero(y != _ERASED)
    return whole.rows(kept), kept


def _apply_changes(data: Loaded, table: Dataset, x: Floats, y: Ints) -> None:
    end = data.selected_points
    for change in data.changes:
        match change:
            case Add(new, label):
                start, end = end, end + len(new)
                x[:, start:end], y[start:end] = np.transpose(new)[: len(x)], label
            case Move(point, to):
                x[:, _same_row(table, point)] = np.array(to[: len(x)])[:, None]
            case Relabel(which, label):
                y[list(which)] = label
            case Erase(which):
                y[list(which)] = _ERASED
            case DropClass(label):
                _drop_class(y, label)


def _same_row(table: Dataset, point: int) -> Ints:
    """The failures and the successes of a grouped row move together."""
    if table.grouped and table.lines is not None and point < len(table):
        return np.flatnonzero(table.lines == table.lines[point])
    return np.array([point])


def _drop_class(y: Ints, label: int) -> None:
    y[y == label] = _ERASED
    y[y > label] -= 1
