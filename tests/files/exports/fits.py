"""Small fits to export."""

import numpy as np

from sigview.files.exports.points_csv import points_csv
from sigview.model.fitting.fit_dataset import fit_dataset
from sigview.model.fitting.model_spec import Model
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.labels import positive_class


def dataset(classes=("no", "yes"), features=("a", "b"), label="z", scale=1, offset=0, gap=0.8):
    y = (np.arange(200) % len(classes)).astype(np.int8)
    x = np.random.RandomState(3).normal(gap * y, 1, (len(features), len(y)))
    x = np.ascontiguousarray((x.T * scale + offset).T)
    return Dataset(x, y, tuple(map(Feature, features)), classes, label)


def mixed(classes=("no", "yes"), effects=(), counts=False, offset=0):
    """It has two numbers and a factor."""
    plain, random = dataset(classes, offset=offset), np.random.RandomState(5)
    x = np.vstack([plain.x, random.randint(3, size=200)])
    features = (*plain.features, Feature("site", ("=east", "north", "south")))
    sizes = random.randint(1, 9, 200).astype(float) if counts else None
    return Dataset(x, plain.y, features, classes, "z", counts=sizes, effects=effects)


def fitted(data, method="logistic", **settings):
    return fit_dataset(data, Model(**{"positive": positive_class(data.classes)} | settings), method)


def exported(result):
    return points_csv(result.dataset, result.classifier, result.decision)
