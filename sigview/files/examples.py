"""Points to try: generated shapes, and two small real data sets."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.files.assets import ASSETS
from sigview.files.opening import Request, load_table
from sigview.messages import Message
from sigview.model.analysis.points import points
from sigview.model.editing import class_edits, edits
from sigview.model.state.data import GaussianClass, Generated
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.source import Source
from sigview.model.table.symbols import symbols


class Example(NamedTuple):
    title: Message
    make: Callable[[], Scene]
    credit: Message | None = None


def _gaussians(*classes: GaussianClass, samples: int = 400) -> Scene:
    return Scene(Generated(classes, samples=samples))


def _scene_of(x: Floats, y: Ints) -> Scene:
    dataset = Dataset(x, y.astype(np.int8), tuple(map(Feature, symbols(2))), ("0", "1"))
    return edits.scene_of(*Source.of(dataset), positive=1)


def _rings() -> Scene:
    random, y = np.random.RandomState(0), np.arange(300) % 2
    radius = np.where(y, 1.2, 2.6) + 0.42 * random.standard_normal(len(y))
    angle = random.uniform(0, 2 * np.pi, len(y))
    return _scene_of(radius * np.array([np.cos(angle), np.sin(angle)]), y)


def _xor() -> Scene:
    random = np.random.RandomState(0)
    corners = random.choice([-1.4, 1.4], (2, 300))
    return _scene_of(corners + 0.75 * random.standard_normal(corners.shape), corners.prod(0) > 0)


def _outlier() -> Scene:
    clean = points(
        Generated((GaussianClass((-1.5, 0.0), (0.7, 0.9)), GaussianClass((1.5, 0.0))), samples=60)
    )
    return _scene_of(np.column_stack([clean.x, (5.5, 2.2)]), np.pad(clean.y, (0, 1)))


def _real(name: str) -> Scene:
    opened = load_table(ASSETS / "examples" / name, Request())
    return edits.scene_of(opened.source, opened.selection, opened.positive)


EXAMPLES = {
    "overlapping": Example(Message("Overlapping classes"), Scene),
    "separable": Example(
        Message("Separable classes"),
        lambda: _gaussians(
            GaussianClass((-2.2, -0.9), (0.9, 0.6), -35.0), GaussianClass((2.2, 0.9)), samples=120
        ),
    ),
    "rings": Example(Message("Rings"), _rings),
    "xor": Example(Message("XOR"), _xor),
    "imbalanced": Example(
        Message("Imbalanced classes"),
        lambda: _gaussians(
            GaussianClass((-1.0, -0.4), prior=0.95),
            GaussianClass((1.4, 0.7), prior=0.05),
            samples=800,
        ),
    ),
    "outlier": Example(Message("An outlier"), _outlier),
    "one_feature": Example(
        Message("One feature"),
        lambda: edits.change(Scene(), Generated(width=1, samples=120), probe=(0.8, 0.5)),
    ),
    "three_classes": Example(Message("Three classes"), lambda: class_edits.add_class(Scene())),
    "wine": Example(
        Message("Wine (real data)"),
        lambda: _real("wine.csv"),
        Message("Wine: S. Aeberhard and M. Forina, UCI Machine Learning Repository, CC BY 4.0."),
    ),
    "breast_cancer": Example(
        Message("Breast cancer (real data)"),
        lambda: _real("breast_cancer.csv"),
        Message(
            "Breast Cancer Wisconsin (Diagnostic): W. Wolberg, O. Mangasarian, N. Street and "
            "W. Street, UCI Machine Learning Repository, CC BY 4.0."
        ),
    ),
}
